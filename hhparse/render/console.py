"""The one way that we write to a terminal."""

from typing import IO

from rich.console import Console


def console(stream: IO[str] | None = None, stderr: bool = False) -> Console:
    """Markup, emoji codes and highlighting are off, so that a player's name stays text."""
    return Console(file=stream, stderr=stderr, markup=False, emoji=False, highlight=False)
