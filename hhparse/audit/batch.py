"""The work of one worker: read, audit and render a batch of chunks."""

import gc
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from hhparse.audit.across.trace import Trace, trace_of
from hhparse.audit.verdict import audit_hand
from hhparse.formats.chunk import Chunk
from hhparse.formats.reading import excuse, read_chunk
from hhparse.model.findings import Finding, Severity, Verdict
from hhparse.model.hand import Hand
from hhparse.model.report import Report
from hhparse.rulebook.choice import HouseChoice

_AFTER_A_NAME = ("'s", ", ", " and ", " had ")
_AMOUNT = re.compile(r"( of)? -?[A-Z]{0,2}[^\w\s]?\d(?:[\d.]*\d)?")
_SEVERAL = re.compile(r"(a player(?:'s)?)(?:(?:,| and) \1)+")


@dataclass(frozen=True, slots=True)
class Orders:
    """What every worker is told. It must pickle."""

    house: HouseChoice = field(default_factory=HouseChoice)
    ignored: frozenset[str] = frozenset()
    render: Callable[[Report], str] | None = None


class Brief(NamedTuple):
    """What comes back of one hand. A whole report would cost more to send than to make."""

    chunk: int
    """Which of its batch's chunks held the hand."""
    trace: Trace
    site: str
    time: str
    table: str
    verdict: Verdict
    findings: list[Finding]
    owed: dict[str, int]
    currency: str
    unchecked: list[str]
    unchecked_kinds: list[str]
    """The same without names and amounts, so that they can be counted."""
    text: str


def audit_batch(chunks: list[Chunk], orders: Orders) -> list[Brief]:
    """Each stage runs over the whole batch, which keeps its code in the processor's cache."""
    with _no_cycle_collection():
        hands = [(i, hand) for i, chunk in enumerate(chunks) for hand in read_chunk(chunk)]
        reports = [(index, audit_safely(hand, orders)) for index, hand in hands]
        briefs = []
        for index, report in reports:
            try:
                briefs.append(_brief(index, report, orders))
            except Exception as error:
                refused = audit_hand(_given_up(report.hand, excuse(error)))
                briefs.append(_brief(index, refused, orders))
        del hands, reports
        if not any(f.rule == "unread-line" for brief in briefs for f in brief.findings):
            # What survives is remembered phrases. Only Lark, explaining a line, leaves garbage.
            gc.freeze()
    return briefs


@contextmanager
def _no_cycle_collection() -> Iterator[None]:
    """A batch holds no reference cycles, so searching it for them is wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def audit_safely(hand: Hand, orders: Orders) -> Report:
    """A bug of ours makes this hand unreadable, and costs no other."""
    try:
        return audit_hand(hand, orders.house.for_hand(hand), orders.ignored)
    except Exception as error:
        return audit_hand(_given_up(hand, excuse(error)))


def _given_up(hand: Hand, message: str) -> Hand:
    bare = Hand(hand.file, hand.line, hand.source, hand.site, hand_id=hand.hand_id)
    bare.refusal = Finding("unread-line", Severity.WARNING, hand.line, message)
    return bare


def _brief(index: int, report: Report, orders: Orders) -> Brief:
    hand = report.hand
    house = orders.house.for_hand(hand)
    return Brief(
        index,
        trace_of(report, house),
        hand.site,
        hand.time,
        hand.table,
        report.verdict,
        report.findings,
        report.owed,
        hand.currency,
        report.unchecked,
        report.unchecked and [_kind(text, hand) for text in report.unchecked],
        orders.render(report) if orders.render else "",
    )


def _kind(unchecked: str, hand: Hand) -> str:
    for name in sorted([seat.player for seat in hand.seats], key=len, reverse=True):
        if name in unchecked:
            for after in _AFTER_A_NAME:
                unchecked = unchecked.replace(f" {name}{after}", f" a player{after}")
    return _generalised(unchecked)


@lru_cache(maxsize=1024)
def _generalised(unchecked: str) -> str:
    return _AMOUNT.sub(lambda found: "" if found[1] else " amount", _SEVERAL.sub(r"\1", unchecked))
