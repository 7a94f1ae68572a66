"""Hands dealt by PokerKit are clean and pay the same; a fault planted in one is caught."""

import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from hhparse.formats.chunk import Chunk
from hhparse.model.money import UNIT
from tests.dealer import CHIP, GAMES, deal
from tests.mutation import digit_in_front, last_digit_up, mutate_amounts
from tests.support import audit_one, errors

seeds = st.integers(0, 2**32)
few = settings(max_examples=20)


def where(lines, pattern):
    return [index for index, line in enumerate(lines) if re.search(pattern, line)]


def audited(lines):
    return audit_one("\n".join(lines) + "\n")


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=40)
@given(seed=seeds)
def test_a_legal_hand_is_clean_and_pays_what_pokerkit_pays(game, seed):
    dealt = deal(seed, game)
    report = audit_one(dealt.text)
    assert (report.verdict, report.findings) == ("clean", [])
    assert report.net == {name: chips * UNIT for name, chips in dealt.net.items()}
    assert sum(report.net.values()) == 0
    assert sum(pot.amount for pot in report.pots) == sum(report.put_in.values())


@pytest.mark.parametrize("change", [digit_in_front, last_digit_up])
@settings(max_examples=10)
@given(seed=seeds)
def test_any_changed_amount_is_caught(change, seed):
    # Not fixed limit, whose header leaves the small blind unstated.
    text = deal(seed, ["Hold'em No Limit", "Omaha Pot Limit"][seed % 2]).text
    tally = mutate_amounts([Chunk("pokerstars", "dealt.txt", 1, text)], change)
    assert tally.tried >= 4
    assert tally.missed == []


@few
@given(seed=seeds, data=st.data())
def test_a_hand_cut_anywhere_before_its_total_is_incomplete(seed, data):
    text = deal(seed).text
    cut = data.draw(st.integers(text.index("\n") + 1, text.index("| Rake")))
    assert audit_one(text[:cut]).verdict == "incomplete"


def pay_a_loser(lines):
    """Returns what the rightful winner is then owed."""
    (award,) = (
        where(lines, " collected ") if len(where(lines, " collected ")) == 1 else assume(False)
    )
    winner, amount = re.match(r"(.*) collected (\d+)", lines[award]).groups()
    losers = [lines[i].split(":")[0] for i in where(lines, ": shows")]
    assume(losers)
    loser = next(name for name in losers if name != winner)
    lines[award] = lines[award].replace(winner, loser)
    return {winner: int(amount) * UNIT, loser: -int(amount) * UNIT}


def misstate_a_raise(lines):
    index = (where(lines, ": raises") or assume(False))[0]
    lines[index] = lines[index].replace("raises ", "raises 1")
    return "raise-misstated"


def misprint_a_call(lines):
    index = (where(lines, r": calls \d+$") or assume(False))[0]
    lines[index] = re.sub(r"\d+$", lambda amount: str(int(amount[0]) - CHIP), lines[index])
    return "wrong-call-amount"


def swap_two_actions(lines):
    checks = where(lines, ": checks")
    index = ([i for i in checks if i + 1 in checks] or assume(False))[0]
    lines[index : index + 2] = lines[index + 1], lines[index]
    return "out-of-turn"


def drop_the_last_check(lines):
    cards = where(lines, r"\* (FLOP|TURN|RIVER)")
    del lines[([i for i in where(lines, ": checks") if i + 1 in cards] or assume(False))[0]]
    return "round-unfinished"


def act_after_folding(lines):
    folds, flop = where(lines, ": folds"), where(lines, r"\* FLOP")
    assume(folds and flop and folds[0] < flop[0])
    lines.insert(flop[0] + 1, lines[folds[0]].replace("folds", "checks"))
    return "not-in-hand"


def check_instead_of_calling(lines):
    index = (where(lines, r": calls \d+$") or assume(False))[0]
    lines[index] = re.sub(r"calls \d+", "checks", lines[index])
    return "check-facing-bet"


BETTING_FAULTS = [
    misstate_a_raise,
    misprint_a_call,
    swap_two_actions,
    drop_the_last_check,
    act_after_folding,
    check_instead_of_calling,
]


@pytest.mark.parametrize("plant", BETTING_FAULTS)
@few
@given(seed=seeds)
def test_one_fault_gives_one_finding(plant, seed):
    lines = deal(seed).lines
    rule = plant(lines)
    assert errors(audited(lines)) == [rule]


@few
@given(seed=seeds)
def test_paying_a_loser_says_who_owes_whom(seed):
    lines = deal(seed).lines
    owed = pay_a_loser(lines)
    report = audited(lines)
    assert errors(report) in (["wrong-winner"], ["ineligible-winner"])
    assert report.owed == owed


@pytest.mark.parametrize("plant", BETTING_FAULTS)
@settings(max_examples=8)
@given(seed=seeds)
def test_a_second_independent_fault_still_shows(plant, seed):
    lines = deal(seed).lines
    pay_a_loser(lines)
    rule = plant(lines)
    first, second = errors(audited(lines))
    assert first == rule
    assert second in ("wrong-winner", "ineligible-winner")
