import pytest

from tests.banked.rounds import BONUS, CASINO, MAKING, ULTIMATE, audit, house_file, played, wins
from tests.support import amounts, errors


@pytest.mark.parametrize(
    ("holding", "ante", "aa", "blind", "trips", "las_vegas", "atlantic_city"),
    [
        ("royal flush", 100, 100, 500, 50, 1, 1),
        ("straight flush", 20, 50, 50, 40, 1, 1),
        ("quads", 10, 40, 10, 30, 1, 1),
        ("full house", 3, 30, 3, 8, 1, 1),
        ("flush", 2, 20, 1.5, 6, 1, 1),
        ("straight", 1, 7, 1, 5, 1, 0),
        ("trips", 1, 7, 0, 3, 0, 0),
        ("two pair", 1, 7, 0, -1, 0, 0),
        ("aces", 1, 7, 0, -1, 0, 0),
        ("kings", 1, -1, 0, -1, 0, 0),
        ("high card", 1, -1, 0, -1, 0, 0),
    ],
)
def test_each_row_of_the_tables_of_made_hands(
    holding, ante, aa, blind, trips, las_vegas, atlantic_city, tmp_path
):
    cards = (*MAKING[holding], "3s 4s")
    casino = wins(played(CASINO, "Ante 1, AA 1", *cards))
    ultimate = wins(played(ULTIMATE, "Ante 1, Trips 1", *cards))
    assert (casino["Ante"], casino["AA"]) == (ante, aa)
    assert (ultimate["Blind"], ultimate["Trips"]) == (blind, trips)
    bonus = played(BONUS, "Ante 1", *cards)
    assert wins(bonus) == {"Ante": las_vegas, "Flop bet": 2}
    assert (
        wins(bonus, house_file(tmp_path, '[banked]\nante_rule = "Atlantic City"'))["Ante"]
        == atlantic_city
    )


@pytest.mark.parametrize(
    ("hole", "dealer", "odds"),
    [
        ("Ah Ad", "As Ac", 1000),
        ("Ah Ad", "As Kc", 30),
        ("Kh Ah", "As Ac", 25),
        *[(hole, "As Ac", 20) for hole in ("Ah Qh", "Ad Jd")],
        ("Ah Kd", "As Ac", 15),
        *[(hole, "As Ac", 10) for hole in ("Kh Kd", "Qh Qd", "Jh Jd")],
        *[(hole, "As Ac", 5) for hole in ("Ah Qd", "Jh Ad")],
        *[(hole, "As Ac", 3) for hole in ("Th Td", "2h 2s")],
        *[(hole, "As Ac", -1) for hole in ("Ah Th", "Kh Qh")],
    ],
)
def test_each_row_of_the_bonus_table(hole, dealer, odds):
    assert wins(played(BONUS, "Ante 1, Bonus 1", hole, "3s 8c 9s", dealer))["Bonus"] == odds


@pytest.mark.parametrize(
    ("hole", "dealer", "casino", "ultimate", "bonus"),
    [
        # Ante and call; Ante, Blind and Play; Ante and Flop bet. The board is Ks Jc 9h 2d 7c.
        ("Ah Ad", "4s 4c", (10, 20), (10, 0, 40), (0, 20)),
        ("3h 3d", "4s 4c", (-10, -20), (-10, -10, -40), (-10, -20)),
        ("4h 4d", "4s 4c", (0, 0), (0, 0, 0), (0, 0)),
        ("Ah Ad", "3s 3c", (10, 0), (10, 0, 40), (0, 20)),
        ("5h 4d", "3s 3c", (10, 0), (-10, -10, -40), (-10, -20)),
        ("3h 3d", "3s 3c", (10, 0), (0, 0, 0), (0, 0)),
        ("Ah Ad", "2s 3c", (10, 0), (10, 0, 40), (0, 20)),
        ("Qh Td", "As Qc", (10, 0), (0, 10, 40), (10, 20)),
        ("5h 4d", "As Qc", (10, 0), (0, -10, -40), (-10, -20)),
        ("Ah Qd", "As Qc", (10, 0), (0, 0, 0), (0, 0)),
        ("Qh Td", "Qs Tc", (0, 0), (0, 0, 0), (0, 0)),
    ],
)
def test_each_outcome_against_each_qualifier(hole, dealer, casino, ultimate, bonus):
    for game, expected in ((CASINO, casino), (ULTIMATE, ultimate), (BONUS, bonus)):
        assert tuple(wins(played(game, "Ante 10", hole, "Ks Jc 9h", dealer)).values()) == expected


def test_two_low_pairs_qualify_and_so_does_a_pair_on_the_board():
    assert wins(played(CASINO, "Ante 10", "Ah Qd", "3s Jc 9h", "3c 2s"))["Call"] == -20
    assert wins(played(CASINO, "Ante 10", "Ah Qd", "4s 4c 9h", "3c 5s"))["Call"] == 20


def test_aa_ignores_the_turn_and_trips_is_paid_on_a_losing_hand():
    assert (
        wins(played(CASINO, "Ante 10, AA 5", "Ah Qd", "3s Jc 9h", "4c 5s", turn="As"))["AA"] == -5
    )
    lost = wins(played(ULTIMATE, "Ante 10, Trips 5", "3h 3d", "3s Jc 9h", "Js Jd"))
    assert lost == {"Ante": -10, "Blind": -10, "Play": -40, "Trips": 15}


def test_three_to_two_is_exact_unless_the_house_has_a_smallest_chip(tmp_path):
    round_ = played(ULTIMATE, "Ante 5", *MAKING["flush"], "3s 4s")
    assert wins(round_)["Blind"] == 7.5
    assert wins(round_, house_file(tmp_path, "smallest_chip = 1"))["Blind"] == 7


@pytest.mark.parametrize(
    ("text", "net"),
    [
        (f"{CASINO}; Ante 10; Flop; Player folds", "-10"),
        (f"{ULTIMATE}; Ante 10; Flop; Turn; River; Player folds", "-20"),
        (f"{BONUS}; Ante 10, Bonus 5; Player has 7c 2d; Player folds", "-15"),
        (f"{BONUS}; Ante 10; Player bets 20; Flop; Player folds", "-30"),
    ],
)
def test_a_fold_needs_no_more_cards(text, net):
    report = audit(text)
    assert (report.verdict, amounts(report.net)) == ("clean", {"Player": net})


def test_a_side_bet_kept_after_a_fold_is_an_error_only_once_the_house_has_said(tmp_path):
    folded = f"{CASINO}; Ante 10, AA 5; Player has Ah 3d; Flop As Kc Qc; Player folds"
    assert amounts(audit(folded).net) == {"Player": "25"}
    kept = audit(f"{folded}; Result -15")
    assert (kept.verdict, kept.owed, kept.findings[0].severity) == ("clean", {}, "warning")
    pays = audit(
        f"{folded}; Result -15", house_file(tmp_path, "[banked]\nfold_loses_side_bet = false")
    )
    assert (errors(pays), amounts(pays.owed)) == (["wrong-payout"], {"Player": "40"})
    assert not audit(
        f"{folded}; Result -15", house_file(tmp_path, "[banked]\nfold_loses_side_bet = true")
    ).findings
