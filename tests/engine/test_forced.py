"""Seats, the button, blinds and antes."""

import pytest

from tests.stars_hands import audited, faults, last_line_breaks, stars
from tests.support import audit_one, errors

FOUR = "Ann 1000, Bob 1000, Cy 1000, Di 1000"
BLINDS = "Ann: posts small blind 5; Bob: posts big blind 10"


def blinds(small, big):
    return f"{small}: posts small blind 5; {big}: posts big blind 10"


def antes(**paid):
    return "; ".join(f"{name}: posts the ante {amount}" for name, amount in paid.items())


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Seat 2: Bob", "Seat 1: Bob"),
        ("Seat 3: Cy", "Seat 3: Ann (50 in chips)\nSeat 4: Cy"),
        ("9-max", "2-max"),
        ("Seat #3", "Seat #12"),
    ],
)
def test_a_table_that_cannot_be(old, new):
    assert errors(audit_one(stars("Cy: folds").replace(old, new))) == ["bad-seating"]


@pytest.mark.parametrize(("count", "found"), [(10, []), (11, ["bad-seating"])])
def test_a_table_seats_ten(count, found):
    text = stars("P3: folds", ",".join(f"P{n} 100" for n in range(1, count + 1)))
    assert errors(audit_one(text.replace("9-max ", ""))) == found


@pytest.mark.parametrize(
    ("stacks", "button", "posts", "folders", "rule"),
    [
        (FOUR, 4, BLINDS, "Cy Di", None),
        (FOUR, 3, blinds("Di", "Ann"), "Bob Cy", None),
        (FOUR, 3, BLINDS, "Cy Di", "wrong-blind-seat"),
        (FOUR, 4, blinds("Bob", "Ann"), "Cy Di", "wrong-blind-seat"),
        (FOUR, 4, blinds("Ann", "Cy"), "Di Ann Bob", "wrong-blind-seat"),
        (FOUR, 4, "Ann: posts big blind 10", "Bob Cy Di", None),
        (FOUR, 4, "Ann: posts small blind 5", "Cy Di Ann Bob", "wrong-forced-bet"),
        (FOUR, 4, "Bob: posts big blind 10", "Cy Di Ann", "wrong-forced-bet"),
        ("Ann 99, , Bob 99, Cy 99", 2, blinds("Bob", "Cy"), "Ann", None),
        ("Ann 99, Bob 99", 2, blinds("Bob", "Ann"), "Bob", None),
        ("Ann 99, Bob 99", 2, BLINDS, "Ann", "wrong-blind-seat"),
    ],
)
def test_who_posts(stacks, button, posts, folders, rule):
    body = "; ".join(f"{name}: folds" for name in folders.split())
    report = audited(body, stacks, button=button, posts=posts)
    assert errors(report) == ([rule] if rule else [])


@pytest.mark.parametrize(
    ("bob", "post", "rule"),
    [
        (1000, "9", "wrong-forced-bet"),
        (1000, "11", "wrong-forced-bet"),
        (7, "7 and is all-in", None),
        (7, "6 and is all-in", "wrong-forced-bet"),
        (7, "10", "over-stack"),
        (11, "10 and is all-in", "false-all-in"),
    ],
)
def test_the_size_of_the_big_blind(bob, post, rule):
    posts = f"Ann: posts small blind 5; Bob: posts big blind {post}"
    report = audited("Cy: folds", f"Ann 1000, Bob {bob}, Cy 1000", posts=posts)
    assert faults(report) == last_line_breaks(rule, posts)


def test_calling_an_oversized_blind_is_no_second_fault():
    posts = "Ann: posts small blind 5; Bob: posts big blind 12"
    report = audited("Cy: calls 12; Ann: calls 7; Bob: checks; flop", posts=posts)
    assert faults(report) == last_line_breaks("wrong-forced-bet", posts)


@pytest.mark.parametrize(
    ("small", "found"), [(1, ["wrong-forced-bet"]), (4, []), (5, []), (9, ["wrong-forced-bet"])]
)
def test_a_fixed_limit_small_blind_is_about_half_the_big(small, found):
    posts = f"Ann: posts small blind {small}; Bob: posts big blind 10"
    assert errors(audited("Cy: folds", game="Limit (10/20)", posts=posts)) == found


@pytest.mark.parametrize(
    ("body", "rule"),
    [
        ("Cy: calls 10", None),
        ("Cy: calls 3", "wrong-call-amount"),
        ("Cy: raises 10 to 20", None),
        ("Cy: raises 9 to 19", "raise-too-small"),
        ("Cy: folds; run out", None),
    ],
)
def test_a_short_big_blind_leaves_the_price_alone(body, rule):
    posts = "Ann: posts small blind 5; Bob: posts big blind 3 and is all-in"
    report = audited(body, "Ann 1000, Bob 3, Cy 1000", posts=posts)
    assert faults(report) == last_line_breaks(rule, body)


@pytest.mark.parametrize(
    ("post", "action", "rule"),
    [
        ("big blind 10", "checks", None),
        ("big blind 10", "raises 10 to 20", None),
        ("small & big blinds 15", "checks", None),
        ("small & big blinds 15", "calls 5", "wrong-call-amount"),
        ("small & big blinds 14", "checks", "wrong-forced-bet"),
        ("small blind 5", "calls 10", None),
        ("small blind 5", "calls 5", "wrong-call-amount"),
    ],
)
def test_of_missed_blinds_only_the_big_one_is_live(post, action, rule):
    report = audited(f"Cy: {action}", FOUR, posts=f"{BLINDS}; Cy: posts {post}", cash=True)
    assert errors(report) == ([rule] if rule else [])


@pytest.mark.parametrize(
    ("cy", "paid", "rule"),
    [
        (99, antes(Ann=2, Bob=2, Cy=2), None),
        (1, antes(Ann=2, Bob=2, Cy="1 and is all-in"), None),
        (99, antes(Bob=10), None),
        (99, antes(Ann=2, Bob=2, Cy=1), "wrong-forced-bet"),
        (99, antes(Ann=4, Bob=2, Cy=2), "wrong-forced-bet"),
        (99, antes(Ann=2, Bob=2), "wrong-forced-bet"),
        (99, f"{antes(Ann=2, Bob=2, Cy=2)}; {antes(Cy=2)}", "wrong-forced-bet"),
    ],
)
def test_antes(cy, paid, rule):
    body = "Cy: folds; " * (cy > 1) + "Ann: folds"
    report = audited(body, f"Ann 99, Bob 99, Cy {cy}", posts=f"{paid}; {BLINDS}")
    assert errors(report) == ([rule] if rule else [])


def test_a_wrong_ante_that_was_paid_out_is_one_fault():
    body = """Cy: folds; Ann: folds; Uncalled bet (5) returned to Bob; Bob collected 18 from pot
        summary; Total pot 18 | Rake 0"""
    report = audited(body, posts=f"{antes(Ann=2, Bob=4, Cy=2)}; {BLINDS}")
    assert faults(report) == [("wrong-forced-bet", "Bob: posts the ante 4")]
