"""Replay hands, compare the outcome with what the record claims, and give a verdict."""
