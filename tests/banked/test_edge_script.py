"""The whole enumeration takes minutes, so only its parts are run here."""

from itertools import combinations
from math import comb
from runpy import run_path

import pytest

from hhparse.banked.layout import Layout
from hhparse.banked.settle import settle
from hhparse.model.banked import CASINO_HOLDEM, DEALER, PLAYER, BankedRules, Box
from hhparse.model.cards import DECK
from hhparse.model.game import Street
from tests.support import ROOT


@pytest.fixture(scope="module")
def script():
    pytest.importorskip("numpy")
    return run_path(str(ROOT / "benchmarks" / "casino_holdem_edge.py"))


def test_every_board_is_counted_once(script):
    assert sum(count for _, count in script["boards"]()) == comb(52, 5)


@pytest.mark.parametrize(
    "cards", ["Ah Kh Qh Jh 2c 4h 9d", "3c 5d 3s 8h Td Qc 2h", "7c 2d 9s 9h 9d Ks Kh"]
)
def test_counting_agrees_with_settling_against_each_dealer_in_turn(script, cards):
    cards = tuple(cards.split())
    dealt = {
        PLAYER: cards[:2],
        Street.FLOP: cards[2:5],
        Street.TURN: cards[5:6],
        Street.RIVER: cards[6:],
    }
    total = 0
    for dealer in combinations([card for card in DECK if card not in cards], 2):
        layout = Layout(
            CASINO_HOLDEM, {Box.ANTE: 1, Box.CALL: 2}, dealt | {DEALER: dealer}, Street.RIVER
        )
        total += sum(bet.net for bet in settle(layout, BankedRules()))
    first, second, *board = map(DECK.index, cards)
    assert script["worth_of_calling"](sorted(board))[script["HOLE_AT"][first, second]] == total
