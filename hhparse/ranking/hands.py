"""A player's hand under any of a game's rankings: its strength, its cards and its name."""

from itertools import combinations

from hhparse.model.cards import ACE, Cards, Category, Description
from hhparse.model.game import Game, Ranking
from hhparse.ranking import lowball
from hhparse.ranking.describe import category_in_words, describe, describe_low, fits
from hhparse.ranking.strength import best_five, high_strength, playable

_LOWS = {
    Ranking.EIGHT_OR_BETTER: lowball.eight_or_better,
    Ranking.ACE_TO_FIVE: lowball.ace_to_five,
    Ranking.DEUCE_TO_SEVEN: lowball.deuce_to_seven,
    Ranking.BADUGI: lowball.badugi,
}
_BADUGI_SIZES = ("one-card", "two-card", "three-card")


def hand_strength(hole: Cards, board: Cards, game: Game, ranking: Ranking) -> int:
    """The greater wins. 0 is a hand with no qualifying low."""
    if ranking not in _LOWS:
        return high_strength(hole, board, game)
    if game.exactly_two:
        return lowball.omaha_low(hole, board)
    return _LOWS[ranking](hole + board)


def cards_that_play(hole: Cards, board: Cards, game: Game, ranking: Ranking) -> Cards:
    """Most important first. Empty where there is no qualifying low."""
    if ranking not in _LOWS:
        return best_five(hole, board, game)
    best = hand_strength(hole, board, game, ranking)
    if not best:
        return ()
    ranks = lowball.low_ranks(best)
    choices = playable(hole, board, game) if game.exactly_two else None
    choices = choices or combinations(hole + board, len(ranks))
    cards = next(some for some in choices if _LOWS[ranking](some) == best)
    order = [_ace_as_one(rank) for rank in ranks]
    return tuple(sorted(cards, key=lambda card: order.index(lowball.ACE_LOW[card[0]])))


def hand_in_words(strength: int, ranking: Ranking) -> str:
    if ranking not in _LOWS:
        return describe(strength)
    if not strength:
        return "no low"
    ranks = lowball.low_ranks(strength)
    figures = describe_low(ranks).removesuffix(" low")
    if ranking is Ranking.BADUGI:
        return (
            f"{figures} badugi" if len(ranks) == 4 else f"{_BADUGI_SIZES[len(ranks) - 1]} {figures}"
        )
    category = lowball.low_category(strength)
    if category is Category.HIGH_CARD:
        return f"{figures} low"
    return f"{category_in_words(category, tuple(dict.fromkeys(ranks)))} ({figures})"


def is_described(claimed: Description, hole: Cards, board: Cards, game: Game) -> bool:
    """Whether all that a room says of a hand is true, under each of the game's rankings."""
    for ranking in game.rankings:
        strength = hand_strength(hole, board, game, ranking)
        if ranking in _LOWS:
            if not _fits_low(claimed, strength, ranking):
                return False
        elif claimed.category is not None and not fits(claimed, strength, game.short_deck):
            return False
    return True


def _fits_low(claimed: Description, strength: int, ranking: Ranking) -> bool:
    ranks = [_ace_as_one(rank) for rank in lowball.low_ranks(strength)] if strength else []
    if claimed.low and sorted(claimed.low) != sorted(ranks):
        return False
    if claimed.category is None or ranking in (Ranking.EIGHT_OR_BETTER, Ranking.BADUGI):
        return True
    # A lowball hand that is paired, or in 2-7 straight or flush, is named as a high hand would be.
    named = [_ace_as_one(rank) for rank in claimed.ranks]
    leading = list(dict.fromkeys(ranks))[: len(named)]
    return claimed.category is lowball.low_category(strength) and sorted(named) == sorted(leading)


def _ace_as_one(rank: int) -> int:
    return 1 if rank == ACE else rank
