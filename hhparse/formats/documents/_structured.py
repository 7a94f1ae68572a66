"""Typed values out of a parsed TOML or JSON table, with the line of whatever is wrong."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from hhparse.formats.printable import printable
from hhparse.model.cards import Card
from hhparse.model.findings import Finding, Severity
from hhparse.model.money import MAX_DIGITS, PLACES

MAX_DEPTH = 32

_NUMBER = re.compile(r"-?[0-9]{1,40}(?:\.[0-9]{1,40})?")
_CARD = re.compile(r"(10|[2-9TJQKA?X])([CDHS?X])", re.IGNORECASE)
_SMALLEST = Decimal(1).scaleb(-PLACES)
# Programs that count in binary floating point write 0.3 as 0.30000000000000004.
_FLOAT_NOISE = Decimal("1e-7")


class Unreadable(Exception):
    def __init__(self, line: int, message: str, column: int | None = None) -> None:
        super().__init__(message)
        self.finding = Finding("unread-line", Severity.WARNING, line, message, column=column)


class Fields(dict[str, Any]):
    """A table that knows its own line and those of its keys. A null counts as absent."""

    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]

    def line_of(self, key: str) -> int:
        return self.lines.get(key, self.line)

    def wrong(self, key: str, expected: str) -> Unreadable:
        if self.get(key) is None:
            return Unreadable(self.line_of(key), f"`{key}` is missing: expected {expected}")
        message = f"expected {expected} for `{key}`, but found {quoted(self[key])}"
        return Unreadable(self.line_of(key), message)

    def text(self, key: str) -> str:
        value = self.get(key)
        if isinstance(value, list | dict):
            raise self.wrong(key, "text")
        return "" if value is None else printable(str(value))

    def whole(self, key: str) -> int | None:
        value = self.get(key)
        if value is None or value == "":
            return None
        if (number := whole_number(value)) is None:
            raise self.wrong(key, "a whole number")
        return number

    def amount(self, key: str, signed: bool = False) -> int | None:
        value = self.get(key)
        return None if value is None else amount_of(value, key, self.line_of(key), signed)

    def needed_amount(self, key: str) -> int:
        if (amount := self.amount(key)) is None:
            raise self.wrong(key, "an amount")
        return amount

    def flag(self, key: str) -> bool:
        value = self.get(key)
        if value not in (None, True, False):
            raise self.wrong(key, "true or false")
        return bool(value)

    def array(self, key: str, needed: bool = False) -> list[Any]:
        value = self.get(key)
        if isinstance(value, list):
            return value
        if needed or value not in (None, ""):
            raise self.wrong(key, "a list")
        return []

    def tables(self, key: str, needed: bool = False) -> "list[Fields]":
        items = self.array(key, needed)
        if not all(isinstance(item, Fields) for item in items):
            raise self.wrong(key, "a list of objects")
        return items


def quoted(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, int) and abs(value) > 10**40:
        return "a huge number"
    return f"`{printable(str(value))[:60]}`"


def whole_number(value: object) -> int | None:
    number = _decimal(value)
    if number is None or number.adjusted() > 9 or number < 0 or number != int(number):
        return None
    return int(number)


def amount_of(value: object, key: str, line: int, signed: bool = False) -> int:
    number = _decimal(value)
    if number is None or (number < 0 and not signed):
        expected = "an amount" if number is None else "an amount of zero or more"
        raise Unreadable(line, f"expected {expected} in `{key}`, but found {quoted(value)}")
    if number and number.adjusted() >= MAX_DIGITS:
        raise Unreadable(line, f"an amount in `{key}` has more than {MAX_DIGITS} digits")
    rounded = number.quantize(_SMALLEST)
    if abs(rounded - number) > _FLOAT_NOISE:
        raise Unreadable(line, f"{quoted(value)} in `{key}` has more than {PLACES} decimal places")
    return int(rounded.scaleb(PLACES))


def _decimal(value: object) -> Decimal | None:
    if type(value) is int or (isinstance(value, str) and _NUMBER.fullmatch(value)):
        return Decimal(value)
    return value if isinstance(value, Decimal) and value.is_finite() else None


def cards_in(text: str) -> list[Card | None] | None:
    """Read `AsKd` or `As??`, with None for a card that is not known. None if it is not cards."""
    if _CARD.sub("", text).strip(" ,"):
        return None
    return [
        None if set(rank + suit) & set("?xX") else rank.upper().replace("10", "T") + suit.lower()
        for rank, suit in _CARD.findall(text)
    ]


def distinct_names(names: Iterable[str], labels: Iterable[str]) -> list[str]:
    """These formats tell players apart by a label, so a name may be missing or shared."""
    given = list(names)
    return [
        name if name.strip() and given.count(name) == 1 else f"{name} ({label})" if name else label
        for name, label in zip(given, labels, strict=True)
    ]
