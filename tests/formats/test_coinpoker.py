from hhparse.model.findings import Verdict
from tests.formats.sample_hands import Sample, clean_net
from tests.support import audit_one, errors

SAMPLE = Sample("coinpoker")


def test_a_pot_paid_twice():
    paid = "Ann collected ₮8 from pot\n"
    assert errors(SAMPLE.audit(1001, (paid, paid * 2))) == ["wrong-payout"]


def test_a_raise_that_leaves_out_a_blind_posted_after_the_deal():
    report = SAMPLE.audit(1001)
    assert clean_net(report) == {"Ann": "4", "Bob": "-0.50", "Cy": "-4", "Dee": "0"}


def test_a_blind_posted_before_the_deal_is_counted_as_usual():
    report = SAMPLE.audit(1001, ("AUTOBB", "posts auto big blind"), ("₮2 to ₮3", "₮3 to ₮4"))
    assert clean_net(report)["Ann"] == "4"


def test_a_straddle():
    report = SAMPLE.audit(
        1001,
        ("Ann: AUTOBB ₮1\nDee: folds", "Dee: STRADDLE ₮2"),
        ("₮2 to ₮3", "₮2 to ₮4"),
        ("Cy: calls ₮3", "Cy: calls ₮3\nDee: folds"),
        ("₮8", "₮10"),
        ("₮12.50", "₮14.50"),
    )
    assert clean_net(report)["Dee"] == "-2"


def test_a_splash_is_unchecked_unless_the_winner_is_paid_it():
    assert "splash of ₮4" in SAMPLE.audit(1001).unchecked[0]
    report = SAMPLE.audit(1001, ("₮8", "₮12"))
    assert (clean_net(report)["Ann"], report.unchecked) == ("8", [])
    assert errors(SAMPLE.audit(1001, ("₮8", "₮10"))) == ["wrong-payout"]


def test_an_omaha_bomb_pot_with_two_boards_and_no_blinds():
    assert clean_net(SAMPLE.audit(1002)) == {"Ann": "1.25", "Bob": "-4", "Cy": "1.25"}


def test_grouped_amounts_and_a_decimal_comma():
    assert SAMPLE.audit(1005, ("2,750", "2 750")).hand.seats == SAMPLE.audit(1005).hand.seats
    assert clean_net(SAMPLE.audit(1002, ("17.25", "17,25")))["Ann"] == "1.25"


def test_a_rake_free_table():
    assert clean_net(SAMPLE.audit(1002, ("₮1.50", "₮0"), ("17.25", "18")))["Ann"] == "2"


def test_the_summary_must_give_a_pot_that_was_collected():
    assert errors(SAMPLE.audit(1006, ("won (313.34)", "won (313.35)"))) == ["wrong-payout"]


def test_a_blind_logged_for_a_player_whom_the_ante_put_all_in():
    report = audit_one("""
        CoinPoker Hand #1007: NLH (50/100/4) 2026/03/01 21:02:00 CET
        Tournament '₮5 Evening Special' '4242' 7-max Seat #3 is the button
        Seat 1: Ann (4 in chips)
        Seat 2: Bob (600 in chips)
        Seat 3: Cy (2,750 in chips)
        Ann: posts ante 4 ALLIN
        Bob: posts ante 10
        Cy: posts ante 10
        Ann: posts small blind 50
        Bob: posts big blind 100
        *** HOLE CARDS ***
        Cy: folds
        Bob: RETURN 100
        *** FLOP *** [Ah Kd 8c]
        *** TURN *** [Ah Kd 8c] [5s]
        *** RIVER *** [Ah Kd 8c 5s] [2h]
        *** SHOWDOWN ***
        Ann: shows [Ad 9c] (One Pair)
        Ann collected 12 from pot
        Bob: shows [Qc 7d] (High Card)
        Bob collected 12 from pot
        *** SUMMARY ***
        Total pot 24
    """)
    assert clean_net(report) == {"Ann": "8", "Bob": "2", "Cy": "-10"}


def test_a_cash_out_counts_once_and_the_house_keeps_what_the_hand_won():
    sold = "Ann cashed out the hand for ₮20 | Cash Out Fee ₮0.20\n"
    report = SAMPLE.audit(
        1002,
        ("Ann collected ₮17.25 from pot\n", sold),
        ("*** SUMMARY", sold + "*** SUMMARY"),
        (
            "won (₮17.25) with Two Pair, and lost with One Pair",
            "cashed out for ₮20 | Cash Out Fee ₮0.20",
        ),
    )
    assert clean_net(report) == {"Ann": "4", "Bob": "-4", "Cy": "1.25"}


def test_the_old_format_is_named():
    report = audit_one(
        "CoinPoker Hand #77: Hold'em No Limit (0.01/0.02 ) 2022/01/01 10:00:00 GMT\n"
    )
    assert report.verdict is Verdict.UNSUPPORTED
    assert "CoinPoker" in report.findings[0].message
