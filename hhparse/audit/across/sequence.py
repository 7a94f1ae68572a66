"""Run the checks across hands over a stream of hands, in flat memory."""

from bisect import bisect_left, insort
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from operator import itemgetter
from typing import Generic, TypeVar

from hhparse.audit.across.duplicates import SeenHands
from hhparse.audit.across.succession import check_succession
from hhparse.audit.across.trace import Sitting, Trace, trace_of
from hhparse.model.findings import Finding
from hhparse.model.report import Report
from hhparse.rulebook.choice import HouseChoice

WINDOW = 500
"""How far ahead or behind in the input a table's previous hand may be."""

Item = TypeVar("Item")
_order = itemgetter(0)


class Across(Generic[Item]):
    """Holds each hand back for a while, since a file may give the newest hand first."""

    def __init__(self) -> None:
        self._seen = SeenHands()
        self._waiting: deque[tuple[Item, Sitting | None, list[Finding]]] = deque()
        self._remembered: deque[Sitting] = deque()
        self._tables: dict[tuple[str, str | None, str], list[Sitting]] = {}

    def close(self) -> None:
        self._seen.close()

    def add(self, item: Item, trace: Trace) -> tuple[Item, list[Finding]] | None:
        """Takes a hand, and gives back the oldest, with its findings, once the window is full."""
        duplicate = self._seen.check(trace) if trace.identity else None
        sitting = None if duplicate else trace.sitting
        if sitting:
            insort(self._tables.setdefault(sitting.table, []), sitting, key=_order)
        self._waiting.append((item, sitting, [duplicate] if duplicate else []))
        return self._release() if len(self._waiting) > WINDOW else None

    def rest(self) -> Iterator[tuple[Item, list[Finding]]]:
        while self._waiting:
            yield self._release()

    def _release(self) -> tuple[Item, list[Finding]]:
        item, sitting, findings = self._waiting.popleft()
        if sitting:
            table = self._tables[sitting.table]
            if index := bisect_left(table, sitting.order, key=_order):
                findings = check_succession(table[index - 1], sitting)
            self._remembered.append(sitting)
            if len(self._remembered) > WINDOW:
                self._forget(self._remembered.popleft())
        return item, findings

    def _forget(self, sitting: Sitting) -> None:
        table = self._tables[sitting.table]
        del table[bisect_left(table, sitting.order, key=_order)]
        if not table:
            del self._tables[sitting.table]


def across_hands(
    reports: Iterable[Report], house: HouseChoice | None = None, ignored: Collection[str] = ()
) -> Iterator[Report]:
    """The same reports in the same order, each with what the other hands show about it added."""
    house = house or HouseChoice()
    with closing(Across[Report]()) as across:
        for report in reports:
            if ready := across.add(report, trace_of(report, house.for_hand(report.hand))):
                yield _amended(*ready, ignored)
        for ready in across.rest():
            yield _amended(*ready, ignored)


def _amended(report: Report, findings: list[Finding], ignored: Collection[str]) -> Report:
    report.findings = [*report.findings, *(f for f in findings if f.rule not in ignored)]
    return report
