"""The rulebook as Markdown. `python -m hhparse.render.rules_manual docs/rules.md` rewrites it."""

import sys
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from hhparse.rulebook.choice import HouseChoice
from hhparse.rulebook.rules import GROUPS, RULES
from hhparse.rulebook.topics import TOPICS
from hhparse.teach.explain.pages import entry_page
from hhparse.teach.explain.search import Entry
from hhparse.teach.page import Block, Heading, Listing, Page, Paragraph, Rows

_PREFACE = """\
# Rules

Every rule that a finding can name, after short lessons on the game itself. `hhparse explain NAME`
prints one entry. The lines after `=>` are what the engine makes of each example.

This page is generated from `hhparse/rulebook/book/`. After changing the book or a finding's
wording, run `python -m hhparse.render.rules_manual docs/rules.md`."""


def manual() -> str:
    sections: dict[str, list[Entry]] = {"Learn the game": list(TOPICS.values())}
    for group in GROUPS.values():
        sections[group] = [rule for rule in RULES.values() if rule.group == group]
    contents = [
        (title, ", ".join(f"[{entry.name}](#{entry.name})" for entry in entries))
        for title, entries in sections.items()
    ]
    page: Page = [Rows(contents, ("Group", "Entries"))]
    for title, entries in sections.items():
        page.append(Heading(title, 2))
        for entry in entries:
            _, *body = entry_page(entry, HouseChoice(), level=3)
            page += [Heading(entry.name, 3), Paragraph("", f"{entry.summary}."), *body]
    return "\n\n".join([_PREFACE, *map(_markdown, _listings_joined(page))]) + "\n"


def _listings_joined(page: Page) -> Page:
    joined: Page = []
    for is_listing, blocks in groupby(page, key=lambda block: isinstance(block, Listing)):
        if is_listing:
            lines = [line for b in blocks if isinstance(b, Listing) for line in (*b.lines, "")]
            joined.append(Listing(lines[:-1]))
        else:
            joined += blocks
    return joined


def _markdown(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * level} {text}"
        case Paragraph(text, label):
            return f"**{label}** {text}".strip() if label else text
        case Listing(lines):
            return "\n".join(["```text", *lines, "```"])
        case Rows(rows, header):
            return "\n".join(map(_row, [header, ["---"] * len(header), *rows]))


def _row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    Path(sys.argv[1]).write_text(manual(), encoding="utf-8", newline="\n")
