"""Tells whether a poker hand was played and paid by the rules, and shows why."""
