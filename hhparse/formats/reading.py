"""From paths to chunks to hands. No input, and no reader's crash, ends a run."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BytesIO

from hhparse.formats.catalogue import document_named, rooms
from hhparse.formats.chunk import Chunk
from hhparse.formats.decoding import StreamError, text_blocks
from hhparse.formats.framing import pieces
from hhparse.formats.printable import printable, scrubbed
from hhparse.formats.sections import REFUSED, Refusal, Section, chunks_of_section, site_of
from hhparse.formats.sources import Gauge, Input, Skipped, Source, failure, sources
from hhparse.formats.text.reader import reader_of
from hhparse.formats.text.room import Room, Unsupported
from hhparse.formats.unknown import UNKNOWN, holds_play, read_unknown
from hhparse.model.findings import Rule
from hhparse.model.hand import Hand

OWN_FAULT = "hhparse has a fault of its own"
"""How the message begins where a hand is unreadable through a bug of ours."""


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
    hands, waiting = [], [chunk]
    while waiting:
        chunk = waiting.pop()
        try:
            hand, end = _read_first(chunk)
            if end:
                line = chunk.line + chunk.text.count("\n", 0, end)
                rest = Section(chunk.file, line, chunk.text[end:], chunk.followed)
                waiting += reversed(list(chunks_of_section(rest)))
        except Exception as error:
            hand = _refused(chunk, site_of(chunk), own_fault_message(error), own_fault=True)
        hands.append(hand)
    return hands


def own_fault_message(error: Exception) -> str:
    """What to tell the user of an exception that no reader or check foresaw."""
    if os.environ.get("HHPARSE_TRACEBACK"):
        raise error
    return f"{OWN_FAULT} here ({printable(f'{type(error).__name__}: {error}'[:200])})"


def _read_first(chunk: Chunk) -> tuple[Hand, int | None]:
    """The first hand, and where in the chunk's text another begins."""
    room = rooms().get(chunk.format)
    if isinstance(room, Room):
        reader = reader_of(room.name, room)
        hand, end = reader.read_first(chunk, holds_play)
        if hand.unread and (start := _start_of_unknown_hand(hand)):
            own = replace(chunk, text=chunk.text[:start], torn=False, followed=True)
            return reader.read(own)[0], start
        return hand, end
    if isinstance(room, Unsupported):
        message = f"{room.title} is recognised, but hhparse does not audit it"
        return chunk.refused(room.name, Rule.UNSUPPORTED_GAME, message), None
    if chunk.format == UNKNOWN:
        return read_unknown(chunk), None
    if chunk.format == REFUSED:
        return _refused(chunk, *chunk.context), None
    hand = document_named(chunk.format).read(chunk)
    return scrubbed(hand) if _may_hide_controls(chunk, hand) else hand, None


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
