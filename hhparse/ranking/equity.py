"""Each hand's exact share of a pot, over every board that can still come.

Suits matter only on a board with three or more of one suit. So each set of ranks is judged once
and weighed by the boards that have it, and only the boards that make a flush are judged again.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from math import comb

from hhparse.model.cards import RANK_VALUE, SUITS, Cards
from hhparse.model.game import HOLDEM, Game
from hhparse.ranking.strength import CARD_KEY, SUIT_BITS, Ranking, best_low, ranking_of

Shares = tuple[Fraction, ...]
_Highs = tuple[int, ...]
_Lows = tuple[tuple[int, ...], ...]
_Outcomes = Counter[tuple[_Highs, _Lows]]
_Draw = tuple[int, Cards, int]
_Winners = tuple[int, ...]

_FULL_BOARD = 5
_RANK_KEY = {card: key >> SUIT_BITS for card, key in CARD_KEY.items()}
_RANK_BITS = [(value, _RANK_KEY[rank + SUITS[0]]) for rank, value in RANK_VALUE.items()]


def equity(
    holes: Sequence[Cards], board: Cards = (), game: Game = HOLDEM, dead: Cards = ()
) -> Shares:
    """Each hand's share of one pot. `dead` cards are known to be out of the deck."""
    return equity_by_pot(holes, [range(len(holes))], [board], game, dead)[0]


def equity_by_pot(
    holes: Sequence[Cards],
    pots: Sequence[Sequence[int]],
    boards: Sequence[Cards] = ((),),
    game: Game = HOLDEM,
    dead: Cards = (),
) -> list[Shares]:
    """Each hand's share of each pot, a pot being the indexes of the hands that can win it.

    Several boards are dealt from one deck and take equal parts of every pot.
    """
    deck = _deck_left(holes, boards, game, dead)
    shares = [[Fraction(0)] * len(holes) for _ in pots]
    for board in boards:
        for row, pot in zip(shares, pots, strict=True):
            for index, share in _shares(tuple(holes), board, deck, game, tuple(pot)).items():
                row[index] += share / len(boards)
    return [tuple(row) for row in shares]


def count_boards(
    holes: Sequence[Cards], board: Cards = (), game: Game = HOLDEM, dead: Cards = ()
) -> Counter[_Winners]:
    """On how many boards each group of hands, by index, is best for high."""
    outcomes = _outcomes(tuple(holes), board, _deck_left(holes, [board], game, dead), game)
    counts: Counter[_Winners] = Counter()
    for (high, _), boards in _by_winners(outcomes, tuple(range(len(holes)))).items():
        counts[high] += boards
    return counts


def _deck_left(holes: Sequence[Cards], boards: Sequence[Cards], game: Game, dead: Cards) -> Cards:
    held = [card for hole in holes for card in hole]
    for board in boards:
        seen = [*held, *board]
        if len(set(seen)) < len(seen) or not set(seen) <= set(game.deck):
            raise ValueError(f"{' '.join(seen)} cannot come from one {game.name} deck")
    if any(len(hole) != game.hole_cards for hole in holes):
        raise ValueError(f"each {game.name} hand has {game.hole_cards} cards")
    gone = set(held).union(dead, *boards)
    deck = tuple(card for card in game.deck if card not in gone)
    if not all(0 <= _FULL_BOARD - len(board) <= len(deck) for board in boards):
        raise ValueError("a board of five cards cannot be made")
    return deck


@lru_cache(maxsize=256)
def _shares(
    holes: tuple[Cards, ...], board: Cards, deck: Cards, game: Game, pot: tuple[int, ...]
) -> dict[int, Fraction]:
    shares = dict.fromkeys(pot, Fraction(0))
    counts = _by_winners(_outcomes(holes, board, deck, game), pot)
    total = counts.total()
    for (high, low), boards in counts.items():
        for half in (high, low or high):
            for index in half:
                shares[index] += Fraction(boards, 2 * len(half) * total)
    return shares


def _by_winners(outcomes: _Outcomes, pot: tuple[int, ...]) -> Counter[tuple[_Winners, _Winners]]:
    counts: Counter[tuple[_Winners, _Winners]] = Counter()
    for (highs, lows), boards in outcomes.items():
        best = max([highs[index] for index in pot])
        high = tuple([index for index in pot if highs[index] == best])
        lowest = min([lows[index] for index in pot if lows[index]], default=None) if lows else None
        low = tuple([index for index in pot if lows[index] == lowest]) if lowest else ()
        counts[high, low] += boards
    return counts


