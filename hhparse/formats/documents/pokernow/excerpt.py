"""One hand's part of a log, as text that the grammar can read."""

import re

from hhparse.formats.chunk import Chunk
from hhparse.formats.documents.pokernow.rows import (
    STACKS,
    Row,
    downloaded_entries,
    order_in,
    row_of,
)
from hhparse.formats.documents.pokernow.stretch import Context, rows_of

_STACKS_LINE = re.compile(f"\n({STACKS}.*)")
_BETWEEN_SEATS = re.compile(r' \| (?<=[0-9]\) \| )(?=#[0-9]{1,2} ")')


class Excerpt:
    __slots__ = ("chunk", "context", "downloaded", "lines", "origins", "source", "stacks", "text")

    def __init__(self, chunk: Chunk) -> None:
        context: Context = chunk.context
        self.chunk, self.context = chunk, context
        self.source = source = chunk.text.rstrip("\n").split("\n")
        self.downloaded = context.lines is None and context.newest_first
        if self.downloaded and (text := downloaded_entries(source[::-1], context.layout)):
            lines = [*range(chunk.line + len(source) - 1, chunk.line - 1, -1)]
        else:
            rows, self.downloaded = rows_of(chunk), False
            lines, text = [row.line for row in rows], "\n".join([row.entry for row in rows])
        self.lines = lines
        """Of each row, oldest first."""
        self.text, self.origins = text, lines
        """The entries with a line for each seat, and the file's line that each came from."""
        self.stacks = ""
        if found := _STACKS_LINE.search(text):
            self.stacks, (start, end) = found[1].rstrip(), found.span(1)
            seats, more = _BETWEEN_SEATS.subn("\n", self.stacks)
            self.text = f"{text[:start]}{seats}{text[end:]}"
            index = text.count("\n", 0, start)
            self.origins = lines[:index] + [lines[index]] * more + lines[index:]

    def row(self, line: int) -> Row:
        return row_of(line, self.source[line - self.chunk.line], self.context.layout)

    def order(self, line: int) -> int | None:
        if self.downloaded:
            return order_in(self.source[line - self.chunk.line].rpartition(",")[2])
        return self.row(line).order
