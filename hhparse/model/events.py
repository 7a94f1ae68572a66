"""Facts: what the players and the dealer did, with every number as it was printed.

Events are slotted but not frozen, because a frozen one costs five times as much to build.
Treat them as read-only.
"""

from dataclasses import dataclass
from enum import StrEnum

from hhparse.model.cards import Cards
from hhparse.model.game import Street


@dataclass(slots=True)
class Event:
    line: int
    player: str
    """Empty for what the dealer or the house did."""


class Forced(StrEnum):
    SMALL_BLIND = "small blind"
    """Dead money when it comes from a seat other than the small blind's."""
    BIG_BLIND = "big blind"
    BUTTON_BLIND = "button blind"
    ANTE = "ante"
    """One from each player. A lone ante from the big blind or button counts as TABLE_ANTE."""
    TABLE_ANTE = "table ante"
    """Dead money that all goes to the main pot, such as a big-blind ante."""
    STRADDLE = "straddle"
    MISSED_BLINDS = "missed blinds"
    """Posted to enter the game. Up to one big blind is live and the rest is dead."""
    DEAD_BLIND = "dead blind"


@dataclass(slots=True)
class Post(Event):
    kind: Forced
    amount: int | None
    all_in: bool = False
    to: int | None = None
    """The poster's new total, where the record gives that instead of the chips added."""


@dataclass(slots=True)
class Fold(Event):
    cards: Cards = ()


@dataclass(slots=True)
class Check(Event):
    pass


@dataclass(slots=True)
class Wager(Event):
    """Chips put in by choice. A record gives any of the three figures; the engine checks all."""

    amount: int | None = None
    """The chips that this action added."""
    to: int | None = None
    """The player's total for the street afterwards."""
    by: int | None = None
    """How far the bet went up."""
    all_in: bool = False


@dataclass(slots=True)
class Call(Wager):
    """With no figure it is for whatever is owed, and so a check when nothing is."""


@dataclass(slots=True)
class Bet(Wager):
    pass


@dataclass(slots=True)
class Raise(Wager):
    pass


@dataclass(slots=True)
class AllIn(Wager):
    """Not named as a call, bet or raise. With no figure it is for the whole stack."""


@dataclass(slots=True)
class Deal(Event):
    """A player's hole cards, or none when the record only says that they were dealt in."""

    cards: Cards = ()


@dataclass(slots=True)
class Board(Event):
    street: Street
    cards: Cards
    """The new cards. Empty when the record does not name them."""
    run: int = 0
    """Which board, from 0, when there are several."""
    earlier: Cards = ()
    """The cards already out, where the record repeats them."""


@dataclass(slots=True)
class Show(Event):
    cards: Cards = ()


@dataclass(slots=True)
class Muck(Event):
    cards: Cards = ()


@dataclass(slots=True)
class AddToPot(Event):
    """Money from no player's stack: the house's promotion, or the pot a typed hand begins with."""

    amount: int


@dataclass(slots=True)
class Cancel(Event):
    """The hand was called off, and every bet goes back."""