@lru_cache(maxsize=2)
def _outcomes(holes: tuple[Cards, ...], board: Cards, deck: Cards, game: Game) -> _Outcomes:
    """How many boards give each combination of the players' highs and lows."""
    judge = _Judge(holes, game)
    to_come = _FULL_BOARD - len(board)
    plain: dict[int, int] = {}
    unsuited: dict[int, tuple[_Highs, _Lows]] = {}
    for key, ranks, boards in _rank_sets(deck, to_come):
        plain[key] = boards
        unsuited[key] = judge.without_flushes(board + ranks)

    outcomes: _Outcomes = Counter()
    for suit in SUITS:
        out = tuple(card for card in board if card[1] == suit)
        suited = [card for card in deck if card[1] == suit]
        others = tuple(card for card in deck if card[1] != suit)
        for count in range(max(judge.fewest_for_flush(suit) - len(out), 0), to_come + 1):
            rests = _rank_sets(others, to_come - count)
            for drawn in combinations(suited, count):
                flushes, drawn_key = judge.flushes(out + drawn), _rank_key(drawn)
                for rest_key, _, boards in rests:
                    highs, lows = unsuited[drawn_key + rest_key]
                    plain[drawn_key + rest_key] -= boards
                    outcomes[tuple(map(max, highs, flushes)), lows] += boards
    for key, boards in plain.items():
        outcomes[unsuited[key]] += boards
    return +outcomes


def _rank_sets(deck: Cards, size: int) -> list[_Draw]:
    """Each way to draw `size` ranks: its key, one such draw, and how many draws there are."""
    by_rank: dict[str, Cards] = {}
    for card in deck:
        by_rank[card[0]] = (*by_rank.get(card[0], ()), card)
    by_size: list[list[_Draw]] = [[(0, (), 1)], *([] for _ in range(size))]
    for cards in by_rank.values():
        for total in range(size, 0, -1):
            for count in range(1, min(len(cards), total) + 1):
                more, ways = cards[:count], comb(len(cards), count)
                key = _rank_key(more)
                by_size[total] += [
                    (k + key, d + more, w * ways) for k, d, w in by_size[total - count]
                ]
    return by_size[size]


def _rank_key(cards: Cards) -> int:
    return sum(map(_RANK_KEY.__getitem__, cards))


class _Judge:
    """Every player's hand on one board, by its ranks alone or by the cards of one suit alone."""

    def __init__(self, holes: tuple[Cards, ...], game: Game) -> None:
        self._holes = holes
        self._game = game
        self._ranking = ranking_of(game)
        self._suited = {
            suit: [tuple(card for card in hole if card[1] == suit) for hole in holes]
            for suit in SUITS
        }
        size = 2 if game.exactly_two else game.hole_cards
        self._playable = [set(map(_rank_key, combinations(hole, size))) for hole in holes]
        self._highs: dict[int, _Highs] = {}
        self._flushes: dict[Cards, _Highs] = {}
        self._lows: dict[frozenset[str], _Lows] = {}

    def fewest_for_flush(self, suit: str) -> int:
        """How many of the suit the board needs before anyone has a flush."""
        most = max(map(len, self._suited[suit]))
        if self._game.exactly_two:
            return 3 if most >= 2 else _FULL_BOARD + 1
        return _FULL_BOARD - most

    def without_flushes(self, board: Cards) -> tuple[_Highs, _Lows]:
        highs = _best_of([self._highs_with(_rank_key(part)) for part in self._parts(board)])
        return highs, self._lows_on(board) if self._game.hi_lo else ()

    def flushes(self, suited: Cards) -> _Highs:
        """0 for a player with no flush."""
        return _best_of([self._flushes_with(part) for part in self._parts(suited)])

    def _parts(self, board: Cards) -> Sequence[Cards]:
        return list(combinations(board, 3)) if self._game.exactly_two else (board,)

    def _highs_with(self, key: int) -> _Highs:
        if key not in self._highs:
            strength = self._ranking.unsuited
            self._highs[key] = tuple(
                [max([strength(key + own) for own in keys]) for keys in self._playable]
            )
        return self._highs[key]

    def _flushes_with(self, part: Cards) -> _Highs:
        if part not in self._flushes:
            self._flushes[part] = tuple(self._flush(own, part) for own in self._suited[part[0][1]])
        return self._flushes[part]

    def _flush(self, own: Cards, part: Cards) -> int:
        choices = combinations(own, 2) if self._game.exactly_two else [own]
        keys = [_rank_key(part + each) for each in choices if len(part + each) >= _FULL_BOARD]
        return max([_flush_strength(self._ranking, key) for key in keys], default=0)

    def _lows_on(self, board: Cards) -> _Lows:
        ranks = frozenset([card[0] for card in board]).difference("9TJQK")
        if ranks not in self._lows:
            self._lows[ranks] = tuple(best_low(hole, board) for hole in self._holes)
        return self._lows[ranks]


def _best_of(choices: list[_Highs]) -> _Highs:
    return choices[0] if len(choices) == 1 else tuple(map(max, *choices))


@cache
def _flush_strength(ranking: Ranking, key: int) -> int:
    return ranking.suited([value for value, bit in _RANK_BITS if key & bit])
