"""Cut a file's text into one chunk a hand, telling the format from the content."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain

from hhparse.formats.catalogue import documents, rooms
from hhparse.formats.chunk import Chunk

HEADLESS = "headless"

_SEATING = re.compile(r"^[ \t]*Seat \d+: .*\n\s*Seat \d+: ", re.MULTILINE)


def chunks(file: str, blocks: Iterable[str]) -> Iterator[Chunk]:
    """Yields nothing for a file that holds no hands."""
    blocks = iter(blocks)
    start = next(blocks, "")
    text = chain([start], blocks)
    if not openings().search("\n" + start):
        for document in documents().values():
            if document.recognises(file, start):
                return document.split(file, text)
    return _room_chunks(file, text)


@cache
def openings() -> re.Pattern[str]:
    """Matches from the line feed before any room's first line; `lastindex` tells which room."""
    each = "|".join(f"(?:{room.opening})()" for room in rooms().values())
    return re.compile(rf"\n[ \t]*+(?:{each})")


def _room_chunks(file: str, blocks: Iterable[str]) -> Iterator[Chunk]:
    names = list(rooms())
    # `held` starts with the line feed before line number `line`.
    held, line, room = "\n", 1, HEADLESS
    for block in blocks:
        held += block
        start = 0
        for opening in openings().finditer(held):
            if end := opening.start():
                text = held[start + 1 : end + 1]
                if room != HEADLESS or _SEATING.search(text):
                    yield Chunk(room, file, line, text)
                line += text.count("\n")
                start = end
            room = names[(opening.lastindex or 1) - 1]
        held = held[start:]
    if room != HEADLESS or _SEATING.search(held):
        yield Chunk(room, file, line, held[1:], torn=not held.rstrip(" \t").endswith("\n"))
