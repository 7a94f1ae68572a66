"""Drills that the engine deals and marks."""
