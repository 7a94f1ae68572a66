import pytest

from hhparse.audit.verdict import audit_hand
from tests.banked.rounds import BONUS, CASINO, ULTIMATE, audit
from tests.support import amounts, errors, rules

HOLE, FLOP = "Ante 10; Player has Ah Kh", "Flop Qh Jh 2c"
END = "Turn 4h; River 9d; Dealer has 3c 3d"


@pytest.mark.parametrize(
    ("text", "rule", "line"),
    [
        (f"{CASINO}; {HOLE}; {FLOP}; Player calls 10; {END}", "wrong-call-amount", 5),
        (f"{CASINO}; {HOLE}; {FLOP}; Player bets 30; {END}", "wrong-call-amount", 5),
        (f"{CASINO}; {HOLE}; {FLOP}; Player checks; {END}", "check-facing-bet", 5),
        (f"{CASINO}; {HOLE}; {FLOP}; {END}", "round-unfinished", 5),
        (f"{CASINO}; {HOLE}; {FLOP}; {END}; Player calls 20; Result +20", "round-unfinished", 5),
        (f"{CASINO}; {HOLE}; Player calls 20; {FLOP}; {END}", "out-of-turn", 4),
        (
            f"{CASINO}; {HOLE}; {FLOP}; Player calls; Player calls; {END}; Result +20",
            "out-of-turn",
            6,
        ),
        (f"{CASINO}; {HOLE}; {FLOP}; Player calls; {END}; Player folds", "out-of-turn", 9),
        (
            f"{CASINO}; {HOLE}; {FLOP}; Player folds; Player calls 20; {END}; Result +20",
            "not-in-hand",
            6,
        ),
        (f"{CASINO}; {HOLE}; {FLOP}; AA 5; Player calls; {END}", "out-of-turn", 5),
        (f"{ULTIMATE}; {HOLE}; Player bets 20; {FLOP}; {END}", "wrong-limit-size", 4),
        (f"{ULTIMATE}; {HOLE}; Player bets 35", "wrong-limit-size", 4),
        (f"{ULTIMATE}; {HOLE}; {FLOP}; Player bets 40; {END}", "wrong-limit-size", 5),
        (f"{ULTIMATE}; {HOLE}; {FLOP}; {END}; Player bets 20", "wrong-limit-size", 8),
        (f"{ULTIMATE}; {HOLE}; Player bets 40; {FLOP}; Player bets 20; {END}", "out-of-turn", 6),
        (f"{ULTIMATE}; {HOLE}; {FLOP}; Turn 4h; Player bets 10; River 9d", "out-of-turn", 6),
        (f"{ULTIMATE}; {HOLE}; Player checks; Player bets 40", "out-of-turn", 5),
        (f"{ULTIMATE}; {HOLE}; {FLOP}; {END}; Player checks", "check-facing-bet", 8),
        (f"{ULTIMATE}; {HOLE}; {FLOP}; {END}; Player folds; Player bets 10", "not-in-hand", 9),
        (f"{ULTIMATE}; Ante 10; Blind 5", "wrong-forced-bet", 3),
        (f"{ULTIMATE}; Blind 0, Ante 10", "wrong-forced-bet", 2),
        (f"{BONUS}; {HOLE}; Player bets 10; {FLOP}; {END}", "wrong-limit-size", 4),
        (f"{BONUS}; {HOLE}; Player bets 20; {FLOP}; Player bets 20; {END}", "wrong-limit-size", 6),
        (f"{BONUS}; {HOLE}; Player checks; {FLOP}; {END}", "check-facing-bet", 4),
        (f"{BONUS}; {HOLE}; Player bets 20; {FLOP}; {END}; Player bets 10", "out-of-turn", 9),
        (
            f"{BONUS}; {HOLE}; Player bets 20; Flop Qh Ah 2c; {END}; Result +999",
            "duplicate-card",
            5,
        ),
        (f"{BONUS}; {HOLE}; Dealer has 3c 3c", "duplicate-card", 4),
        (f"{BONUS}; {HOLE}; Player bets 20; Flop Qh Jh; {END}", "wrong-card-count", 5),
        (f"{BONUS}; Ante 10, Bonus 5; Player has Ah Ad Ac; Player folds", "wrong-card-count", 3),
        (f"{BONUS}; {HOLE}; Player bets 20; {FLOP}; {END}; Player shows Ah Ks", "cards-changed", 9),
        (f"{BONUS}; {HOLE}; Player bets 20; {FLOP}; Turn Qh Jh 2d 4h", "cards-changed", 6),
    ],
)
def test_one_fault_is_one_error_on_its_line(text, rule, line):
    report = audit(text)
    assert (report.verdict, errors(report), report.findings[0].line) == ("faulty", [rule], line)


