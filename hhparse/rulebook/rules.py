"""Every rule that a finding can name. Each is declared once, in a file of `book/`."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BOOK = Path(__file__).with_name("book")

GROUPS = {
    "table": "Table",
    "turn": "Turn",
    "size": "Size",
    "cards": "Cards",
    "money": "Money",
    "live": "Live play",
    "across": "Across hands",
    "reading": "Reading",
}
"""The title of each group, by the name of its file."""


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    group: str
    summary: str


def read_book(file: str) -> dict[str, Any]:
    return tomllib.loads((BOOK / f"{file}.toml").read_text(encoding="utf-8"))


def _rules() -> Iterator[Rule]:
    for file, group in GROUPS.items():
        for name, entry in read_book(file).items():
            yield Rule(name, group, **entry)


RULES: dict[str, Rule] = {rule.name: rule for rule in _rules()}
