"""What the teaching commands have to say, apart from how a terminal or a file lays it out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Tone = Literal["plain", "good", "bad", "aside"]


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    label: str = ""
    """Words that lead into the text, and stand out."""
    tone: Tone = "plain"


@dataclass(frozen=True, slots=True)
class Listing:
    """Lines that are never run together, such as a hand or the steps of a sum."""

    lines: Sequence[str]
    verbatim: bool = False
    """A long line is not folded either, because it may be copied into a file."""


@dataclass(frozen=True, slots=True)
class Rows:
    """Aligned columns, of which the last may fold."""

    rows: Sequence[Sequence[str]]
    header: Sequence[str] = ()
    figures: bool = False
    """Every column but the first is a number."""


Block = Heading | Paragraph | Listing | Rows
Page = list[Block]


def paragraphs(text: str, label: str = "") -> Page:
    """Prose in which a blank line ends a paragraph. The label leads the first."""
    parts = [" ".join(part.split()) for part in text.split("\n\n") if part.strip()]
    return [Paragraph(part, "" if index else label) for index, part in enumerate(parts)]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
