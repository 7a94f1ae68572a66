"""Show reports and replays to people and to programs."""
