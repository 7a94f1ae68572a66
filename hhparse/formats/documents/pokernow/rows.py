"""The rows of a log, as PokerNow wrote them or as a spreadsheet saved them again."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, repeat
from typing import NamedTuple

HAND_START = "-- starting hand #"
HAND_END = "-- ending hand #"
STACKS = "Player stacks:"

_DELIMITERS = ",;\t|"
_TITLE_LINES = 20
_ENTRY = re.compile(r'-- (?:starting|ending) hand #\d|@ [\w-]{1,40}"" [a-z]')
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
# What the suits become when a spreadsheet takes UTF-8 for a Windows code page.
_GARBLED_SUITS = {"â™£": "♣", "â™¦": "♦", "â™¥": "♥", "â™ ": "♠", "â™": "♠"}
_NOT_ENTRIES = frozenset({"", "entry", "Entry", "ENTRY"})
# As downloaded, a row is a quoted entry and then a time and a number that take 40 characters.
# That needs no CSV parser.
_AS_DOWNLOADED = ",", 0, 1, 2
_ENTRY_PART, _CLOSING_PART, STAMP_PART = slice(1, -42), slice(-42, -40), slice(-40, None)


class Layout(NamedTuple):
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
        return order_in(self.order_text)


def order_in(text: str) -> int | None:
    """None where a spreadsheet has rounded it to something like 1.64268E+14."""
    if not text.isdecimal():
        text = text.strip().removesuffix(".00").removesuffix(".0").replace(",", "")
    return int(text) if text.isdecimal() and len(text) < 20 else None


def recognises(file: str, start: str) -> bool:
    lines = start[:8000].split("\n")[:_TITLE_LINES]
    if any(map(_headings, lines)):
        return True
    return sum(bool(_ENTRY.search(line) and _TIME.search(line)) for line in lines) > 1


def layout_of(start: str) -> Layout:
    """From the headings, or without them from what comes before the time in a row."""
    lines = start.split("\n", _TITLE_LINES)[:_TITLE_LINES]
    for number, line in enumerate(lines, 1):
        if layout := _headings(line):
            return layout._replace(headings=number)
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


def rows_in(lines: list[str], layout: Layout, first_line: int) -> Iterator[Row]:
    """Blank lines and headings give no row."""
    return filter(is_entry, map(row_of, count(first_line), lines, repeat(layout)))


def is_entry(row: Row) -> bool:
    return row.entry not in _NOT_ENTRIES


def is_start(line: str, layout: Layout) -> bool:
    if layout.entry == 0 and line.startswith(HAND_START, 1) and line[0] == '"':
        return True
    return row_of(0, line, layout).entry.startswith(HAND_START)


def downloaded_entries(lines: list[str], layout: Layout) -> str:
    """One a line. Empty unless every line is a row just as PokerNow writes it."""
    entries = [
        line[_ENTRY_PART] for line in lines if line[_CLOSING_PART] == '",' and line[0] == '"'
    ]
    text = "\n".join(entries)
    if len(entries) < len(lines) or layout[:4] != _AS_DOWNLOADED or _needs_mending(text):
        return ""
    return text.replace('""', '"')


def row_of(number: int, line: str, layout: Layout) -> Row:
    """One row a line, so that a stray quote spoils only its own."""
    if line[_CLOSING_PART] == '",' and line[0] == '"' and layout[:4] == _AS_DOWNLOADED:
        at, _, order = line[STAMP_PART].partition(",")
        entry = line[_ENTRY_PART].replace('""', '"').strip()
        return Row(number, line, _mended(entry) if _needs_mending(entry) else entry, at, order)
    if line.startswith("* "):
        # A further line of the one entry that has several, "Game Config Changes".
        return Row(number, line, _mended(line.rpartition('"')[0] or line), "", "")
    cells = _cells(line, layout.delimiter)
    entry, at, order = (
        cells[index] if index is not None and index < len(cells) else ""
        for index in (layout.entry, layout.at, layout.order)
    )
    return Row(number, line, _mended(entry), at, order)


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


def _needs_mending(entries: str) -> bool:
    return "™" in entries or "\ufe0f" in entries or "'--" in entries


def _mended(entry: str) -> str:
    entry = entry.strip()
    if "â™" in entry:
        for garbled, suit in _GARBLED_SUITS.items():
            entry = entry.replace(garbled, suit)
    # Spreadsheets put an apostrophe before text that could be taken for a formula.
    return entry[1:] if entry.startswith("'--") else entry.replace("\ufe0f", "")
