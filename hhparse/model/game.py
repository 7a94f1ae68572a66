"""What is being played: the game and its rounds, the betting structure and the stakes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, IntEnum, StrEnum, auto
from functools import cache, cached_property
from itertools import accumulate

from hhparse.model.cards import DECK, SHORT_DECK, Cards


class Opener(Enum):
    """Who acts first in a betting round."""

    LEFT_OF_BLINDS = auto()
    LEFT_OF_BUTTON = auto()
    BRING_IN = auto()
    """The worst upcard, who must bet."""
    BEST_UPCARDS = auto()


class Ranking(IntEnum):
    HIGH = auto()
    SHORT_DECK = auto()
    """A flush beats a full house."""
    SHORT_DECK_TRIPS = auto()
    """As SHORT_DECK, and three of a kind beats a straight."""
    EIGHT_OR_BETTER = auto()
    ACE_TO_FIVE = auto()
    DEUCE_TO_SEVEN = auto()
    BADUGI = auto()

    @property
    def is_low(self) -> bool:
        return self not in _HIGH_RANKINGS


_HIGH_RANKINGS = Ranking.HIGH, Ranking.SHORT_DECK, Ranking.SHORT_DECK_TRIPS


@dataclass(frozen=True)
class Round:
    """What is dealt, and then how it is bet."""

    name: str
    down: int = 0
    """Cards dealt face down to each player."""
    up: int = 0
    board: int = 0
    draw: bool = False
    """Players may replace cards before the betting."""
    discards: int = 0
    """Cards that each player must give up after the betting, as in Pineapple."""
    opener: Opener = Opener.LEFT_OF_BUTTON
    big_bet: bool = False
    """In fixed limit, the larger of the two bets applies."""
    open_pair: bool = False
    """A pair among one player's upcards may allow the big bet."""

    @cached_property
    def title(self) -> str:
        """Such as `the flop` or `fourth street`."""
        return self.name if self.name.endswith("street") else f"the {self.name}"

    @property
    def when(self) -> str:
        """Such as `before the flop`, `on the turn` or `after the first draw`."""
        if self.name.startswith("pre-"):
            return f"before the {self.name.removeprefix('pre-')}"
        return f"{'after' if self.draw else 'on'} {self.title}"

    def split(self, cards: Cards) -> tuple[Cards, Cards]:
        """The down cards and the upcards, of a deal that is written with its upcards last."""
        first_up = max(len(cards) - self.up, 0)
        return cards[:first_up], cards[first_up:]


@dataclass(unsafe_hash=True)
class Game:
    """A street is an index into `rounds`. Treat a game as read-only."""

    name: str
    rounds: tuple[Round, ...]
    rankings: tuple[Ranking, ...] = (Ranking.HIGH,)
    """With two, the pot is split between them, high first."""
    exactly_two: bool = False
    """A hand is exactly two hole cards and three from the board, as in Omaha."""

    def __post_init__(self) -> None:
        """The engine reads these at every event, so they are attributes and not properties."""
        rounds = self.rounds
        self.last_street = len(rounds) - 1
        self.board_sizes = tuple(accumulate(each.board for each in rounds))
        """The cards on the board during each street's betting."""
        self.hand_sizes = tuple(_hand_sizes(rounds))
        """The cards that a player holds, up or down, during each street's betting."""
        self.hole_cards = self.hand_sizes[-1]
        """The cards that a player holds at the showdown."""
        self.is_stud = any(each.up for each in rounds)
        self.is_draw = any(each.draw for each in rounds)
        self.has_discards = any(each.draw or each.discards for each in rounds)
        self.hi_lo = len(self.rankings) == 2
        self.short_deck = self.rankings[0] in (Ranking.SHORT_DECK, Ranking.SHORT_DECK_TRIPS)
        self.trips_beat_straight = self.rankings[0] is Ranking.SHORT_DECK_TRIPS
        self.deck = SHORT_DECK if self.short_deck else DECK


def _hand_sizes(rounds: tuple[Round, ...]) -> Iterator[int]:
    held = 0
    for each in rounds:
        held += each.down + each.up
        yield held
        held -= each.discards


class Street(IntEnum):
    """The streets of a flop game, for formats that spell them out."""

    PREFLOP = 0
    FLOP = 1
    TURN = 2
    RIVER = 3

    @property
    def label(self) -> str:
        return HOLDEM.rounds[self].name


_HI_LO = (Ranking.HIGH, Ranking.EIGHT_OR_BETTER)


def _flop_rounds(
    down: int, early_board: int = 0, discards: tuple[int, int] = (0, 0)
) -> tuple[Round, ...]:
    return (
        Round(
            "pre-flop", down, board=early_board, discards=discards[0], opener=Opener.LEFT_OF_BLINDS
        ),
        Round("flop", board=3 - early_board, discards=discards[1]),
        Round("turn", board=1, big_bet=True),
        Round("river", board=1, big_bet=True),
    )


