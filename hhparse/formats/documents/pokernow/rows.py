"""The rows of a log, as PokerNow wrote them or as a spreadsheet saved them again."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice

HAND_START = "-- starting hand #"
HAND_END = "-- ending hand #"
STACKS = "Player stacks:"

_DELIMITERS = ",;\t|"
_TITLE_LINES = 20
_ENTRY = re.compile(r'-- (?:starting|ending) hand #\d|@ [\w-]{1,40}"" [a-z]')
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
# What the suits become when a spreadsheet takes UTF-8 for a Windows code page.
_GARBLED_SUITS = {"â™£": "♣", "â™¦": "♦", "â™¥": "♥", "â™ ": "♠", "â™": "♠"}
_SPOILT_SUITS = "™\ufe0f"
_NOT_ENTRIES = frozenset({"", "entry", "Entry", "ENTRY"})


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
    title = max(layout.headings - first_line + 1, 0)
    rows = []
    text = "".join(lines)
    as_downloaded = replace(layout, headings=0) == Layout() and not any(
        sign in text for sign in _SPOILT_SUITS
    )
    for number, line in enumerate(lines[title:], first_line + title):
        # Nearly every row is a quoted entry, a time and a number, which needs no CSV parser.
        entry, _, rest = line[1:].rpartition('",')
        if as_downloaded and rest[23:25] == "Z," and line[0] == '"' and line[1] != "'":
            rows.append(Row(number, line, entry.replace('""', '"').strip(), rest[:24], rest[25:]))
        elif (row := _mended(_row(number, line, layout))).entry not in _NOT_ENTRIES:
            rows.append(row)
    return rows


def _row(number: int, line: str, layout: Layout) -> Row:
    """One row a line, so that a stray quote spoils only its own."""
    cells = _cells(line, layout.delimiter)
    entry, at, order = (
        cells[index] if index is not None and index < len(cells) else ""
        for index in (layout.entry, layout.at, layout.order)
    )
    return Row(number, line, entry.strip(), at, order)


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


def _mended(row: Row) -> Row:
    entry = row.entry
    if row.text.startswith("* "):
        # A further line of the one entry that has several, "Game Config Changes".
        entry, row.at, row.order_text = (row.text.rpartition('"')[0] or row.text).strip(), "", ""
    if "â™" in entry:
        for garbled, suit in _GARBLED_SUITS.items():
            entry = entry.replace(garbled, suit)
    # Spreadsheets put an apostrophe before text that could be taken for a formula.
    row.entry = entry[1:] if entry.startswith("'--") else entry.replace("\ufe0f", "")
    return row
