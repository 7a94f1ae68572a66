"""The rulebook, laid out for reading."""
