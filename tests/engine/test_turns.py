"""Whose turn it is, and when a round is over."""

import pytest

from tests.stars_hands import audited, faults, last_line_breaks
from tests.support import errors

LIMPED = "Cy: calls 10; Ann: calls 5; Bob: checks; flop"
FLOP = "*** FLOP *** [Kc 9d 7h]"


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("Cy: calls 10; Bob: checks", "out-of-turn"),
        ("Cy: calls 10; Cy: checks", "out-of-turn"),
        ("Cy: calls 10; Ann: calls 5; Bob: raises 10 to 20", None),
        ("Cy: calls 10; Ann: calls 5; Bob: checks; Cy: checks", "out-of-turn"),
        (f"{LIMPED}; Ann: checks; Bob: checks; Cy: bets 10; Ann: folds", None),
        (f"{LIMPED}; Cy: checks", "out-of-turn"),
        ("Cy: calls 10; Ann: folds; Bob: checks; flop; Bob: checks", None),
        ("Cy: calls 10; Ann: folds; Bob: checks; flop; Ann: checks", "not-in-hand"),
        ("Cy: folds; Cy: folds", "not-in-hand"),
        (f"Cy: calls 10; Ann: calls 5; {FLOP}", "round-unfinished"),
        (f"Cy: raises 10 to 20; Ann: calls 15; {FLOP}", "round-unfinished"),
    ],
)
def test_three_players(body, rule):
    assert faults(audited(body)) == last_line_breaks(rule, body)


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("Ann: checks", "out-of-turn"),
        ("Bob: calls 5; Ann: checks; flop; Ann: checks", None),
        ("Bob: calls 5; Ann: checks; flop; Bob: checks", "out-of-turn"),
    ],
)
def test_heads_up_the_button_acts_first_and_then_last(body, rule):
    assert faults(audited(body, "Ann 1000, Bob 1000")) == last_line_breaks(rule, body)


@pytest.mark.parametrize(
    ("rest", "rule"),
    [
        ("Ann: calls 15; Bob: calls 10; flop; Ann: checks; Bob: checks; turn; Ann: checks", None),
        ("Ann: calls 15; Bob: calls 10; flop; Ann: checks; Bob: checks; Cy: checks", "not-in-hand"),
        ("Ann: calls 15; Bob: calls 10; flop; Ann: bets 10; Cy: folds", "not-in-hand"),
        ("Ann: folds; Bob: calls 10; run out", None),
    ],
)
def test_a_player_who_is_all_in_has_no_more_turns(rest, rule):
    body = f"Cy: raises 10 to 20 and is all-in; {rest}"
    assert faults(audited(body, "Ann 1000, Bob 1000, Cy 20")) == last_line_breaks(rule, body)


def test_the_showdown_waits_for_the_last_check():
    body = """Bob: calls 5; Ann: checks; flop; Ann: checks; Bob: checks; turn; Ann: checks
        Bob: checks; river; Ann: checks; *** SHOW DOWN ***; Ann: shows [As Ad]; Bob: shows [Qs Qd]
        Ann collected 20 from pot; summary; Total pot 20 | Rake 0"""
    assert errors(audited(body, "Ann 99, Bob 99")) == ["round-unfinished"]


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        (f"{LIMPED}; Bob: checks; Ann: checks; Cy: checks; turn; Ann: checks", "out-of-turn"),
        ("Cy: checks; Cy: calls 10; Ann: calls 5; Bob: checks; flop", "check-facing-bet"),
        ("Cy: calls 10; Bob: checks; flop; Bob: checks; Cy: checks; turn", "out-of-turn"),
        (
            "Cy: calls 10; Ann: raises 10 to 20; Ann: calls 10; Bob: raises 10 to 30; Cy: folds",
            "out-of-turn",
        ),
    ],
)
def test_play_goes_on_after_one_finding(body, rule):
    assert errors(audited(body)) == [rule]


def test_a_missing_fold_is_reported_once_though_the_board_runs_out():
    body = """Cy: raises 10 to 20 and is all-in; Ann: calls 15; run out
        Ann: shows [As Ad]; Cy: shows [Qs Qd]; Ann collected 50 from pot
        summary; Total pot 50 | Rake 0"""
    assert faults(audited(body, "Ann 1000, Bob 1000, Cy 20")) == [("round-unfinished", FLOP)]


def test_an_illegal_check_does_not_hide_the_next_fault():
    assert errors(audited("Cy: checks; Cy: raises 5 to 15")) == [
        "check-facing-bet",
        "raise-too-small",
    ]