def _seven_card_rounds(open_pair: bool = False) -> tuple[Round, ...]:
    return (
        Round("third street", down=2, up=1, opener=Opener.BRING_IN),
        Round("fourth street", up=1, opener=Opener.BEST_UPCARDS, open_pair=open_pair),
        Round("fifth street", up=1, opener=Opener.BEST_UPCARDS, big_bet=True),
        Round("sixth street", up=1, opener=Opener.BEST_UPCARDS, big_bet=True),
        Round("seventh street", down=1, opener=Opener.BEST_UPCARDS, big_bet=True),
    )


def _single_draw_rounds(down: int) -> tuple[Round, ...]:
    return (
        Round("pre-draw", down, opener=Opener.LEFT_OF_BLINDS),
        Round("draw", draw=True, big_bet=True),
    )


def _triple_draw_rounds(down: int) -> tuple[Round, ...]:
    return (
        Round("pre-draw", down, opener=Opener.LEFT_OF_BLINDS),
        Round("first draw", draw=True),
        Round("second draw", draw=True, big_bet=True),
        Round("third draw", draw=True, big_bet=True),
    )


HOLDEM = Game("hold'em", _flop_rounds(2))
SHORT_DECK_HOLDEM = Game("short-deck hold'em", HOLDEM.rounds, (Ranking.SHORT_DECK,))
SHORT_DECK_TRIPS_FIRST = replace(SHORT_DECK_HOLDEM, rankings=(Ranking.SHORT_DECK_TRIPS,))
PINEAPPLE = Game("Pineapple", _flop_rounds(3, discards=(1, 0)))
CRAZY_PINEAPPLE = Game("Crazy Pineapple", _flop_rounds(3, discards=(0, 1)))
IRISH = Game("Irish", _flop_rounds(4, discards=(0, 2)))
COURCHEVEL = Game("Courchevel", _flop_rounds(5, early_board=1), exactly_two=True)
COURCHEVEL_HI_LO = replace(COURCHEVEL, name="Courchevel hi-lo", rankings=_HI_LO)

STUD = Game("seven-card stud", _seven_card_rounds(open_pair=True))
STUD_HI_LO = Game("seven-card stud hi-lo", _seven_card_rounds(), _HI_LO)
RAZZ = Game("razz", _seven_card_rounds(), (Ranking.ACE_TO_FIVE,))
FIVE_CARD_STUD = Game(
    "five-card stud",
    (
        Round("second street", down=1, up=1, opener=Opener.BRING_IN),
        Round("third street", up=1, opener=Opener.BEST_UPCARDS, open_pair=True),
        Round("fourth street", up=1, opener=Opener.BEST_UPCARDS, big_bet=True),
        Round("fifth street", up=1, opener=Opener.BEST_UPCARDS, big_bet=True),
    ),
)

FIVE_CARD_DRAW = Game("five-card draw", _single_draw_rounds(5))
SINGLE_DRAW_2_7 = Game("2-7 single draw", _single_draw_rounds(5), (Ranking.DEUCE_TO_SEVEN,))
TRIPLE_DRAW_2_7 = Game("2-7 triple draw", _triple_draw_rounds(5), (Ranking.DEUCE_TO_SEVEN,))
TRIPLE_DRAW_A_5 = Game("A-5 triple draw", _triple_draw_rounds(5), (Ranking.ACE_TO_FIVE,))
BADUGI = Game("badugi", _triple_draw_rounds(4), (Ranking.BADUGI,))


@cache
def omaha(hole_cards: int = 4, hi_lo: bool = False) -> Game:
    size = "" if hole_cards == 4 else f"{hole_cards}-card "
    name = f"{size}Omaha{' hi-lo' if hi_lo else ''}"
    return Game(name, _flop_rounds(hole_cards), _HI_LO if hi_lo else HOLDEM.rankings, True)


def short_deck(trips_beat_straight: bool) -> Game:
    return SHORT_DECK_TRIPS_FIRST if trips_beat_straight else SHORT_DECK_HOLDEM


class Limit(StrEnum):
    NO_LIMIT = "no-limit"
    POT_LIMIT = "pot-limit"
    FIXED = "fixed-limit"
    SPREAD = "spread-limit"
    POT_LIMIT_PREFLOP = "pot-limit pre-flop, then no-limit"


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
    bring_in: int | None = None
    max_bet: int | None = None
    """In spread limit, the most that one bet or raise may add."""
    kill: int | None = None
    """The kill blind. `small_bet` and `big_bet` are then the raised limits."""
