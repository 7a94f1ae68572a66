import json
from itertools import islice
from random import Random

import pytest
from rich.console import Console

from hhparse.model.money import UNIT
from hhparse.render.stepper.cursor import Cursor
from hhparse.render.stepper.screen import Screen
from hhparse.replay import replay_hand
from hhparse.rulebook.houses import CASH
from hhparse.teach.quiz.banked import GainOrLoss, ask_settlement
from hhparse.teach.quiz.supply import fresh_drills
from hhparse.teach.quiz.topics import QUIZ_TOPICS
from tests.banked.rounds import BONUS, CASINO, ULTIMATE, audit, typed
from tests.support import (
    SAMPLES,
    audit_paths,
    run,
)

BANKED = SAMPLES / "banked"


def test_the_replay_settles_each_bet_on_a_line_of_its_own():
    lines = [line.strip() for line in run("replay", BANKED / "ultimate.hand").stdout.splitlines()]
    assert "Dealer does not qualify: it takes a pair or better" in lines
    assert lines[lines.index("RESULT") + 1 :] == [
        "Ante $10 pushes: the dealer does not qualify",
        "Blind $10 wins $15: 3 to 2 for a flush",
        "Play $40 wins $40: 1 to 1 for the better hand",
        "Trips $5 wins $30: 6 to 1 for a flush",
        "",
        "Player +$85 in all, as the record says",
        "Verdict: clean",
    ]
    assert (
        "+$200 in all, but the record says +$150" in run("replay", BANKED / "underpaid.hand").stdout
    )


@pytest.mark.parametrize(
    ("text", "turn", "words"),
    [
        (f"{CASINO}; Ante 10; Flop", ["20", None, None], "fold or call 20"),
        (f"{ULTIMATE}; Ante 10", ["0", "30", "40"], "check, bet 30 or bet 40"),
        (f"{ULTIMATE}; Ante 10; Player checks; Flop", ["0", "20", "20"], "check or bet 20"),
        (f"{ULTIMATE}; Ante 10; River", ["0", "10", "10"], "fold or bet 10"),
        (f"{BONUS}; Ante 10", ["0", "20", "20"], "fold or bet 20"),
        (f"{BONUS}; Ante 10; Player bets; Turn", ["0", "10", "10"], "check or bet 10"),
    ],
)
def test_a_round_that_stops_ends_on_what_the_player_may_do(text, turn, words):
    record = json.loads(run("replay", "-", "--format", "jsonl", stdin=typed(text)).stdout)
    assert (record["verdict"], list(record["next"].values())) == ("incomplete", ["Player", *turn])
    assert f"Player is next, and may {words}" in run("replay", "-", stdin=typed(text)).stdout


def test_steps_give_the_total_on_each_street():
    steps = json.loads(run("replay", BANKED / "bonus.hand", "--format", "jsonl").stdout)["steps"]
    assert [step["to"] for step in steps if step["action"] == "bet"] == ["20", "10", "10"]


def test_hide_keeps_the_dealers_cards_for_the_showdown():
    text = typed(f"{CASINO}; Ante 10; Dealer has 3c 3d; Flop Qh Jh 2c")
    assert (
        "3c" not in run("replay", "-", "--hide", "--anonymous", "--big-blinds", stdin=text).stdout
    )


def test_the_stepper_and_the_page_draw_every_step():
    for report in audit_paths(BANKED):
        cursor = Cursor(report.hand, iter(()), replay_hand, ())
        for index in range(len(cursor.steps)):
            cursor.index = index
            screen = "\n".join(
                line.plain for line in Screen(Console(width=100, height=36), cursor).lines()
            )
            assert "Dealer" in screen
        assert "in all" in screen
    assert "Blind $25 wins $75" in run("replay", BANKED, "--html", "-").stdout


def test_list_parse_and_convert():
    path = BANKED / "bonus.hand"
    assert run("list", path).stdout.splitlines()[1].split()[2:7] == [
        "Texas",
        "Hold'em",
        "Bonus",
        "AsKs",
        "+$175",
    ]
    parsed = json.loads(run("parse", path).stdout)
    assert (parsed["game"], parsed["limit"], parsed["events"][0]["box"]) == (
        "Texas Hold'em Bonus",
        None,
        "Ante",
    )
    converted = run("convert", path, "--to", "phh")
    assert not converted.stdout
    assert "cannot express a round of Texas Hold'em Bonus" in converted.stderr


@pytest.mark.parametrize(
    ("words", "usual", "changed"),
    [
        ("casino hold'em", "6.258%", "6.258%"),
        ("ultimate texas holdem", "1.904%", "3.498%"),
        ("texas hold'em bonus", "8.541%", "A flush or better"),
    ],
)
def test_explain_prints_the_paytable_in_force(words, usual, changed):
    assert usual in run("explain", words).stdout
    assert changed in run("explain", words, "--house", BANKED / "casino.toml").stdout


def test_the_quiz_deals_all_three_games_and_takes_its_own_answers():
    drills = [asked.drill for asked in islice(fresh_drills([QUIZ_TOPICS["banked"]], CASH, 1), 30)]
    assert len({drill.see for drill in drills}) == 3
    assert all(drill.answer.mark(drill.solution) for drill in drills)


def test_a_drill_from_a_mispaid_round_asks_for_the_right_result():
    (report,) = audit_paths(BANKED / "underpaid.hand")
    assert ask_settlement(report.hand, CASH, Random(1)).solution == "+$200"
    assert ask_settlement(audit(f"{CASINO}; Ante 10").hand, CASH, Random(1)) is None
    assert "Score: 1 of 1" in run("quiz", BANKED / "underpaid.hand", stdin="200\n").stdout


@pytest.mark.parametrize(
    ("right", "reply", "mark"),
    [
        (30, "wins $30", True),
        (30, "-30", False),
        (-30, "loses 30", True),
        (-30, "30", False),
        (-30, "-$30", True),
        (0, "push", True),
        (0, "0", True),
        (5, "what", None),
    ],
)
def test_a_reply_needs_the_right_sign(right, reply, mark):
    assert GainOrLoss(right * UNIT).mark(reply) is mark


def test_the_replay_names_the_paytables_and_not_a_book_for_games_between_players():
    round_, casino = SAMPLES / "banked" / "casino-holdem.hand", SAMPLES / "banked" / "casino.toml"
    assert "usual paytables" in run("replay", round_).stdout
    assert "Boardwalk casino rules" in run("replay", round_, "--house", casino).stdout