@pytest.mark.parametrize(
    ("text", "net"),
    [
        (f"{ULTIMATE}; {HOLE}; Player bets 30; {FLOP}; Player checks; {END}", "55"),
        (f"{ULTIMATE}; {HOLE}; Player checks; {FLOP}; Player bets 20; {END}", "45"),
        (f"{ULTIMATE}; {HOLE}; {FLOP}; {END}; Player bets 10", "35"),
        (f"{ULTIMATE}; {HOLE}; Player folds", "-20"),
        (f"{BONUS}; {HOLE}; Flop bet 20; {FLOP}; Turn bet 10; {END}", "40"),
        (
            f"{BONUS}; {HOLE}; Player calls; {FLOP}; Player bets; Turn 4h; Player bets; River 9d; Dealer has 3c 3d",
            "50",
        ),
        (
            f"{CASINO}; {HOLE}; Dealer has 3c 3d; {FLOP}; Player calls; {END}; Player shows Kh Ah",
            "20",
        ),
        (f"{CASINO}; {HOLE}; {FLOP}; Player folds; {END}", "-10"),
        (f"{CASINO}; Ante 10; Player folds", "-10"),
    ],
)
def test_legal_play_is_clean(text, net):
    report = audit(text)
    assert (report.verdict, report.findings, amounts(report.net)) == ("clean", [], {"Player": net})


@pytest.mark.parametrize(
    ("game", "actions", "net"),
    [
        (CASINO, "Player calls 20", "20"),
        (ULTIMATE, "Player bets 40", "65"),
        (ULTIMATE, "Player checks; Player bets 20", "45"),
        (ULTIMATE, "Player bets 10", "35"),
        (BONUS, "Player bets 20; Player checks; Player bets 10", "40"),
    ],
)
def test_a_board_on_one_line_does_not_say_when_a_bet_was_made(game, actions, net):
    board = "Board Qh Jh 2c 4h 9d"
    for play in (f"{board}; {actions}", f"{actions}; {board}"):
        report = audit(f"{game}; {HOLE}; {play}; Dealer has 3c 3d")
        assert (report.findings, amounts(report.net)) == ([], {"Player": net})
        assert "when each bet was made" in report.unchecked[0]
    assert audit(f"{game}; {HOLE}; {board}; Player bets 25").verdict == "faulty"


@pytest.mark.parametrize(
    ("result", "more"), [("+45", []), ("+65", []), ("+55", []), ("+70", ["wrong-payout"])]
)
def test_after_a_wrong_size_the_result_may_follow_the_bet_as_typed_or_as_allowed(result, more):
    report = audit(f"{ULTIMATE}; {HOLE}; Player bets 20; {FLOP}; {END}; Result {result}")
    assert errors(report) == ["wrong-limit-size", *more]


def test_an_overpaid_player_owes_the_house():
    report = audit(f"{CASINO}; {HOLE}; {FLOP}; Player calls; {END}; Result +50")
    assert (amounts(report.net), amounts(report.owed)) == ({"Player": "50"}, {"Player": "-30"})
    assert "counts the stakes" in report.findings[0].details[-1]
    assert audit_hand(report.hand, None, {"wrong-payout"}).verdict == "clean"


def test_an_amount_won_may_count_the_stakes():
    round_ = f"{CASINO}; {HOLE}; {FLOP}; Player calls; {END}; Player wins"
    assert [amounts(audit(f"{round_} {won}").net) for won in (20, 50)] == [{"Player": "20"}] * 2
    assert errors(audit(f"{round_} 40")) == ["wrong-payout"]


@pytest.mark.parametrize(
    ("text", "gap"),
    [
        (f"{CASINO}; {HOLE}; {FLOP}; Player calls; Turn 4h; River 9d", "the dealer's cards"),
        (f"{CASINO}; {HOLE}; {FLOP}; Player calls; Turn; River 9d; Dealer has 3c 3d", "the turn"),
        (f"{CASINO}; Ante 10, AA 5; {FLOP}; Player folds", "the player's cards"),
        (f"{CASINO}; Ante 10; Player calls 20", "stops before the turn"),
        (f"{ULTIMATE}; {HOLE}; {FLOP}; {END}", "Player to act after the river"),
        (f"{ULTIMATE}; Trips 5, {HOLE}; {FLOP}; Player folds", "the turn or the river"),
        (f"{BONUS}; Ante 10, Bonus 5; Player has Ah Ad; Player folds", "the dealer's cards"),
    ],
)
def test_a_result_that_cannot_be_checked_is_never_clean(text, gap):
    report = audit(f"{text}; Result +20")
    assert (report.verdict, rules(report)) == ("incomplete", ["cut-short"])
    assert gap in report.unchecked[0]
    assert audit_hand(report.hand, None, {"cut-short"}).verdict == "incomplete"
