"""Tell which way a log's rows run, and mend an order that a spreadsheet has upset."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, compress, groupby, islice, pairwise
from operator import attrgetter, eq, lt

from hhparse.formats.documents.pokernow.rows import (
    HAND_END,
    HAND_START,
    STACKS,
    Row,
    Rows,
    order_in,
)

_SAMPLE_ROWS = 400
_LANDMARKS = HAND_START, STACKS, HAND_END
_LANDMARK = re.compile("|".join(_LANDMARKS))
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def in_order(runs: Iterator[Rows]) -> tuple[Iterator[Rows], bool]:
    """The rows in order of time, and whether that is newest first."""
    first = Rows.of([])
    while len(first.lines) < _SAMPLE_ROWS and (run := next(runs, None)):
        first.extend(run)
    runs, sample = chain([first], runs), first[:_SAMPLE_ROWS]
    rows = chain.from_iterable(runs)
    orders, steps = list(map(order_in, sample.orders)), _steps(sample.entries)
    if _is_shuffled(orders, steps):
        return _runs_of(iter(sorted(rows, key=lambda row: row.order or 0, reverse=True))), True
    newest_first = _is_newest_first(sample.times, steps)
    if _has_ties_backwards(sample.times, orders, newest_first):
        return _runs_of(_untied(rows, newest_first)), newest_first
    return runs, newest_first


def _runs_of(rows: Iterator[Row]) -> Iterator[Rows]:
    while run := list(islice(rows, _SAMPLE_ROWS)):
        yield Rows.of(run)


def _is_newest_first(times: list[str], steps: list[int]) -> bool:
    """By the times, or by the entries where a spreadsheet has spoilt those."""
    times = list(filter(_ISO_DATE.match, times))
    if len(set(times)) > 1:
        return _rises(times[::-1]) >= _rises(times)
    return steps.count(2) >= steps.count(1)


def _rises(times: list[int] | list[str]) -> int:
    return sum(map(lt, times, times[1:]))


def _steps(entries: list[str]) -> list[int]:
    """From each of a hand's three landmarks to the next: 1 forwards in time, and 2 backwards."""
    found = filter(None, map(_LANDMARK.match, entries))
    return [(b - a) % 3 for a, b in pairwise(_LANDMARKS.index(each[0]) for each in found)]


def _is_shuffled(orders: list[int | None], steps: list[int]) -> bool:
    """Sorted by entry, say. Only then does the whole log have to be held to put it in order."""
    times = [order // 100 for order in orders if order is not None]
    rises, falls = _rises(times), _rises(times[::-1])
    bunched = 2 * steps.count(0) > len(steps) if steps else len(orders) == _SAMPLE_ROWS
    return bool(times) and (bunched or min(rises, falls) > max(len(times) // 5, 2))


def _untied(rows: Iterable[Row], newest_first: bool) -> Iterator[Row]:
    """Sorting by time leaves the rows of one millisecond in their old order."""
    for _, same in groupby(rows, attrgetter("at")):
        while tied := list(islice(same, _SAMPLE_ROWS)):
            if tied[0].at and all(row.order for row in tied):
                tied.sort(key=attrgetter("order"), reverse=newest_first)
            yield from tied


def _has_ties_backwards(times: list[str], orders: list[int | None], newest_first: bool) -> bool:
    ties = compress(pairwise(orders), map(eq, times, times[1:]))
    return any(a and b and a != b and (a > b) != newest_first for a, b in ties)
