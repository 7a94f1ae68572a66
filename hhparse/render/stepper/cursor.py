"""Where the user is among the hands and their steps, and where each key takes them."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from hhparse.model.hand import Hand
from hhparse.replay.steps import Replay, Step

HANDS_KEPT = 1000


class Cursor:
    """Hands are read only as they are asked for, so a large file opens at once."""

    def __init__(
        self,
        hand: Hand,
        later: Iterator[Hand],
        replay_of: Callable[[Hand], Replay],
        earlier: Iterable[Hand] = (),
    ) -> None:
        self._earlier = deque(earlier, HANDS_KEPT)
        self._revisit: list[Hand] = []
        self._later = later
        self._replay_of = replay_of
        self.notice = ""
        self.text_only = False
        self._open(hand)

    def _open(self, hand: Hand) -> None:
        self._hand = hand
        self.replay = self._replay_of(hand)
        self.steps = self.replay.told
        self.index = 0

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    def press(self, key: str) -> None:
        self.notice = ""
        match key.lower():
            case "right" | " " | "\n" | "\r":
                self._go([self.index + 1], "The hand is over. Press n for the next.")
            case "left" | "\x7f" | "\b":
                self._go([self.index - 1], "This is the start of the hand.")
            case "down":
                self._go([*(i for i in self._streets() if i > self.index), len(self.steps) - 1])
            case "up":
                self._go([i for i in reversed(self._streets()) if i < self.index])
            case "home" | "s":
                self._go([0])
            case "end" | "e":
                self._go([len(self.steps) - 1])
            case "f":
                marked = [i for i, step in enumerate(self.steps) if step.findings]
                later = [i for i in marked if i > self.index]
                self._go(later or marked, "This hand has no findings.")
            case "n" | "page down":
                self._next_hand()
            case "p" | "page up":
                self._previous_hand()
            case "t" | "\t":
                self.text_only = not self.text_only

    def _go(self, choices: list[int], otherwise: str = "") -> None:
        if choices and 0 <= choices[0] < len(self.steps):
            self.index = choices[0]
        else:
            self.notice = otherwise

    def _streets(self) -> list[int]:
        steps = self.steps
        return [i for i, step in enumerate(steps) if not i or step.street != steps[i - 1].street]

    def _next_hand(self) -> None:
        if hand := self._revisit.pop() if self._revisit else next(self._later, None):
            self._earlier.append(self._hand)
            self._open(hand)
        else:
            self.notice = "This is the last hand."

    def _previous_hand(self) -> None:
        if self._earlier:
            self._revisit.append(self._hand)
            self._open(self._earlier.pop())
        else:
            self.notice = "There is no earlier hand to go back to."
