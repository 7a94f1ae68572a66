"""Gather a log's rows into hands, whichever way they are sorted."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, compress, count, islice, pairwise, repeat

from hhparse.formats.chunk import Chunk
from hhparse.formats.documents.pokernow.order import in_order
from hhparse.formats.documents.pokernow.rows import (
    HAND_END,
    HAND_START,
    STACKS,
    TITLE_LINES,
    Layout,
    Row,
    Rows,
    is_torn,
    layout_of,
    rows_in,
)
from hhparse.formats.documents.pokernow.settings import Settings, settings_of

# A hand does not state its stakes, and the rows that do may be far from it.
_HANDS_HELD = 1000


@dataclass(slots=True)
class Context:
    layout: Layout
    lines: list[int]
    """The line of each of the hand's rows, oldest first."""
    settings: Settings
    parsed: tuple[str, list[str], Rows] | None = field(default=None, compare=False)
    """The chunk's text with its lines and rows, which saves parsing it again."""

    def __reduce__(self) -> tuple[type["Context"], tuple[Layout, list[int], Settings]]:
        """Another process parses the rows faster than this one could send them."""
        return Context, (self.layout, self.lines, self.settings)

    def lines_and_rows(self, chunk: Chunk) -> tuple[list[str], Rows]:
        if self.parsed and self.parsed[0] == chunk.text:
            return self.parsed[1:]
        text = chunk.text.rstrip("\n")
        rows = rows_in(text, self.layout, chunk.line)
        if rows.lines != self.lines:
            rows = rows[::-1]
        if rows.lines != self.lines:
            by_line = {row.line: row for row in rows}
            rows = Rows.of([by_line[line] for line in self.lines if line in by_line])
        return text.split("\n"), rows


def split(file: str, blocks: Iterable[str]) -> Iterator[Chunk]:
    blocks = iter(blocks)
    start = next(blocks, "")
    layout = layout_of(start.split("\n", TITLE_LINES))
    runs, newest_first = in_order(_rows_by_block(chain([start], blocks), layout))
    stretches = _stretches(runs, newest_first)
    step = -1 if newest_first else 1
    while held := list(islice(stretches, _HANDS_HELD)):
        entries = ["\n".join(stretch.entries) for stretch in held]
        settings = settings_of(entries[::step])[::step]
        for stretch, text, setting in zip(held, entries, settings, strict=True):
            for hand in [stretch] if _is_one_hand(text) else _hands_in(stretch)[::step]:
                yield _chunk(file, hand, Context(layout, hand.lines, setting))


def _rows_by_block(blocks: Iterable[str], layout: Layout) -> Iterator[Rows]:
    line = 1
    for block in blocks:
        whole, _, last = block.rpartition("\n")
        yield rows_in(block if last and not is_torn(last, layout) else whole, layout, line)
        line += block.count("\n")


def _stretches(runs: Iterable[Rows], newest_first: bool) -> Iterator[Rows]:
    """The rows from the start of one hand to that of the next, oldest first."""
    held = Rows.of([])
    for run in runs:
        starts = map(str.startswith, run.entries, repeat(HAND_START))
        cuts = [*compress(count(len(held.lines) + newest_first), starts)]
        held.extend(run)
        for start, end in pairwise([0, *cuts]):
            yield (
                held[end - 1 : start - 1 if start else None : -1]
                if newest_first
                else held[start:end]
            )
        held = held[cuts[-1] :] if cuts else held
    yield held[::-1] if newest_first else held


def _is_one_hand(entries: str) -> bool:
    before, _, after = entries.partition(STACKS)
    dealt_once = not after or (STACKS not in after and HAND_END not in before)
    return dealt_once and entries.startswith(HAND_START)


def _hands_in(stretch: Rows) -> list[Rows]:
    """Several where a hand has lost its first row. None in the lobby before the first hand."""
    hands: list[list[Row]] = [[]]
    dealt = False
    for row in stretch:
        if row.entry.startswith((STACKS, HAND_END)):
            if dealt and row.entry.startswith(STACKS):
                hands.append([])
            dealt = True
        hands[-1].append(row)
    return [Rows.of(rows) for rows in hands if any(map(_is_play, rows))]


def _is_play(row: Row) -> bool:
    return row.entry.startswith((HAND_START, HAND_END, STACKS, "Flop", "Turn", "River")) or (
        row.entry.endswith(('" folds', '" checks'))
    )


def _chunk(file: str, rows: Rows, context: Context) -> Chunk:
    """Any line among the hand's that is not its own is left blank."""
    first = rows.lines[-1]
    if rows.lines == [*range(first + len(rows.lines) - 1, first - 1, -1)]:
        lines = rows.texts[::-1]
    else:
        first = min(rows.lines)
        lines = [""] * (max(rows.lines) - first + 1)
        for line, text in zip(rows.lines, rows.texts, strict=True):
            lines[line - first] = text
    text = "\n".join([*lines, ""])
    context.parsed = text, lines, rows
    return Chunk("pokernow", file, first, text, context=context)
