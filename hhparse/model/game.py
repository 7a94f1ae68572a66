"""What is being played: the game, the betting structure and the stakes."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from hhparse.model.cards import DECK, SHORT_DECK, Cards


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    hole_cards: int = 2
    exactly_two: bool = False
    """A hand is exactly two hole cards and three from the board, as in Omaha."""
    hi_lo: bool = False
    short_deck: bool = False
    trips_beat_straight: bool = False

    @property
    def deck(self) -> Cards:
        return SHORT_DECK if self.short_deck else DECK


HOLDEM = Game("hold'em")
SHORT_DECK_HOLDEM = Game("short-deck hold'em", short_deck=True)


def omaha(hole_cards: int = 4, hi_lo: bool = False) -> Game:
    size = "" if hole_cards == 4 else f"{hole_cards}-card "
    name = f"{size}Omaha{' hi-lo' if hi_lo else ''}"
    return Game(name, hole_cards, exactly_two=True, hi_lo=hi_lo)


class Limit(StrEnum):
    NO_LIMIT = "no-limit"
    POT_LIMIT = "pot-limit"
    FIXED = "fixed-limit"
    POT_LIMIT_PREFLOP = "pot-limit pre-flop, then no-limit"


class Street(IntEnum):
    PREFLOP = 0
    FLOP = 1
    TURN = 2
    RIVER = 3

    @property
    def label(self) -> str:
        return ("pre-flop", "flop", "turn", "river")[self]


BOARD_SIZE = {Street.PREFLOP: 0, Street.FLOP: 3, Street.TURN: 4, Street.RIVER: 5}


@dataclass(frozen=True, slots=True)
class Stakes:
    """None means that the record does not say, and 0 that there is no such bet."""

    small_blind: int | None = None
    big_blind: int | None = None
    ante: int | None = None
    big_blind_ante: int | None = None
    button_blind: int | None = None
    small_bet: int | None = None
    """Fixed limit only, with `big_bet`. Unstated, they are one and two big blinds."""
    big_bet: int | None = None
    min_bet: int | None = None
    """The smallest opening bet, where the record states one apart from the big blind."""
    cap: int | None = None
    """The most that one player may put into a hand of a cap game."""
