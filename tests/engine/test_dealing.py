"""The cards: each seen once, the right number of them, unchanged, and rightly described."""

import pytest

from tests.stars_hands import audited, stars, warnings
from tests.support import audit_one, errors

TO_THE_RIVER = """Dealt to Ann [As Ad]; Bob: calls 5; Ann: checks
    flop; Ann: checks; Bob: checks; turn; Ann: checks; Bob: checks; river"""
SHOWDOWN = f"""{TO_THE_RIVER}; Ann: checks; Bob: checks; *** SHOW DOWN ***
    Ann: shows [As Ad] (a pair of Aces); Bob: shows [Qs Jd] (high card King)
    Ann collected 20 from pot; summary; Total pot 20 | Rake 0; Board [Kc 9d 7h 4s 2c]
    Seat 1: Ann (big blind) showed [As Ad] and won (20) with a pair of Aces"""
HEADS_UP = "Ann 99, Bob 99"


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("Dealt to Ann [As Ad]", "Dealt to Ann [Ad As]", None),
        ("[Qs Jd]", "[Qs As]", "duplicate-card"),
        ("[Qs Jd]", "[Qs 9d]", "duplicate-card"),
        ("[Qs Jd]", "[Qs Qs]", "duplicate-card"),
        ("2c", "Kc", "duplicate-card"),
        ("[Qs Jd]", "[Qs Jd 3d]", "wrong-card-count"),
        ("Dealt to Ann [As Ad]", "Dealt to Ann [As]", "wrong-card-count"),
        (" 7h", "", "wrong-card-count"),
        ("2c", "2c 3d", "wrong-card-count"),
        ("Dealt to Ann [As Ad]", "Dealt to Ann [As Ah]", "cards-changed"),
        ("showed [As Ad]", "showed [As Ah]", "cards-changed"),
        ("7h] [4s]", "7d] [4s]", "cards-changed"),
        ("Board [Kc", "Board [Kd", "cards-changed"),
        ("high card King", "high card Queen", "wrong-hand-description"),
        ("with a pair of Aces", "with a pair of Kings", "wrong-hand-description"),
        ("a pair of Aces", "three of a kind, Aces", "wrong-hand-description"),
    ],
)
def test_one_change_to_a_showdown(old, new, rule):
    text = stars(SHOWDOWN, HEADS_UP)
    assert old in text
    report = audit_one(text.replace(old, new))
    assert (errors(report), report.verdict) == (([rule], "faulty") if rule else ([], "clean"))


def test_a_pot_is_not_settled_on_four_cards():
    body = """Bob: raises 89 to 99 and is all-in; Ann: calls 89 and is all-in; flop; turn
        *** SHOW DOWN ***; Ann: shows [As Ad]; Bob: shows [Qs Jd]; Ann collected 198 from pot
        summary; Total pot 198 | Rake 0"""
    assert errors(audited(body, HEADS_UP)) == ["wrong-card-count"]


CHECKED, CALLED = "Ann: checks; Bob: checks", "Ann: checks; Bob: bets 10; Ann: calls 10"
ANN, BOB = "Ann: shows [As Ad]", "Bob: shows [Qs Jd]"


@pytest.mark.parametrize(
    ("river", "pot", "shows", "found"),
    [
        (CHECKED, 20, f"{ANN}; {BOB}", []),
        (CHECKED, 20, f"{BOB}; {ANN}", ["show-order"]),
        (CALLED, 40, f"{BOB}; {ANN}", []),
        (CALLED, 40, f"{ANN}; {BOB}", ["show-order"]),
    ],
)
def test_the_river_bettor_shows_first_or_else_the_left_of_the_button(river, pot, shows, found):
    paid = f"Ann collected {pot} from pot; summary; Total pot {pot} | Rake 0"
    report = audited(f"{TO_THE_RIVER}; {river}; {shows}; {paid}", HEADS_UP)
    assert (report.verdict, warnings(report)) == ("clean", found)
