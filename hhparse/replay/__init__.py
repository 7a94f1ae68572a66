"""Turn a hand into steps that any view can draw, and put each step into words."""

from hhparse.replay.build import replay_hand
from hhparse.replay.steps import Replay, Step, View

__all__ = ["Replay", "Step", "View", "replay_hand"]
