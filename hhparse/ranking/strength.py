"""Rank poker hands. A strength is an integer, and the greater one wins."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from hhparse.model.cards import ACE, DECK, RANK_VALUE, SUITS, Card, Cards, Category
from hhparse.model.game import HOLDEM, Game

# Adding up CARD_KEY counts the cards of each suit in the low 16 bits, four bits a suit, and the
# cards of each rank above them, three bits a rank.
SUIT_BITS = 16
CARD_KEY = {
    card: (1 << SUIT_BITS + 3 * (RANK_VALUE[card[0]] - 2)) + (1 << 4 * SUITS.index(card[1]))
    for card in DECK
}
_THREE_OF_EACH_SUIT = 0x3333
_EIGHT_OF_ANY_SUIT = 0x8888
_TRIPS, _FULL_HOUSE, _QUADS = Category.TRIPS, Category.FULL_HOUSE, Category.QUADS
_STRAIGHT, _FLUSH, _STRAIGHT_FLUSH = Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH
_EACH_RANK = 0o1111111111111
_BY_PAIRS = (Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR)


class Evaluator:
    """One order of high hands. It remembers each set of ranks, of which there are under 80,000."""

    def __init__(self, short_deck: bool, trips_beat_straight: bool) -> None:
        order = list(Category)
        if short_deck:
            order[Category.FLUSH], order[Category.FULL_HOUSE] = Category.FULL_HOUSE, Category.FLUSH
        if trips_beat_straight:
            order[Category.TRIPS], order[Category.STRAIGHT] = Category.STRAIGHT, Category.TRIPS
        self._base = {each: place << 24 | each << 20 for place, each in enumerate(order)}
        self._low_ace = 5 if short_deck else 1
        self._unsuited: dict[int, int] = {}

    def strength(self, cards: Cards) -> int:
        """The best five of up to seven cards."""
        key = 0
        for card in cards:
            key += CARD_KEY[card]
        # Seven cards cannot hold both a flush and a full house or quads, so a flush settles it.
        if flush := (key + _THREE_OF_EACH_SUIT) & _EIGHT_OF_ANY_SUIT:
            suit = SUITS[flush.bit_length() // 4 - 1]
            return self.suited(RANK_VALUE[card[0]] for card in cards if card[1] == suit)
        return self.unsuited(key >> SUIT_BITS)

    def suited(self, values: Iterable[int]) -> int:
        """The strength of five or more cards of one suit."""
        held = 0
        for value in values:
            held |= 1 << 3 * (value - 2)
        if top := self._straight(held):
            return self._base[_STRAIGHT_FLUSH] | top << 16
        return self._base[_FLUSH] | _highest(held, 5, 0)

    def unsuited(self, rank_counts: int) -> int:
        """The strength of cards with no flush, given as their summed keys less the suit bits."""
        strength = self._unsuited.get(rank_counts)
        if strength is None:
            strength = self._unsuited[rank_counts] = self._rank_groups(rank_counts)
        return strength

    def _rank_groups(self, rank_counts: int) -> int:
        """A set of ranks is a number with one bit for each, three bits apart like the counts."""
        odd, quads = rank_counts & _EACH_RANK, rank_counts >> 2 & _EACH_RANK
        two_or_three = rank_counts >> 1 & _EACH_RANK
        held, trips, base = odd | two_or_three | quads, odd & two_or_three, self._base
        if quads:
            best = base[_QUADS] | _highest(quads, 1, 0) | _highest(held ^ _top(quads), 1, 1)
        elif trips and (pairs := two_or_three ^ _top(trips)):
            best = base[_FULL_HOUSE] | _highest(trips, 1, 0) | _highest(pairs, 1, 1)
        elif trips:
            best = base[_TRIPS] | _highest(trips, 1, 0) | _highest(held ^ trips, 2, 1)
        else:
            pairs = two_or_three
            if pairs.bit_count() > 2:
                pairs &= pairs - 1
            count = pairs.bit_count()
            kickers = _highest(held ^ pairs, 5 - 2 * count, count)
            best = base[_BY_PAIRS[count]] | _highest(pairs, count, 0) | kickers
        if top := self._straight(held):
            return max(best, base[_STRAIGHT] | top << 16)
        return best

    def _straight(self, held: int) -> int:
        """The rank of its top card, or 0."""
        held <<= 3
        if held >> 3 * (ACE - 1):
            held |= 1 << 3 * (self._low_ace - 1)
        tops = held & held << 3 & held << 6 & held << 9 & held << 12
        return tops and tops.bit_length() // 3 + 1


def _top(ranks: int) -> int:
    return 1 << ranks.bit_length() - 1


def _highest(ranks: int, count: int, first_place: int) -> int:
    """The highest few of a set of ranks, as the four-bit places of a strength."""
    packed, shift = 0, 16 - 4 * first_place
    while ranks and count:
        bit = ranks.bit_length() - 1
        packed |= bit // 3 + 2 << shift
        ranks ^= 1 << bit
        shift, count = shift - 4, count - 1
    return packed


_EVALUATORS = {
    (short_deck, trips_first): Evaluator(short_deck, trips_first)
    for short_deck in (False, True)
    for trips_first in (False, True)
}


def ranking_of(game: Game) -> Evaluator:
    return _EVALUATORS[game.short_deck, game.trips_beat_straight]


@lru_cache(maxsize=8192)
def category_of(strength: int) -> Category:
    return Category(strength >> 20 & 15)


@lru_cache(maxsize=8192)
def ranks_of(strength: int) -> tuple[int, ...]:
    """The ranks that decide between hands of one category, most important first."""
    return tuple(rank for shift in (16, 12, 8, 4, 0) if (rank := strength >> shift & 15))


def high_strength(hole: Cards, board: Cards, game: Game = HOLDEM) -> int:
    strength = ranking_of(game).strength
    if game.exactly_two:
        return max(map(strength, playable(hole, board, game)), default=0)
    return strength(hole + board)


def best_five(hole: Cards, board: Cards, game: Game = HOLDEM) -> Cards:
    """The cards that play, most important first."""
    strength = ranking_of(game).strength
    five = max(playable(hole, board, game), key=strength, default=())
    ranks = ranks_of(strength(five))
    low_ace = category_of(strength(five)) in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)

    def importance(card: Card) -> tuple[int, int]:
        value = RANK_VALUE[card[0]]
        if low_ace and value == ACE and ranks[0] != ACE:
            value = 1
        return sum(other[0] == card[0] for other in five), value

    return tuple(sorted(five, key=importance, reverse=True))


def playable(hole: Cards, board: Cards, game: Game) -> Iterable[Cards]:
    if game.exactly_two:
        threes = list(combinations(board, min(3, len(board))))
        return [two + three for two in combinations(hole, 2) for three in threes]
    return combinations(board + hole, min(5, len(hole + board)))
