"""Replay a hand's events against the rules. The engine knows no room and sees no claim."""
