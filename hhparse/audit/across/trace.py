"""The little that the checks across hands need to remember of one hand."""

from typing import NamedTuple
from zlib import crc32

from hhparse.model.claims import CashOut, Notice, SideDeal
from hhparse.model.events import Cancel, Forced, Post
from hhparse.model.findings import Verdict
from hhparse.model.hand import Hand
from hhparse.model.house import House
from hhparse.model.money import UNKNOWN_STACK
from hhparse.model.report import Report

# These formats number their hands from 1 in each game, if they number them at all.
_NUMBERED_BY_GAME = {"phh", "ohh", "pokernow", "typed"}
_MOVES_CHIPS = ("top_up", "seat_change")

Player = tuple[int, str]
"""A seat's number and its player, who has no name at an anonymous table."""


class Sitting(NamedTuple):
    """One hand as a moment in the life of its table."""

    order: tuple[str, int, str]
    """Sorts the hands of one table by time, and those of one second by id."""
    table: tuple[str, str | None, str]
    before: dict[Player, int]
    after: dict[Player, int]
    """Empty when the hand was not settled by the rules."""
    lines: dict[int, tuple[int, str]]
    """By seat: the line that gives its stack, and the name on it."""
    dealt: list[int]
    excused: list[str]
    """Who bought chips, came, left, or dealt with the house."""
    button: int | None
    button_line: int
    big_blind: int | None
    button_moves: str
    full_blind: int
    currency: str


class Trace(NamedTuple):
    file: str
    line: int
    hand_id: str
    identity: str
    """The same for two records of one hand; empty where that cannot be told."""
    text_sum: int
    result_sum: int
    hero: str
    sitting: Sitting | None


def trace_of(report: Report, house: House) -> Trace:
    hand = report.hand
    text_sum = _text_sum(hand)
    result_sum = hash(frozenset(report.net.values())) if report.net else 0
    sitting = (
        _sitting(report, house) if hand.table and not hand.fast_fold and report.put_in else None
    )
    identity = _identity(hand, text_sum)
    return Trace(
        hand.file, hand.line, hand.hand_id, identity, text_sum, result_sum, hand.hero or "", sitting
    )


def _identity(hand: Hand, text_sum: int) -> str:
    if hand.site not in _NUMBERED_BY_GAME:
        return hand.hand_id and f"{hand.site} {hand.hand_id}"
    if hand.refusal or hand.conventions.live:
        return ""
    when = hand.time if hand.hand_id and hand.time else text_sum
    return f"{hand.site} {hand.hand_id} {hand.table} {when}"


def _text_sum(hand: Hand) -> int:
    """Spacing does not count, nor does a title or an e-mail's footer after the hand."""
    lines = hand.source
    if hand.claims and hand.ended and not hand.unread:
        last = max(hand.claims[-1].line, hand.events[-1].line if hand.events else 0)
        lines = lines[: last - hand.line + 1] if hand.site not in _NUMBERED_BY_GAME else lines
    return crc32("".join(lines).encode("utf-8", "replace").translate(None, b" \t"))


def _sitting(report: Report, house: House) -> Sitting:
    hand, net, put_in = report.hand, report.net, report.put_in
    named = not hand.conventions.anonymous
    before, after, lines, dealt = {}, {}, {}, []
    big_blind_name, big_blind = _big_blind(hand), None
    for seat in hand.seats:
        name, number, stack = seat.player, seat.number, seat.stack
        if name in put_in:
            dealt.append(number)
            if name == big_blind_name:
                big_blind = number
        if stack != UNKNOWN_STACK:
            player = number, name if named else ""
            before[player] = stack
            after[player] = stack + net.get(name, 0)
            lines[number] = seat.line, name
    excused = [
        claim.player
        for claim in hand.claims
        if type(claim) in _OUTSIDE_THE_POT and getattr(claim, "kind", "top_up") in _MOVES_CHIPS
    ]
    settled = report.verdict is Verdict.CLEAN and type(hand.events[-1]) is not Cancel
    return Sitting(
        (hand.time, len(hand.hand_id), hand.hand_id),
        (hand.site, hand.tournament, hand.table),
        before,
        after if settled else {},
        lines,
        dealt,
        excused,
        hand.button,
        hand.button_line or hand.line,
        big_blind,
        house.button_moves,
        hand.stakes.big_blind or 0,
        hand.currency,
    )


_OUTSIDE_THE_POT = {Notice, CashOut, SideDeal}


def _big_blind(hand: Hand) -> str | None:
    for event in hand.events:
        if type(event) is Post and event.kind is Forced.BIG_BLIND:
            return event.player
    return None
