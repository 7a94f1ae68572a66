from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from hhparse.banked.paytables import chances, house_edge, made_row
from hhparse.model.banked import Box
from hhparse.model.game import HOLDEM
from hhparse.ranking.strength import ranking_of
from hhparse.rulebook.choice import HouseError, choose_house
from tests.banked.rounds import CASINO, MAKING, house_file, played, wins


@pytest.mark.parametrize(
    ("bet", "rows", "edge"),
    [
        (Box.AA, "", "6.258%"),
        (Box.TRIPS, "", "1.904%"),
        (Box.TRIPS, "flush = 7\nstraight = 4", "3.498%"),
        (Box.TRIPS, "full_house = 9\nflush = 7\nstraight = 4", "0.902%"),
        (Box.BONUS, "", "8.541%"),
        (Box.BONUS, "aces_against_aces = 0", "8.899%"),
    ],
)
def test_the_edge_of_each_side_bet(bet, rows, edge, tmp_path):
    house = choose_house(house_file(tmp_path, f"[banked.{bet.lower()}]\n{rows}")).extending("cash")
    assert f"{float(house_edge(bet, house.banked.paytables[bet.lower()])):.3%}" == edge


def test_the_chances_of_five_cards_are_those_of_our_ranking():
    ranking, ways = ranking_of(HOLDEM), Counter()
    for ranks in combinations_with_replacement(range(13), 5):
        suits = prod(comb(4, count) for count in Counter(ranks).values())
        row = made_row(ranking.unsuited(sum(1 << 3 * rank for rank in ranks)))
        ways[row] += suits - 4 * (len(set(ranks)) == 5)
    for ranks in combinations(range(2, 15), 5):
        ways[made_row(ranking.suited(ranks))] += 4
    assert (
        chances(Box.AA).items()
        <= {row: Fraction(n, comb(52, 5)) for row, n in ways.items()}.items()
    )
    assert sum(chances(Box.AA).values()) == Fraction(282_660, 2_598_960)
    assert sum(chances(Box.TRIPS).values()) == Fraction(20_428_900, 133_784_560)


def test_a_house_can_change_add_and_take_out_rows(tmp_path):
    house = house_file(
        tmp_path, '[banked.ante]\nflush = "5 to 2"\nroyal_flush = 0\n[banked.aa]\nstraight = 10.5'
    )

    def paid(holding):
        won = wins(played(CASINO, "Ante 2, AA 2", *MAKING[holding], "3s 4s"), house)
        return won["Ante"], won["AA"]

    assert list(map(paid, ("flush", "royal flush", "straight", "trips"))) == [
        (5, 40),
        (40, 200),
        (2, 21),
        (2, 14),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[banked.trips]\nflsh = 7", ":2: unknown key 'flsh'. Did you mean 'flush'?"),
        ("[banked.trips]\npair = 1", "unknown key 'pair'"),
        ("[banked.aa]\nflush = -1", ":2: 'flush' must be odds"),
        ('[banked.aa]\nflush = "3 to 0"', "'flush' must be odds"),
        ("[banked]\ntrips = 3", "write [banked.trips]"),
        ('[banked]\nante_rule = "reno"', "las-vegas and atlantic-city"),
        ('ante_rule = "las-vegas"', "below [banked]"),
    ],
)
def test_a_bad_table_is_explained(text, words, tmp_path):
    with pytest.raises(HouseError) as caught:
        choose_house(house_file(tmp_path, text))
    assert words in str(caught.value)
