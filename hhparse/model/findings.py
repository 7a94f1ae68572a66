"""What an audit has to say about a hand."""

from dataclasses import dataclass
from enum import StrEnum


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Verdict(StrEnum):
    CLEAN = "clean"
    FAULTY = "faulty"
    INCOMPLETE = "incomplete"
    UNSUPPORTED = "unsupported"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    severity: Severity
    line: int
    message: str
    player: str | None = None
    expected: str | None = None
    found: str | None = None
    column: int | None = None
    """Counted from 1, where one spot in the line is to blame."""
    details: tuple[str, ...] = ()
    """Further lines for people: the working, the remedy."""
