"""From paths to chunks to hands. No input, and no reader's crash, ends a run."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BytesIO
from itertools import groupby
from operator import attrgetter

from hhparse.formats.catalogue import document_named, rooms
from hhparse.formats.chunk import Chunk
from hhparse.formats.decoding import StreamError, text_blocks
from hhparse.formats.framing import pieces
from hhparse.formats.printable import printable, scrubbed
from hhparse.formats.sections import REFUSED, Refusal, Section, chunks_of_section, refused, site_of
from hhparse.formats.sources import Gauge, Input, Skipped, Source, failure, sources
from hhparse.formats.text.reader import reader_of
from hhparse.formats.text.room import Room, Unsupported
from hhparse.formats.unknown import UNKNOWN, holds_play, read_unknown
from hhparse.model.findings import Rule
from hhparse.model.hand import Hand

OWN_FAULT = "hhparse has a fault of its own"
"""How the message begins where a hand is unreadable through a bug of ours."""

_First = tuple[Hand, int | None]
"""A chunk's first hand, and where in its text another begins."""


def hands_in(paths: Iterable[Input]) -> Iterator[Hand]:
    """A file that cannot be read gives one refused hand that says why; an unrelated one, none."""
    for found in chunks_in(paths):
        if isinstance(found, Chunk):
            yield from read_chunk(found)
        elif found.failed:
            reason = f"this file was not audited: {found.reason}"
            yield Chunk(REFUSED, found.name, 1, "").refused("unknown", Rule.UNREAD_LINE, reason)


def hands_in_text(text: str, file: str = "<text>") -> Iterator[Hand]:
    source = Source(printable(file), BytesIO(text.encode("utf-8", "replace")), True)
    for found in chunks_of(source):
        if isinstance(found, Chunk):
            yield from read_chunk(found)


def chunks_in(paths: Iterable[Input], gauge: Gauge | None = None) -> Iterator[Chunk | Skipped]:
    return _cut(sections_in(paths, gauge))


def chunks_of(source: Source) -> Iterator[Chunk | Skipped]:
    return _cut(_sections_of(source))


def sections_in(
    paths: Iterable[Input], gauge: Gauge | None = None
) -> Iterator[Section | Chunk | Skipped]:
    """As `chunks_in`, but with rooms' text left for `chunks_of_section` to cut."""
    for source in sources(paths, gauge):
        yield from [source] if isinstance(source, Skipped) else _sections_of(source)


def _cut(found: Iterable[Section | Chunk | Skipped]) -> Iterator[Chunk | Skipped]:
    for each in found:
        yield from chunks_of_section(each) if isinstance(each, Section) else [each]


def _sections_of(source: Source) -> Iterator[Section | Chunk | Skipped]:
    piece = None
    try:
        for piece in pieces(source.name, text_blocks(source.stream)):
            yield piece
    except StreamError as error:
        yield failure(source.name, error, source.named)
    except Exception as error:
        line = piece.line + piece.text.count("\n") if piece else 1
        reason = f"{own_fault_message(error)}, so the rest of this file was not read"
        yield Chunk(
            REFUSED, source.name, line, "", context=Refusal(UNKNOWN, reason, own_fault=True)
        )
    else:
        if piece is None:
            yield Skipped(source.name, "it holds no hands that hhparse knows", source.named)


def read_chunk(chunk: Chunk) -> list[Hand]:
    """Nearly always one hand; more where files were joined or a record is damaged."""
    return read_chunks([chunk])[0]


def read_chunks(chunks: list[Chunk]) -> list[list[Hand]]:
    """Each chunk's hands. Reading a few dozen together is quicker than one at a time."""
    runs = groupby(chunks, key=attrgetter("format"))
    firsts = [first for _, alike in runs for first in _read_first_safely(list(alike))]
    return [
        [hand, *_later_hands(chunk, end)] if end else [hand]
        for chunk, (hand, end) in zip(chunks, firsts, strict=True)
    ]


