"""What the library returns. Amounts are decimals in the hand's own currency.

These are kept apart from the model, so that the model can change and they need not.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    rule: str
    severity: Literal["error", "warning", "note"]
    line: int
    player: str | None
    message: str
    expected: str | None
    found: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Pot:
    amount: Decimal
    eligible: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Audit:
    """One hand's result, with the keys of `hhparse audit --format jsonl`."""

    file: str
    line: int
    hand_id: str
    site: str
    verdict: Literal["clean", "faulty", "incomplete", "unsupported", "unreadable"]
    pots: tuple[Pot, ...]
    net: Mapping[str, Decimal]
    owed: Mapping[str, Decimal]
    unchecked: tuple[str, ...]
    findings: tuple[Finding, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Turn:
    """`call` is the chips to add. The bounds are street totals, None where no raise is allowed."""

    player: str
    call: Decimal
    min_to: Decimal | None
    max_to: Decimal | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    line: int
    player: str | None
    action: str
    to: Decimal | None
    pot: Decimal | None
    stacks: Mapping[str, Decimal | None]
    next: Turn | None
    equity: Mapping[str, float]
    """Empty until an all-in with known cards."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    audit: Audit
    steps: tuple[Step, ...]
    next: Turn | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """One thing that happened, with only the figures that the record prints."""

    type: str
    line: int
    player: str | None
    amount: Decimal | None
    to: Decimal | None
    by: Decimal | None
    all_in: bool
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Hand:
    file: str
    line: int
    hand_id: str
    site: str
    game: str | None
    stacks: Mapping[str, Decimal | None]
    events: tuple[Event, ...]
    findings: tuple[Finding, ...]
    """What could not be read."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    name: str
    text: str
    why: str
    source: str
