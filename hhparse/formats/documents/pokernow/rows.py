"""The rows of a log, as PokerNow wrote them or as a spreadsheet saved them again."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress, islice, repeat
from operator import itemgetter
from typing import NamedTuple

HAND_START = "-- starting hand #"
HAND_END = "-- ending hand #"
STACKS = "Player stacks:"

_DELIMITERS = ",;\t|"
TITLE_LINES = 20
_ENTRY = re.compile(r'-- (?:starting|ending) hand #\d|@ [\w-]{1,40}"" [a-z]')
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d")
# What the suits become when a spreadsheet takes UTF-8 for a Windows code page.
_GARBLED_SUITS = {"â™£": "♣", "â™¦": "♦", "â™¥": "♥", "â™ ": "♠", "â™": "♠"}
_NOT_ENTRIES = frozenset({"", "entry", "Entry", "ENTRY"})
# Nearly every row is a quoted entry, a time and a number of fixed widths, and needs no CSV parser.
_UNUSUAL_ROW = re.compile(r"""\n(?!"[^'\n].{42}.*+(?<=",[^,]{23}Z,[^,]{15}))""")
_ENTRY_PART, _TIME_PART, _ORDER_PART = (
    itemgetter(slice(*ends)) for ends in ((1, -42), (-40, -16), (-15, None))
)


@dataclass(frozen=True, slots=True)
class Layout:
    """The delimiter, and the index of each column."""

    delimiter: str = ","
    entry: int = 0
    at: int | None = 1
    order: int | None = 2
    headings: int = 0
    """The line that they are on. Whatever is above it is a title."""

    @property
    def as_downloaded(self) -> bool:
        return (self.delimiter, self.entry, self.at, self.order) == (",", 0, 1, 2)


class Row(NamedTuple):
    line: int
    text: str
    entry: str
    at: str
    order_text: str

    @property
    def order(self) -> int | None:
        return order_in(self.order_text)


@dataclass(slots=True)
class Rows:
    """Some rows, kept as a list for each column, which is far quicker to search, cut and join."""

    lines: list[int]
    texts: list[str]
    entries: list[str]
    times: list[str]
    orders: list[str]

    @classmethod
    def of(cls, rows: Sequence[Row]) -> "Rows":
        return cls(*map(list, zip(*rows, strict=True))) if rows else cls([], [], [], [], [])

    def __iter__(self) -> Iterator[Row]:
        return map(Row, self.lines, self.texts, self.entries, self.times, self.orders)

    def __getitem__(self, part: slice) -> "Rows":
        return Rows(
            self.lines[part],
            self.texts[part],
            self.entries[part],
            self.times[part],
            self.orders[part],
        )

    def extend(self, more: "Rows") -> None:
        self.lines += more.lines
        self.texts += more.texts
        self.entries += more.entries
        self.times += more.times
        self.orders += more.orders


def order_in(text: str) -> int | None:
    """None where a spreadsheet has rounded it to something like 1.64268E+14."""
    if not text.isdecimal():
        text = text.strip().removesuffix(".00").removesuffix(".0").replace(",", "")
    return int(text) if text.isdecimal() and len(text) < 20 else None


def recognises(file: str, start: str) -> bool:
    lines = start[:8000].split("\n")[:TITLE_LINES]
    if any(map(_headings, lines)):
        return True
    return sum(bool(_ENTRY.search(line) and _TIME.search(line)) for line in lines) > 1


def layout_of(lines: Iterable[str]) -> Layout:
    """From the headings, or without them from what comes before the time in a row."""
    lines = list(islice(lines, TITLE_LINES))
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


def rows_in(text: str, layout: Layout, first_line: int) -> Rows:
    """Blank lines, the headings and any title above them give no row."""
    title = max(layout.headings - first_line + 1, 0)
    lines = text.split("\n")
    numbers = range(first_line, first_line + len(lines))
    if not layout.as_downloaded or "™" in text or "\ufe0f" in text:
        found = map(_row, numbers[title:], lines[title:], repeat(layout))
        return Rows.of([row for row in found if row.entry not in _NOT_ENTRIES])

    unquoted = map(str.replace, map(_ENTRY_PART, lines), repeat('""'), repeat('"'))
    columns = entries, times, orders = (
        [*map(str.strip, unquoted)],
        [*map(_TIME_PART, lines)],
        [*map(_ORDER_PART, lines)],
    )
    kept = [False] * title + [True] * len(lines)
    index = after = 0
    for unusual in _UNUSUAL_ROW.finditer("\n" + text):
        index, after = index + text.count("\n", after, unusual.start()), unusual.start()
        _, _, entries[index], times[index], orders[index] = _row(0, lines[index], layout)
        kept[index] &= entries[index] not in _NOT_ENTRIES
    if all(kept):
        return Rows([*numbers], lines, *columns)
    return Rows([*compress(numbers, kept)], *([*compress(c, kept)] for c in (lines, *columns)))


def _row(number: int, line: str, layout: Layout) -> Row:
    """One row a line, so that a stray quote spoils only its own."""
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


def _mended(entry: str) -> str:
    entry = entry.strip()
    if "â™" in entry:
        for garbled, suit in _GARBLED_SUITS.items():
            entry = entry.replace(garbled, suit)
    # Spreadsheets put an apostrophe before text that could be taken for a formula.
    return entry[1:] if entry.startswith("'--") else entry.replace("\ufe0f", "")
