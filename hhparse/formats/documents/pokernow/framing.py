"""Gather a log's rows into hands, whichever way they are sorted."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, groupby, islice, pairwise
from operator import attrgetter, lt

from hhparse.formats.chunk import Chunk
from hhparse.formats.documents.pokernow.rows import (
    HAND_END,
    HAND_START,
    STACKS,
    Layout,
    Row,
    is_torn,
    layout_of,
    rows_in,
)
from hhparse.formats.documents.pokernow.settings import Settings, settings_of

_SAMPLE_ROWS = 400
# A hand does not state its stakes, and the rows that do may be far from it.
_HANDS_HELD = 1000

_LANDMARKS = HAND_START, STACKS, HAND_END
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(slots=True)
class Context:
    layout: Layout
    lines: tuple[int, ...]
    """The line of each of the hand's rows, oldest first."""
    settings: Settings
    parsed: tuple[str, list[str], list[Row]] | None = field(default=None, compare=False)
    """The chunk's text with its lines and rows, which saves parsing it again."""

    def __reduce__(self) -> tuple[type["Context"], tuple[Layout, tuple[int, ...], Settings]]:
        """Another process parses the rows faster than this one could send them."""
        return Context, (self.layout, self.lines, self.settings)

    def lines_and_rows(self, chunk: Chunk) -> tuple[list[str], list[Row]]:
        if self.parsed and self.parsed[0] == chunk.text:
            return self.parsed[1:]
        source = chunk.text.rstrip("\n").split("\n")
        by_line = {row.line: row for row in rows_in(source, self.layout, chunk.line)}
        return source, [by_line[line] for line in self.lines if line in by_line]


def split(file: str, blocks: Iterable[str]) -> Iterator[Chunk]:
    blocks = iter(blocks)
    start = next(blocks, "")
    layout = layout_of(start.split("\n"))
    rows = _rows(chain([start], blocks), layout)
    sample = list(islice(rows, _SAMPLE_ROWS))
    rows = chain(sample, rows)
    newest_first = _is_newest_first(sample)
    if _is_shuffled(sample):
        newest_first = True
        rows = iter(sorted(rows, key=lambda row: row.order or 0, reverse=True))
    elif _has_ties_backwards(sample, newest_first):
        rows = _untied(rows, newest_first)
    stretches = _stretches(rows, newest_first)
    step = -1 if newest_first else 1
    while held := list(islice(stretches, _HANDS_HELD)):
        settings = settings_of(held[::step])[::step]
        for stretch, setting in zip(held, settings, strict=True):
            for hand in _hands_in(stretch)[::step]:
                lines = tuple([row.line for row in hand])
                yield _chunk(file, hand, Context(layout, lines, setting))


def _rows(blocks: Iterable[str], layout: Layout) -> Iterator[Row]:
    return chain.from_iterable(_rows_by_block(blocks, layout))


def _rows_by_block(blocks: Iterable[str], layout: Layout) -> Iterator[list[Row]]:
    line = 1
    for block in blocks:
        lines = block.split("\n")
        if not lines[-1] or is_torn(lines[-1], layout):
            lines.pop()
        yield rows_in(lines, layout, line)
        line += block.count("\n")


def _is_newest_first(rows: list[Row]) -> bool:
    """By the times, or by the entries where a spreadsheet has spoilt those."""
    times = [row.at for row in rows if _ISO_DATE.match(row.at)]
    if len(set(times)) > 1:
        return _rises(times[::-1]) >= _rises(times)
    steps = _steps(rows)
    return steps.count(2) >= steps.count(1)


def _rises(times: list[int] | list[str]) -> int:
    return sum(map(lt, times, times[1:]))


def _steps(rows: list[Row]) -> list[int]:
    """From each of a hand's three landmarks to the next: 1 forwards in time, and 2 backwards."""
    entries = [row.entry for row in rows if row.entry.startswith(_LANDMARKS)]
    marks = [i for entry in entries for i, mark in enumerate(_LANDMARKS) if entry.startswith(mark)]
    return [(b - a) % 3 for a, b in pairwise(marks)]


def _is_shuffled(rows: list[Row]) -> bool:
    """Sorted by entry, say. Only then does the whole log have to be held to put it in order."""
    times = [order // 100 for row in rows if (order := row.order) is not None]
    rises, falls = _rises(times), _rises(times[::-1])
    steps = _steps(rows)
    bunched = 2 * steps.count(0) > len(steps) if steps else len(rows) == _SAMPLE_ROWS
    return bool(times) and (bunched or min(rises, falls) > max(len(times) // 5, 2))


def _untied(rows: Iterable[Row], newest_first: bool) -> Iterator[Row]:
    """Sorting by time leaves the rows of one millisecond in their old order."""
    for _, same in groupby(rows, attrgetter("at")):
        while tied := list(islice(same, _SAMPLE_ROWS)):
            if tied[0].at and all(row.order for row in tied):
                tied.sort(key=attrgetter("order"), reverse=newest_first)
            yield from tied


def _has_ties_backwards(rows: list[Row], newest_first: bool) -> bool:
    ties = ((a.order, b.order) for a, b in pairwise(rows) if a.at == b.at)
    return any(a and b and a != b and (a > b) != newest_first for a, b in ties)


def _stretches(rows: Iterable[Row], newest_first: bool) -> Iterator[list[Row]]:
    """The rows from the start of one hand to that of the next, oldest first."""
    held: list[Row] = []
    for row in rows:
        if not row.entry.startswith(HAND_START):
            held.append(row)
        elif newest_first:
            yield [row, *reversed(held)]
            held = []
        else:
            yield held
            held = [row]
    yield held[::-1] if newest_first else held


def _hands_in(stretch: list[Row]) -> list[list[Row]]:
    """One, unless a hand has lost its first row. None in the lobby before the first hand."""
    entries = "\n".join([row.entry for row in stretch])
    stacks = entries.find(STACKS)
    dealt_once = stacks == entries.rfind(STACKS) and HAND_END not in entries[: max(stacks, 0)]
    if dealt_once and entries.startswith(HAND_START):
        return [stretch]
    hands: list[list[Row]] = [[]]
    dealt = False
    for row in stretch:
        if row.entry.startswith((STACKS, HAND_END)):
            if dealt and row.entry.startswith(STACKS):
                hands.append([])
            dealt = True
        hands[-1].append(row)
    return [rows for rows in hands if any(map(_is_play, rows))]


def _is_play(row: Row) -> bool:
    return row.entry.startswith((HAND_START, HAND_END, STACKS, "Flop", "Turn", "River")) or (
        row.entry.endswith(('" folds', '" checks'))
    )


def _chunk(file: str, rows: list[Row], context: Context) -> Chunk:
    """Any line among the hand's that is not its own is left blank."""
    first = min(context.lines)
    lines = [""] * (max(context.lines) - first + 1)
    for row in rows:
        lines[row.line - first] = row.text
    text = "\n".join(lines) + "\n"
    context.parsed = text, lines, rows
    return Chunk("pokernow", file, first, text, context=context)
