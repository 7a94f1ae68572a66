import pytest
from hypothesis import given
from hypothesis import strategies as st

from hhparse.replay import replay_hand
from tests.banked.rounds import BONUS, CASINO, ULTIMATE, audit, typed
from tests.support import SAMPLES, amounts, audit_all, audit_paths

ROUND = [
    *(ULTIMATE, "Ante 10, Trips 5", "Player has Ah Th", "Player bets 40", "Flop Qh 7h 2c"),
    *("Turn 4h; River 9d", "Dealer has Js 3d", "Result +85"),
]


@pytest.mark.parametrize(
    ("index", "line"),
    [
        *[
            (0, line)
            for line in (
                "ULTIMATE TEXAS HOLD’EM",
                "ultimate holdem",
                "UTH",
                "Round 3:; Ultimate hold 'em poker",
            )
        ],
        *[
            (1, line)
            for line in (
                "Ante: $10; Blind: $10; Trips: $5",
                "ante and blind 10 each, side bet 5",
                "Trips bet 5, Ante/Blind A$10.00",
            )
        ],
        *[
            (2, line)
            for line in (
                "player: A♥ 10♥",
                "I have AhTh",
                "Hero holds the ace of hearts and the ten of hearts",
                "Player's cards [Ah Th]",
            )
        ],
        *[
            (3, line)
            for line in (
                "Player bets 4x",
                "Player raises to 40",
                "Play 40",
                "3. Player plays 4 x the ante (40)  # at once",
                "- bet x4",
            )
        ],
        *[
            (5, line)
            for line in (
                "Turn and river: 4h 9d",
                "Turn 4h, river 9d",
                "Turn/river - 4h-9d",
                "Turn Qh 7h 2c 4h; River Qh 7h 2c 4h 9d",
                "Board Qh 7h 2c 4h 9d",
            )
        ],
        *[(6, line) for line in ("Showdown; Dealer shows J♠ 3♦.", "Dealer’s hand: Js, 3d")],
        *[
            (7, line)
            for line in (
                "Result: 85",
                "Net +$85",
                "Player wins 85",
                "result = + 85.00",
                "Result: won 85",
            )
        ],
    ],
)
def test_people_type_loosely(index, line):
    report = audit(";".join([*ROUND[:index], line, *ROUND[index + 1 :]]))
    assert (report.verdict, report.findings, amounts(report.net)) == ("clean", [], {"Player": "85"})


@pytest.mark.parametrize(
    "line",
    ["Result -1,500", "Result: −$1.5k", "Result $-1500", "Result - -1500", "Player loses 1500"],
)
def test_a_loss(line):
    report = audit(f"{CASINO}, ante 1,500; Flop; Player folds; {line}")
    assert (report.findings, amounts(report.net)) == ([], {"Player": "-1500"})


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (CASINO, 1, "the Ante is missing"),
        (f"{CASINO}; Ante 0", 2, "more than nothing"),
        (f"{CASINO}; Ante 10, Trips 5", 2, "Casino Hold'em has no Trips bet"),
        (f"{CASINO}; Ante 10; Ante 20", 3, "already been given"),
        (f"{CASINO}; Ante 1.500", 2, "could be 1500 or 1.5"),
        (f"{CASINO}; Ante 10; Player cals 20", 3, "did you mean 'calls'"),
        (f"{CASINO}; Ante 10; Maria has Ah Kd", 3, "called Player and Dealer"),
        (f"{CASINO}; Ante 10; Player has Ah Kx", 3, "a rank and a suit"),
        (f"{CASINO}; Ante 10; Result", 3, "an amount should come"),
        (f"{CASINO}; Ante 10; Result +5; Result +10", 4, "another result"),
        (f"{CASINO}; Ante 10; Result - 10", 3, "may or may not be a minus"),
        (f"{CASINO}; Ante -10", 2, "not understood"),
        (f"{CASINO}; Ante 10; Dealer does not qualify", 3, "leave it out"),
        (f"{ULTIMATE}; Ante 10; Player bets", 3, "more than one size"),
        (f"{ULTIMATE}; Ante 10; Player bets 4x 30", 3, "disagree"),
        (f"{ULTIMATE}; Player bets 4x; Ante 10", 2, "before the play"),
    ],
)
def test_what_is_not_understood_is_named(text, line, words):
    report = audit(text)
    (finding,) = report.findings
    assert (report.verdict, finding.line) == ("unreadable", line)
    assert words in finding.message


def test_a_game_starts_a_new_hand_and_rounds_mix_with_poker():
    poker = "No-limit hold'em 1/2; Players: Ann 200, Uth 200; Uth folds"
    text = typed(
        f"{CASINO}; Ante 5; Flop; Player folds; {BONUS}; Ante 10; Player folds; {poker}; {CASINO}; Ante 5"
    )
    assert [report.verdict for report in audit_all(text)] == [
        "clean",
        "clean",
        "clean",
        "incomplete",
    ]


def test_the_samples():
    verdicts = {
        (r.hand.file.endswith("underpaid.hand"), r.verdict) for r in audit_paths(SAMPLES / "banked")
    }
    assert verdicts == {(False, "clean"), (True, "faulty")}


_LINES = [
    *(
        *ROUND[2:],
        "Flop",
        "Turn",
        "River",
        "Board Qh 7h 2c 4h 9d",
        "Board Qh",
        "Dealer has Ah",
        "Side bet 5",
    ),
    *(
        "Player folds",
        "Player checks",
        "Player calls",
        "Player bets 20",
        "Player bets 10",
        "Player wins 5",
    ),
]


@given(st.sampled_from([CASINO, ULTIMATE, BONUS]), st.lists(st.sampled_from(_LINES), max_size=12))
def test_lines_in_any_order_replay_with_every_finding(game, lines):
    report = audit(";".join([game, "Ante 10", *lines]))
    shown = [finding for step in replay_hand(report.hand).steps for finding in step.findings]
    assert sorted(map(repr, shown)) == sorted(map(repr, report.findings))
    assert bool(report.net) if report.verdict == "clean" else report.findings
