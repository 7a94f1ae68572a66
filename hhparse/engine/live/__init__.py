"""The floor: rules on what was typed, and plays the ordinary events that it comes to."""

from hhparse.engine.live.floor import as_ruled

__all__ = ["as_ruled"]
