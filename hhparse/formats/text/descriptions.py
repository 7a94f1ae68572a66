"""Gather a line's category and rank terminals into hand descriptions."""

import re
from collections.abc import Iterable
from functools import lru_cache

from hhparse.formats.values import read_rank
from hhparse.model.cards import ACE, Category, Description

CATEGORIES = {category.name: category for category in Category}
CATEGORIES["ROYAL_FLUSH"] = Category.STRAIGHT_FLUSH
_PARTS = {"RANK", "LOW_END", "KICKERS", "LOW", *CATEGORIES}


def descriptions(fields: Iterable[tuple[str, str]]) -> list[Description]:
    """One for each board: a `WON` or `LOST` begins the next. Of two categories, the last counts."""
    boards: list[list[tuple[str, str]]] = [[]]
    for field in fields:
        if not field[1]:
            continue
        if field[0] in _PARTS:
            boards[-1].append(field)
        elif field[0] in ("WON", "LOST") and boards[-1]:
            boards.append([])
    return [found for parts in boards if parts and (found := _description(tuple(parts)))]


@lru_cache(maxsize=4096)
def _description(parts: tuple[tuple[str, str], ...]) -> Description | None:
    category = None
    ranks: tuple[int, ...] = ()
    kickers: tuple[int, ...] = ()
    low: tuple[int, ...] = ()
    low_end = None
    for name, text in parts:
        if name in CATEGORIES:
            category = CATEGORIES[name]
            ranks = (ACE,) if name == "ROYAL_FLUSH" else ranks
        elif name == "RANK":
            ranks += (read_rank(text),)
        elif name == "LOW_END":
            low_end = read_rank(text)
        elif name == "KICKERS":
            kickers += _ranks(text)
        else:
            low = tuple(sorted((1 if r == ACE else r for r in _ranks(text)), reverse=True))
    return None if category is None else Description(category, ranks, low_end, kickers, low)


def _ranks(text: str) -> tuple[int, ...]:
    return tuple(map(read_rank, re.findall(r"\w+", text)))
