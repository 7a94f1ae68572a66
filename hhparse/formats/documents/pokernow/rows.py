"""The rows of a log, as PokerNow wrote them or as a spreadsheet saved them again."""

import csv
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, islice
from operator import itemgetter

HAND_START = "-- starting hand #"
HAND_END = "-- ending hand #"
STACKS = "Player stacks:"

_DELIMITERS = ",;\t|"
_TITLE_LINES = 20
_ENTRY = re.compile(r'-- (?:starting|ending) hand #\d|@ [\w-]{1,40}"" [a-z]')
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
# What the suits become when a spreadsheet takes UTF-8 for a Windows code page.
_GARBLED_SUITS = {"â™£": "♣", "â™¦": "♦", "â™¥": "♥", "â™ ": "♠", "â™": "♠"}


@dataclass(frozen=True, slots=True)
class Layout:
    """The delimiter, and the index of each column."""

    delimiter: str = ","
    entry: int = 0
    at: int | None = 1
    order: int | None = 2
    headings: int = 0
    """The line that they are on. Whatever is above it is a title."""


@dataclass(slots=True)
class Row:
    line: int
    text: str
    entry: str
    at: str
    order_text: str

    @property
    def order(self) -> int | None:
        """None where a spreadsheet has rounded it to something like 1.64268E+14."""
        text = self.order_text
        if not text.isdecimal():
            text = text.strip().removesuffix(".00").removesuffix(".0").replace(",", "")
        return int(text) if text.isdecimal() and len(text) < 20 else None


def recognises(file: str, start: str) -> bool:
    lines = start[:8000].split("\n")[:_TITLE_LINES]
    if any(map(_headings, lines)):
        return True
    return sum(bool(_ENTRY.search(line) and _TIME.search(line)) for line in lines) > 1


def layout_of(lines: Iterable[str]) -> Layout:
    """From the headings, or without them from what comes before the time in a row."""
    lines = list(islice(lines, _TITLE_LINES))
    for number, line in enumerate(lines, 1):
        if layout := _headings(line):
            return replace(layout, headings=number)
    for line in lines:
        if found := re.search(rf'([{_DELIMITERS}]) ?"?{_TIME.pattern}', line):
            return Layout(found[1])
    return Layout()


def _headings(line: str) -> Layout | None:
    if "entry" not in line.lower():
        return None
    for delimiter in _DELIMITERS:
        names = [cell.strip().lower() for cell in _cells(line, delimiter)]
        if "entry" in names and ("at" in names or "order" in names):
            at, order = (names.index(name) if name in names else None for name in ("at", "order"))
            return Layout(delimiter, names.index("entry"), at, order)
    return None


def rows_in(lines: list[str], layout: Layout, first_line: int) -> list[Row]:
    """Blank lines, the headings and any title above them give no row."""
    # Every row is padded with empty cells, of which the last stands for a missing column.
    columns = [-1 if index is None else index for index in (layout.entry, layout.at, layout.order)]
    pick, padding = itemgetter(*columns), [""] * (max(columns) + 1)
    rows = []
    for number, text, cells in zip(count(first_line), lines, _table(lines, layout.delimiter)):
        entry, at, order = pick(cells + padding)
        if text[:2] == "* ":
            # A further line of the one entry that has several, "Game Config Changes".
            entry, at, order = text.rpartition('"')[0] or text, "", ""
        entry = entry.strip()
        if entry and number > layout.headings and (len(entry) != 5 or entry.lower() != "entry"):
            if not entry.isascii() or entry[0] == "'":
                entry = _mended(entry)
            rows.append(Row(number, text, entry, at, order))
    return rows


def _table(lines: list[str], delimiter: str) -> list[list[str]]:
    """One row a line, so that a stray quote spoils only its own."""
    with suppress(csv.Error):
        table = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
        if len(table) == len(lines):
            return table
    return [_cells(line, delimiter) for line in lines]


def is_torn(line: str, layout: Layout) -> bool:
    """Whether a last line with no line ending may stop inside its entry."""
    cells = _cells(line, layout.delimiter)
    is_last_column = layout.entry > max(layout.at or 0, layout.order or 0)
    return len(cells) <= layout.entry + (not is_last_column)


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader((line,), delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return [line]


def _mended(entry: str) -> str:
    if "â™" in entry:
        for garbled, suit in _GARBLED_SUITS.items():
            entry = entry.replace(garbled, suit)
    # Spreadsheets put an apostrophe before text that could be taken for a formula.
    return entry[1:] if entry.startswith("'--") else entry.replace("\ufe0f", "")
