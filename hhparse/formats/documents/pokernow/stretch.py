"""A stretch of a log: the rows from the start of one hand to that of the next."""

from dataclasses import dataclass, field, replace

from hhparse.formats.chunk import Chunk
from hhparse.formats.documents.pokernow.rows import Layout, Row, is_entry, row_of, rows_in
from hhparse.model.sendable import Sendable


@dataclass(slots=True)
class Context(Sendable):
    """What a stretch's chunk needs from the rest of its log."""

    layout: Layout
    newest_first: bool
    lines: list[int] | None = None
    """The line of each row, oldest first, where they may not simply run up or down the text."""
    stakes: dict[str, str] = field(default_factory=dict)
    """The small blind, big blind and ante as printed, for those that the log gives."""
    tournament: bool = False


def rows_of(chunk: Chunk) -> list[Row]:
    """Oldest first."""
    context: Context = chunk.context
    lines = chunk.text.split("\n")
    if context.lines is None:
        rows = list(rows_in(lines, context.layout, chunk.line))
        return rows[::-1] if context.newest_first else rows
    own = (line for line in context.lines if line - chunk.line < len(lines))
    return list(filter(is_entry, (row_of(n, lines[n - chunk.line], context.layout) for n in own)))


def chunk_of(file: str, rows: list[Row], context: Context) -> Chunk:
    """Any line among these rows that is not one of them is left blank."""
    numbers = [row.line for row in rows]
    first = min(numbers)
    lines = [""] * (max(numbers) - first + 2)
    for row in rows:
        lines[row.line - first] = row.text
    return Chunk("pokernow", file, first, "\n".join(lines), context=replace(context, lines=numbers))
