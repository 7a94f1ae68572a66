"""What only happens at a real table, or in a hand typed by a person.

None of these reaches the table as it is: `engine.live` rules on each, and plays the ordinary
events that it comes to.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from hhparse.model.cards import RANK_VALUE, SUITS, Card, Cards
from hhparse.model.claims import Claim
from hhparse.model.events import Board, Check, Event, Fold, Post, Wager
from hhparse.model.game import Street

Chips = tuple[int, ...]
"""The value of each chip."""


class Word(StrEnum):
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    ALL_IN = "all-in"
    POT = "pot"


@dataclass(slots=True)
class Push(Event):
    """Chips put out, in one motion or several."""

    motions: tuple[Chips, ...]
    taken_back: int = 0
    """From the player's earlier bet on this street."""
    lying: int | None = None
    """The chips already in front of the player, where no change was given for them."""


@dataclass(slots=True)
class Say(Event):
    word: Word | None
    """None where only an amount was named."""
    amount: int | None = None
    on_top: bool = False
    """The amount was said to be more than the bet, rather than the total."""


@dataclass(slots=True)
class LooseRaise(Event):
    """`raises 6`, which does not say whether that is the total."""

    amount: int


class Size(StrEnum):
    MINIMUM = "minimum"
    HALF_POT = "half pot"
    POT = "pot"


@dataclass(slots=True)
class SizedBet(Event):
    size: Size


@dataclass(slots=True)
class Everyone(Event):
    """Each player in turn does the same, until the round ends or reaches `until`."""

    word: Word
    until: str = ""


@dataclass(slots=True)
class PotSize(Event):
    """The pot that a hand begins with or, once there has been action, a figure to check."""

    amount: int


@dataclass(slots=True)
class NoSmallBlind(Event):
    pass


@dataclass(slots=True)
class DeadButton(Event):
    pass


@dataclass(slots=True)
class ButtonDraw(Event):
    cards: tuple[tuple[str, Card], ...]

    @property
    def winner(self) -> tuple[str, Card]:
        """By rank, and then by suit: spades, hearts, diamonds, clubs."""
        return max(self.cards, key=lambda each: (RANK_VALUE[each[1][0]], SUITS.index(each[1][1])))


@dataclass(slots=True)
class Exposure(Event):
    """The dealer turned up a card meant for `player`."""

    cards: Cards
    first_card: bool | None = None
    """Whether it was that player's first card; None where the hand does not say."""


@dataclass(slots=True)
class EarlyBoard(Event):
    street: Street
    cards: Cards = ()


class Slip(StrEnum):
    NO_BURN = "no burn"
    FOUR_CARD_FLOP = "four-card flop"
    WRONG_SEAT = "wrong seat"
    EXTRA_SEAT = "extra seat"
    SKIPPED = "skipped"
    CARD_COUNT = "card count"
    BOXED = "boxed"
    DECLARED = "misdeal"


@dataclass(slots=True)
class DealingSlip(Event):
    slip: Slip
    count: int = 0
    """Of hole cards, or of boxed cards."""


@dataclass(slots=True)
class Flash(Event):
    """A player lets one other player see their cards or, with no `to`, the whole table."""

    cards: Cards = ()
    to: str = ""


@dataclass(slots=True)
class AskToSee(Event):
    whose: str


@dataclass(slots=True)
class NamedWinner(Claim):
    """A win with no amount."""

    pot: int | None = None
    """As in `Award`."""


ACTIONS = (Fold, Check, Wager, Push, Say, LooseRaise, SizedBet, Everyone)
"""Whatever takes a turn in the betting."""


def opening_boards(events: Iterable[Event]) -> list[Board | PotSize]:
    """The streets and pot typed before any chip is bet. Empty for a hand told from the deal."""
    opening: list[Board | PotSize] = []
    for event in events:
        if isinstance(event, (*ACTIONS, Post)):
            break
        if isinstance(event, Board | PotSize):
            opening.append(event)
    return opening if Board in map(type, opening) else []


def with_others_renamed(event: Event, names: Mapping[str, str]) -> Event:
    """Some live events name a second player, beside `player`."""
    match event:
        case Everyone():
            return replace(event, until=names.get(event.until, ""))
        case Flash():
            return replace(event, to=names.get(event.to, ""))
        case AskToSee():
            return replace(event, whose=names[event.whose])
        case ButtonDraw():
            return replace(event, cards=tuple((names[name], card) for name, card in event.cards))
    return event
