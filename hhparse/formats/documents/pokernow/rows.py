"""The rows of a log, as PokerNow wrote them or as a spreadsheet saved them again."""

import csv
import re
from collections.abc import Iterable, Iterator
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
    order: int | None
    """None where a spreadsheet has rounded it to something like 1.64268E+14."""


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


def rows_in(lines: Iterable[str], layout: Layout, first_line: int = 1) -> Iterator[Row]:
    """Each line is cut into cells by itself, so that a stray quote spoils only its own row."""
    for number, text in enumerate(lines, first_line):
        if text.startswith("* "):
            # A further line of the one entry that has several, "Game Config Changes".
            yield Row(number, text, text.rpartition('"')[0] or text, "", None)
            continue
        cells = [cell.strip() for cell in _cells(text, layout.delimiter)]
        entry, at, order = (
            cells[index] if index is not None and index < len(cells) else ""
            for index in (layout.entry, layout.at, layout.order)
        )
        if entry and number > layout.headings and entry.lower() != "entry":
            yield Row(number, text, _mended(entry), at, _whole_number(order))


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


def _whole_number(text: str) -> int | None:
    digits = text.removesuffix(".00").removesuffix(".0").replace(",", "")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 20 else None


def _mended(entry: str) -> str:
    if "â™" in entry:
        for garbled, suit in _GARBLED_SUITS.items():
            entry = entry.replace(garbled, suit)
    # Spreadsheets put an apostrophe before text that could be taken for a formula.
    return entry[1:] if entry.startswith("'--") else entry.replace("\ufe0f", "")
