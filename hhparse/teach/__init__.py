"""The rulebook as lessons, the pot calculator and the drills."""
