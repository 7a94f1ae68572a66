"""Cut files into parts that a worker can decode and read with no knowledge of the rest.

Decoding and framing cost more than all else that the first process does, so it passes on bytes:
a small file whole, and a large one in runs of whole hands.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from typing import IO, cast

from hhparse.formats.catalogue import openings
from hhparse.formats.chunk import Chunk
from hhparse.formats.decoding import BLOCK_BYTES
from hhparse.formats.reading import chunks_of
from hhparse.formats.sources import Gauge, Input, Skipped, Source, failure, sources

_TAIL_BYTES = 16_000
"""A part ends within this many bytes of what has been read."""
PART_BYTES = BLOCK_BYTES - _TAIL_BYTES
"""So that a part is decoded as one block."""
LARGEST_PART = 1 << 20
"""A file that cannot be cut within this many bytes is framed by the first process."""

_AFTER_BLANK_LINE = re.compile(rb"\n\r?\n(?=\S)")
_LONE_RETURN = re.compile(rb"\r(?!\n)")


@dataclass(slots=True)
class Part:
    file: str
    named: bool
    line: int
    data: bytes
    followed: bool = False
    """Another hand comes after it."""


Piece = Part | Chunk | Skipped


def pieces_in(inputs: Sequence[Input], gauge: Gauge) -> Iterator[Piece]:
    for source in sources(inputs, gauge):
        yield from [source] if isinstance(source, Skipped) else _pieces_of(source)


def size_of(piece: Piece) -> int:
    if isinstance(piece, Skipped):
        return 0
    return len(piece.data if isinstance(piece, Part) else piece.text)


def read_piece(piece: Piece) -> list[Chunk | Skipped]:
    if not isinstance(piece, Part):
        return [piece]
    found = list(_chunks_from(piece.line, Source(piece.file, BytesIO(piece.data), piece.named)))
    if piece.followed and isinstance(found[-1], Chunk):
        found[-1].followed = True
    return found


def _pieces_of(source: Source) -> Iterator[Piece]:
    part = partial(Part, source.name, source.named)
    line, held = 1, b""
    while len(held) <= LARGEST_PART:
        try:
            data = source.stream.read(PART_BYTES)
        except Exception as error:
            # A damaged zip raises anything. The hands before the damage are still audited.
            yield from (each for each in read_piece(part(line, held)) if isinstance(each, Chunk))
            yield failure(source.name, error, source.named)
            return
        if not data:
            yield part(line, held)
            return
        if end := _end_of_part(held):
            yield part(line, held[:end], followed=True)
            line, held = line + held.count(b"\n", 0, end), held[end:]
        held += data
    rest = cast(IO[bytes], _Resumed(held, source.stream))
    yield from _chunks_from(line, replace(source, stream=rest))


def _end_of_part(data: bytes) -> int:
    """Where a late hand begins, or 0 unless this is a room's plain UTF-8 text.

    In anything else, the encoding, the format or the count of lines depends on what came before.
    """
    if not _opens_hand(data):
        return 0
    gaps = _AFTER_BLANK_LINE.finditer(data, max(len(data) - _TAIL_BYTES, 0))
    end = next((gap.end() for gap in gaps if _opens_hand(data[gap.end() :])), 0)
    if b"\r" in data and _LONE_RETURN.search(data, 0, end):
        return 0
    try:
        data[:end].decode()
    except UnicodeDecodeError:
        return 0
    return end


def _opens_hand(data: bytes) -> bool:
    start = data[:500].decode("utf-8-sig", "replace").replace("\r", "").lstrip("\n")
    return bool(openings().match("\n" + start))


def _chunks_from(line: int, source: Source) -> Iterator[Chunk | Skipped]:
    for found in chunks_of(source):
        if isinstance(found, Chunk):
            found.line += line - 1
        yield found


class _Resumed:
    """A stream with some bytes put back at its start."""

    def __init__(self, start: bytes, stream: IO[bytes]) -> None:
        self._start = BytesIO(start)
        self._stream = stream

    def read(self, size: int) -> bytes:
        return self._start.read(size) or self._stream.read(size)