def _later_hands(chunk: Chunk, end: int) -> Iterator[Hand]:
    waiting = _chunks_after(chunk, end)[::-1]
    while waiting:
        chunk = waiting.pop()
        ((hand, next_end),) = _read_first_safely([chunk])
        yield hand
        if next_end:
            waiting += _chunks_after(chunk, next_end)[::-1]


def _chunks_after(chunk: Chunk, end: int) -> list[Chunk]:
    line = chunk.line + chunk.text.count("\n", 0, end)
    try:
        return list(chunks_of_section(Section(chunk.file, line, chunk.text[end:], chunk.followed)))
    except Exception as error:
        return [refused(replace(chunk, line=line), own_fault_message(error), own_fault=True)]


def own_fault_message(error: Exception) -> str:
    """What to tell the user of an exception that no reader or check foresaw."""
    if os.environ.get("HHPARSE_TRACEBACK"):
        raise error
    return f"{OWN_FAULT} here ({printable(f'{type(error).__name__}: {error}'[:200])})"


def _read_first_safely(chunks: list[Chunk]) -> list[_First]:
    try:
        return _read_first(chunks)
    except Exception as error:
        if len(chunks) > 1:
            return [first for chunk in chunks for first in _read_first_safely([chunk])]
        (chunk,) = chunks
        return [(_refused(chunk, site_of(chunk), own_fault_message(error), own_fault=True), None)]


def _read_first(chunks: list[Chunk]) -> list[_First]:
    """They are all of one format."""
    room = rooms().get(chunks[0].format)
    if not isinstance(room, Room):
        return [(_read_whole(chunk, room), None) for chunk in chunks]
    reader = reader_of(room.name, room)
    firsts = reader.read_first(chunks, holds_play)
    for index, (hand, _) in enumerate(firsts):
        if hand.unread and (start := _start_of_unknown_hand(hand)):
            chunk = chunks[index]
            own = replace(chunk, text=chunk.text[:start], torn=False, followed=True)
            firsts[index] = reader.read(own), start
    return firsts


def _read_whole(chunk: Chunk, unsupported: Unsupported | None) -> Hand:
    if unsupported:
        message = f"{unsupported.title} is recognised, but hhparse does not audit it"
        return chunk.refused(unsupported.name, Rule.UNSUPPORTED_GAME, message)
    if chunk.format == UNKNOWN:
        return read_unknown(chunk)
    if chunk.format == REFUSED:
        return _refused(chunk, *chunk.context)
    hand = document_named(chunk.format).read(chunk)
    return scrubbed(hand) if _may_hide_controls(chunk, hand) else hand


def _start_of_unknown_hand(hand: Hand) -> int | None:
    """Where strangers begin to play, in unread lines that follow the hand's end with no gap."""
    players = [seat.player for seat in hand.seats]
    lines = {each.line: hand.source_line(each.line) for each in hand.unread}
    foreign = {
        number: line
        for number, line in lines.items()
        if number > hand.ended_at and not any(player in line for player in players)
    }
    if not (hand.ended and holds_play("\n".join(foreign.values()))):
        return None
    return sum(len(line) + 1 for line in hand.source[: min(foreign) - hand.line])


def _refused(chunk: Chunk, site: str, reason: str, own_fault: bool = False) -> Hand:
    hand = chunk.refused(site, Rule.UNREAD_LINE, reason)
    hand.refusal = hand.refusal and replace(hand.refusal, own_fault=own_fault)
    return hand


def _may_hide_controls(chunk: Chunk, hand: Hand) -> bool:
    """An escape can, and so can a name that runs over a line's end or comes from the context."""
    labels = [hand.hand_id, hand.table, hand.tournament or "", hand.currency, hand.zone]
    labels += [seat.player for seat in hand.seats]
    if not "".join(labels).isprintable() or hand.refusal or hand.unread:
        return True
    return "\\" in chunk.text or ("&" in chunk.text and "&#" in chunk.text)
