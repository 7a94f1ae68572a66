"""Which row of a paytable a hand reaches, and what a side bet's table is worth to the house."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb

from hhparse.model.banked import MADE_HANDS, STARTING_HANDS, Box, Paytable
from hhparse.model.cards import ACE, DECK, Cards, Category
from hhparse.ranking.strength import category_of, ranks_of

_LADDER = list(MADE_HANDS)
_ROW_NAMES = {Category.QUADS: "four_of_a_kind", Category.TRIPS: "three_of_a_kind"}
_WITH_AN_ACE = {
    Category.STRAIGHT_FLUSH: "royal_flush",
    Category.PAIR: "pair_of_aces",
}

# How many hands make each row, from the royal flush down to the lowest that the bet can pay on.
_FIVE_CARDS = (4, 36, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 84_480)
_SEVEN_CARDS = (4_324, 37_260, 224_848, 3_473_184, 4_047_644, 6_180_020, 6_461_620)


def made_row(strength: int) -> str:
    category = category_of(strength)
    if category in _WITH_AN_ACE and ranks_of(strength)[0] == ACE:
        return _WITH_AN_ACE[category]
    return _ROW_NAMES.get(category, category.name.lower())


def starting_row(hole: Cards, dealer: Cards = ()) -> str:
    """Empty for two cards that no row names."""
    ranks = {card[0] for card in hole}
    if ranks == {"A"}:
        return "aces_against_aces" if {card[0] for card in dealer} == ranks else "aces"
    if len(ranks) == 1:
        return "high_pair" if ranks <= set("JQK") else "low_pair"
    if "A" not in ranks or not ranks <= set("AKQJ"):
        return ""
    suited = hole[0][1] == hole[1][1]
    return f"{'ak' if 'K' in ranks else 'aq_aj'}_{'suited' if suited else 'offsuit'}"


def odds_on(row: str, table: Paytable) -> Fraction:
    """Zero where the table does not pay."""
    reached = _LADDER[_LADDER.index(row) :] if row in MADE_HANDS else [row]
    if row == "aces_against_aces":
        reached.append("aces")
    return next((table[each] for each in reached if each in table), Fraction(0))


def odds_in_words(odds: Fraction) -> str:
    return f"{odds.numerator} to {odds.denominator}"


def rows_in_words(table: Paytable) -> list[tuple[str, str]]:
    """Each row with the hands that it covers, such as `a pair of aces to a straight`."""
    if table.keys() <= STARTING_HANDS.keys():
        return [
            (words, odds_in_words(table[r])) for r, words in STARTING_HANDS.items() if r in table
        ]
    rows, best = [], 0
    for place, (row, words) in enumerate(MADE_HANDS.items()):
        if row in table:
            if place > best:
                words += f" to {MADE_HANDS[_LADDER[best]]}" if best else " or better"
            rows.append((words, odds_in_words(table[row])))
            best = place + 1
    return rows


def chances(side_bet: Box) -> dict[str, Fraction]:
    """Of each row that the bet can pay on."""
    if side_bet is Box.BONUS:
        counts = Counter(map(starting_row, combinations(DECK, 2)))
        by_row = {row: Fraction(count, comb(52, 2)) for row, count in counts.items() if row}
        both = by_row["aces"] / comb(50, 2)
        return by_row | {"aces_against_aces": both, "aces": by_row["aces"] - both}
    cards, ways = (5, _FIVE_CARDS) if side_bet is Box.AA else (7, _SEVEN_CARDS)
    return {row: Fraction(n, comb(52, cards)) for row, n in zip(_LADDER, ways, strict=False)}


def house_edge(side_bet: Box, table: Paytable) -> Fraction:
    """The share of each unit staked that the house keeps in the long run."""
    returned = (
        chance * (odds + 1)
        for row, chance in chances(side_bet).items()
        if (odds := odds_on(row, table))
    )
    return 1 - sum(returned, Fraction(0))
