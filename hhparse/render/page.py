"""Lay out a teaching page for a terminal or a plain text file."""

import textwrap
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from hhparse.teach.page import Block, Heading, Listing, Page, Paragraph, Rows

PAPER_WIDTH = 78
_WIDEST = 96
_NARROWEST = 20
_INDENT = "  "
_GAP = "  "
_TONES = {"plain": "bold", "good": "bold green", "bad": "bold red", "aside": "bold cyan"}


def show(out: Console, page: Page) -> None:
    for line in _lines(page, min(out.width - 1, _WIDEST)):
        out.print(line, soft_wrap=True)


def plain_text(page: Page) -> str:
    return "".join(f"{line.plain}\n" for line in _lines(page, PAPER_WIDTH))


def printable(text: str) -> str:
    """A name from a file must not be able to steer the terminal."""
    return "".join(c if c.isprintable() or c == "\xa0" else " " for c in text)


def _lines(page: Page, width: int) -> Iterator[Text]:
    before: Block | None = None
    for block in page:
        if before and not (isinstance(before, Heading) and before.level > 1):
            yield Text()
        yield from _block(block, width)
        before = block


def _block(block: Block, width: int) -> Iterator[Text]:
    match block:
        case Heading(text, level):
            lines = _folded(text, width)
            yield from (Text(line, "bold") for line in lines)
            if level == 1:
                yield Text("=" * max(map(cell_len, lines)), "dim")
        case Paragraph(text, label, tone):
            for index, line in enumerate(_folded(f"{label} {text}".strip(), width)):
                styled = Text(line)
                styled.stylize(_TONES[tone], 0, 0 if index else len(label))
                yield styled
        case Listing(lines, verbatim):
            for line in lines:
                hang = " " * (len(line) - len(line.lstrip()) + 4)
                parts = [printable(line)] if verbatim else _folded(line, width - len(_INDENT), hang)
                yield from (Text(f"{_INDENT}{part}".rstrip()) for part in parts)
        case Rows():
            yield from _rows(block, width)


def _folded(text: str, width: int, hang: str = "") -> list[str]:
    return textwrap.wrap(
        printable(text),
        max(width, _NARROWEST),
        subsequent_indent=hang,
        break_long_words=False,
        break_on_hyphens=False,
    ) or [""]


def _rows(block: Rows, width: int) -> Iterator[Text]:
    rows: list[Sequence[str]] = [block.header, *block.rows] if block.header else [*block.rows]
    widths = [
        max(cell_len(printable(cell)) for cell in column) for column in zip(*rows, strict=True)
    ]
    for index, row in enumerate(rows):
        cells = [
            _padded(printable(cell), size, right=block.figures and column > 0)
            for column, (cell, size) in enumerate(zip(row, widths, strict=True))
        ]
        start = _INDENT + "".join(cell + _GAP for cell in cells[:-1])
        first, *rest = _folded(cells[-1], width - cell_len(start))
        yield Text((start + first).rstrip(), "dim" if block.header and not index else "")
        yield from (Text(" " * cell_len(start) + line) for line in rest)


def _padded(cell: str, size: int, right: bool) -> str:
    space = " " * (size - cell_len(cell))
    return space + cell if right else cell + space
