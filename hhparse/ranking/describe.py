"""Put a hand's strength into words, and test a room's words against it."""

from functools import lru_cache

from hhparse.model.cards import ACE, RANKS, Category, Description
from hhparse.ranking.strength import category_of, ranks_of

_RANK_NAMES = dict(
    enumerate(
        "ace deuce three four five six seven eight nine ten jack queen king ace".split(),  # noqa: SIM905
        start=1,
    )
)

# A category's bare name, its full wording, and how many ranks that wording needs.
_WORDING = {
    Category.HIGH_CARD: ("high card", "{0} high", 1),
    Category.PAIR: ("a pair", "a pair of {0s}", 1),
    Category.TWO_PAIR: ("two pair", "two pair, {0s} and {1s}", 2),
    Category.TRIPS: ("three of a kind", "three of a kind, {0s}", 1),
    Category.STRAIGHT: ("a straight", "a straight, {0} high", 1),
    Category.FLUSH: ("a flush", "a flush, {0} high", 1),
    Category.FULL_HOUSE: ("a full house", "a full house, {0s} full of {1s}", 2),
    Category.QUADS: ("four of a kind", "four of a kind, {0s}", 1),
    Category.STRAIGHT_FLUSH: ("a straight flush", "a straight flush, {0} high", 1),
}


def rank_name(rank: int, plural: bool = False) -> str:
    name = _RANK_NAMES[rank]
    if not plural:
        return name
    return "sixes" if name == "six" else name + "s"


@lru_cache(maxsize=8192)
def describe(strength: int) -> str:
    return category_in_words(category_of(strength), ranks_of(strength))


def describe_low(low: tuple[int, ...]) -> str:
    return "-".join("A" if rank == 1 else RANKS[rank - 2] for rank in low) + " low"


def describe_claim(claimed: Description) -> str:
    if claimed.category is None:
        return describe_low(claimed.low)
    words = category_in_words(claimed.category, claimed.ranks)
    if claimed.low_end:
        words += f", from the {rank_name(claimed.low_end)}"
    if claimed.kickers:
        words += f", {'+'.join(map(rank_name, claimed.kickers))} kicker"
    return f"{words}; {describe_low(claimed.low)}" if claimed.low else words


def fits(claimed: Description, strength: int, short_deck: bool = False) -> bool:
    """Whether everything that the description says of the high hand is true."""
    ranks = ranks_of(strength)
    if claimed.category != category_of(strength):
        return False
    named = ranks[: len(claimed.ranks)]
    # Rooms name two pair in either order.
    if claimed.ranks != named and not (
        claimed.category is Category.TWO_PAIR and claimed.ranks == named[::-1]
    ):
        return False
    if claimed.low_end:
        bottom = ranks[0] - 4
        if claimed.low_end != (ACE if bottom == (5 if short_deck else 1) else bottom):
            return False
    return not claimed.kickers or set(claimed.kickers) <= set(ranks)


def category_in_words(category: Category, ranks: tuple[int, ...]) -> str:
    bare, words, needed = _WORDING[category]
    if len(ranks) < needed:
        return bare
    if category is Category.STRAIGHT_FLUSH and ranks[0] == ACE:
        return "a royal flush"
    for place, rank in enumerate(ranks[:needed]):
        words = words.replace(f"{{{place}}}", rank_name(rank))
        words = words.replace(f"{{{place}s}}", rank_name(rank, plural=True))
    return words
