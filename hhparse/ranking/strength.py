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
_BY_PAIRS = (Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR)
_LOW_RANK = {rank: 1 if value == ACE else value for rank, value in RANK_VALUE.items()}


class Ranking:
    """One order of hands. It remembers each set of ranks, of which there are under 80,000."""

    def __init__(self, short_deck: bool, trips_beat_straight: bool) -> None:
        order = list(Category)
        if short_deck:
            order[Category.FLUSH], order[Category.FULL_HOUSE] = Category.FULL_HOUSE, Category.FLUSH
        if trips_beat_straight:
            order[Category.TRIPS], order[Category.STRAIGHT] = Category.STRAIGHT, Category.TRIPS
        self._place = {category: place for place, category in enumerate(order)}
        self._low_ace = 5 if short_deck else 1
        self._unsuited: dict[int, int] = {}

    def strength(self, cards: Cards) -> int:
        """The best five of up to seven cards."""
        key = sum(map(CARD_KEY.__getitem__, cards))
        # Seven cards cannot hold both a flush and a full house or quads, so a flush settles it.
        if flush := (key + _THREE_OF_EACH_SUIT) & _EIGHT_OF_ANY_SUIT:
            suit = SUITS[flush.bit_length() // 4 - 1]
            return self.suited(RANK_VALUE[card[0]] for card in cards if card[1] == suit)
        return self.unsuited(key >> SUIT_BITS)

    def suited(self, values: Iterable[int]) -> int:
        """The strength of five or more cards of one suit."""
        ranks = sorted(values, reverse=True)
        if top := self._straight(ranks):
            return self._pack(Category.STRAIGHT_FLUSH, [top])
        return self._pack(Category.FLUSH, ranks[:5])

    def unsuited(self, rank_counts: int) -> int:
        """The strength of cards with no flush, given as their summed keys less the suit bits."""
        strength = self._unsuited.get(rank_counts)
        if strength is None:
            strength = self._unsuited[rank_counts] = self._rank_groups(rank_counts)
        return strength

    def _rank_groups(self, rank_counts: int) -> int:
        ranks: list[int] = []
        held: tuple[list[int], ...] = ([], [], [], [])
        _, pairs, trips, quads = held
        while rank_counts:
            place = (rank_counts.bit_length() - 1) // 3
            count = rank_counts >> 3 * place
            rank_counts -= count << 3 * place
            ranks.append(place + 2)
            held[count - 1 if count < 4 else 3].append(place + 2)
        if quads:
            category, made, kickers = _QUADS, quads[:1], 1
        elif trips and len(trips + pairs) > 1:
            category, made, kickers = _FULL_HOUSE, [trips[0], max(trips[1:] + pairs)], 0
        elif trips:
            category, made, kickers = _TRIPS, trips, 2
        else:
            made = pairs[:2]
            category, kickers = _BY_PAIRS[len(made)], 5 - 2 * len(made)
        best = self._pack(category, made + [rank for rank in ranks if rank not in made][:kickers])
        if len(ranks) >= 5 and (top := self._straight(ranks)):
            return max(best, self._pack(Category.STRAIGHT, [top]))
        return best

    def _straight(self, descending: list[int]) -> int:
        held = 1 << self._low_ace if descending[0] == ACE else 0
        for rank in descending:
            held |= 1 << rank
        tops = held & held << 1 & held << 2 & held << 3 & held << 4
        return max(tops.bit_length() - 1, 0)

    def _pack(self, category: Category, ranks: list[int]) -> int:
        strength = self._place[category] << 24 | category << 20
        for place, rank in enumerate(ranks):
            strength |= rank << 16 - 4 * place
        return strength


_RANKINGS = {
    (short_deck, trips_first): Ranking(short_deck, trips_first)
    for short_deck in (False, True)
    for trips_first in (False, True)
}


def ranking_of(game: Game) -> Ranking:
    return _RANKINGS[game.short_deck, game.trips_beat_straight]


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
        return max(map(strength, _playable(hole, board, game)), default=0)
    return strength(hole + board)


def best_five(hole: Cards, board: Cards, game: Game = HOLDEM) -> Cards:
    """The cards that play, most important first."""
    strength = ranking_of(game).strength
    five = max(_playable(hole, board, game), key=strength, default=())
    ranks = ranks_of(strength(five))
    low_ace = category_of(strength(five)) in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)

    def importance(card: Card) -> tuple[int, int]:
        value = RANK_VALUE[card[0]]
        if low_ace and value == ACE and ranks[0] != ACE:
            value = 1
        return sum(other[0] == card[0] for other in five), value

    return tuple(sorted(five, key=importance, reverse=True))


def best_low(hole: Cards, board: Cards) -> tuple[int, ...]:
    """The best eight-or-better Omaha low, highest rank first with the ace as 1; empty if none.

    Of two lows, the lesser tuple wins.
    """
    own = {rank for card in hole if (rank := _LOW_RANK[card[0]]) <= 8}
    shared = {rank for card in board if (rank := _LOW_RANK[card[0]]) <= 8}
    lows = [
        tuple(sorted([*two, *rest[:3]], reverse=True))
        for two in combinations(own, 2)
        if len(rest := sorted(shared.difference(two))) >= 3
    ]
    return min(lows, default=())


def _playable(hole: Cards, board: Cards, game: Game) -> Iterable[Cards]:
    if game.exactly_two:
        threes = list(combinations(board, min(3, len(board))))
        return [two + three for two in combinations(hole, 2) for three in threes]
    return combinations(board + hole, min(5, len(hole + board)))
