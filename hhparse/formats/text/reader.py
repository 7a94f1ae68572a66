"""Read one hand of a room's text into events and claims."""

import re
from dataclasses import replace
from functools import lru_cache

from hhparse.formats.chunk import Chunk
from hhparse.formats.text.grammar import MASKS
from hhparse.formats.text.header import apply_header
from hhparse.formats.text.makers import MAKE, Facts, Lists
from hhparse.formats.text.phrasebook import Phrasebook, readings
from hhparse.formats.text.phrases import Phrase
from hhparse.formats.text.room import Room
from hhparse.formats.text.translator import CLOSED
from hhparse.formats.text.unread import unread_lines
from hhparse.formats.values import currency_in
from hhparse.model.claims import Notice
from hhparse.model.events import Deal
from hhparse.model.findings import Finding, Severity
from hhparse.model.hand import Hand, Seat
from hhparse.model.money import CENT, finest_unit
from hhparse.model.stages import in_stages

# A seat's line comes again in the next few hands or never, and a small memory is a quick one.
_MOST_HEAD_LINES = 2000
_MOST_BODY_LINES = 50_000
"""Remembered for all the rooms together, at about 450 bytes each."""
_READERS: dict[str, "RoomReader"] = {}


def reader_of(name: str, room: Room) -> "RoomReader":
    if name not in _READERS:
        _READERS[name] = RoomReader(room)
    return _READERS[name]


class RoomReader:
    """The head, up to the last seat, is read as it stands; the body with its names masked."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.head = Phrasebook(room, "head")
        self.body = Phrasebook(room, "body")

    def read_each(self, chunks: list[Chunk]) -> list[list[Hand]]:
        return [self._with_rest(d) if d.rest else [d.hand] for d in self.drafts_of(chunks)]

    def drafts_of(self, chunks: list[Chunk]) -> list["_Draft"]:
        self._make_room()
        drafts = [_Draft(self, chunk) for chunk in chunks]
        in_stages(drafts, _Draft.read_head, _Draft.mask_names, _Draft.read_body, _Draft.complete)
        return drafts

    def _make_room(self) -> None:
        if len(self.head.known) > _MOST_HEAD_LINES:
            self.head.known.clear()
        bodies = [reader.body.known for reader in _READERS.values()]
        if sum(map(len, bodies)) > _MOST_BODY_LINES:
            for body in bodies:
                body.clear()

    def _with_rest(self, draft: "_Draft") -> list[Hand]:
        hands = [draft.hand]
        while draft.rest:
            (draft,) = self.drafts_of([draft.rest])
            hands.append(draft.hand)
        return hands


class _Draft:
    """The first hand of a chunk, while it is being read."""

    __slots__ = (
        "body",
        "chunk",
        "facts",
        "first",
        "hand",
        "lists",
        "masks",
        "number",
        "players",
        "reader",
        "rest",
        "unread",
    )

    def __init__(self, reader: RoomReader, chunk: Chunk) -> None:
        room = reader.room
        lines = chunk.text.rstrip().split("\n")
        self.reader, self.chunk = reader, chunk
        self.hand = hand = Hand(
            chunk.file, chunk.line, lines, room.site or room.name, room.conventions, room.house
        )
        self.facts: list[Facts] = []
        self.lists: Lists = hand.events, hand.claims, hand.seats, self.facts
        self.unread: list[int] = []
        self.rest: Chunk | None = None
        self.first = reader.head.read(lines[0])

    def read_head(self) -> bool:
        hand, lists, number = self.hand, self.lists, self.chunk.line
        book = self.reader.head
        known = book.known
        for line in hand.source:
            phrase = self.first if number == hand.line else known.get(line) or book.read(line)
            if phrase is None:
                if hand.seats:
                    break
                phrase = self.reader.body.read(line)
                if phrase is None:
                    self.unread.append(number)
            while phrase:
                make, who, others, phrase = phrase
                make(lists, number, who, others)
            number += 1
        self.number = number
        return True

    def mask_names(self) -> bool:
        hand = self.hand
        self.masks, self.players = _masks(tuple([seat.player for seat in hand.seats]))
        body = "\n".join(hand.source[self.number - hand.line :])
        for name, mask in self.masks.items():
            body = mask.join(body.split(name))  # A fifth quicker than `replace`.
        self.body = body
        return True

    def read_body(self) -> bool:
        lists, players, number = self.lists, self.players, self.number
        book = self.reader.body
        known = book.known
        for line in self.body.split("\n"):
            if (phrase := known.get(line)) is None and (phrase := book.read(line)) is None:
                phrase = self._read_otherwise(number)
                if self.rest:
                    return False
                players = self.players
            while phrase:
                make, who, others, phrase = phrase
                make(lists, number, players.get(who, who), others)
            number += 1
        return True

    def complete(self) -> bool:
        hand, reader, room = self.hand, self.reader, self.reader.room
        fields = _gathered(hand, self.facts)
        hand.torn, hand.followed = self.chunk.torn, self.chunk.followed
        try:
            apply_header(hand, fields, room)
        except ValueError as error:
            hand.refusal = Finding("unread-line", Severity.WARNING, hand.line, str(error))
        if self.unread and not hand.refusal:
            unread_lines(hand, self.unread, self.masks, reader.head, reader.body)
        if "HAND_ID" not in fields and not hand.refusal:
            message = "this hand has no header"
            lost = Finding("unread-line", Severity.WARNING, hand.line, message)
            hand.refusal = hand.unread[0] if hand.unread else lost
        _infer(hand, self.body)
        if room.finish and not hand.refusal:
            room.finish(hand, fields)
        return True

    def _read_otherwise(self, number: int) -> Phrase:
        """A line with an awkward name, a late seat, the start of the next hand, or unread."""
        line, chunk = self.hand.source_line(number).strip(), self.chunk
        for reading in readings(line, self.masks):
            if (phrase := self.reader.body.read(reading)) is not None:
                return phrase
        phrase = self.reader.head.read(line)
        if rest := self._next_hand(number, phrase):
            own = chunk.text[: len(chunk.text) - len(rest.text)]
            (first,) = self.reader.drafts_of(
                [Chunk(chunk.format, chunk.file, chunk.line, own, True)]
            )
            self.hand, self.rest = first.hand, rest
        elif phrase is None:
            self.unread.append(number)
        elif phrase and phrase[0] is MAKE[Seat] and len(self.players) < len(MASKS):
            self.masks, self.players = _masks((*self.players.values(), phrase[1]))
        return phrase or ()

    def _next_hand(self, number: int, head: Phrase | None) -> Chunk | None:
        """Another hand that the framing missed: glued to a torn line, or with a damaged header."""
        chunk, hand = self.chunk, self.hand
        index = number - chunk.line
        if glued := re.compile(self.reader.room.opening).search(hand.source[index], 1):
            column = glued.start()
        elif head and head[0] is MAKE[Seat] and any(type(c) is not Notice for c in hand.claims):
            last_read = max(c.line for c in hand.claims) - chunk.line
            index = next(i for i in range(last_read + 1, index + 1) if hand.source[i].strip())
            column = 0
        else:
            return None
        start = sum(len(line) + 1 for line in hand.source[:index]) + column
        return replace(chunk, line=chunk.line + index, text=chunk.text[start:])


@lru_cache(maxsize=64)
def _masks(names: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """Each name's mask, longest first so that `Ada Jr` is not read as `Ada`; and the reverse."""
    masks = dict(zip(names, MASKS))  # noqa: B905
    by_length = {name: masks[name] for name in sorted(masks, key=len, reverse=True)}
    return by_length, dict(zip(MASKS, names))  # noqa: B905


def _gathered(hand: Hand, facts: list[Facts]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for fact in facts:
        fields.update(fact.fields)
        if "BUTTON" in fact.fields:
            hand.button_line = fact.line
        if "HERO" in fact.fields:
            hand.hero = fact.player
        if CLOSED in fact.fields and not hand.ended_at:
            hand.ended_at = fact.line
    hand.ended = CLOSED in fields
    return fields


def _infer(hand: Hand, masked_body: str) -> None:
    """Work out what the text does not say in so many words."""
    if hand.hero is None:
        dealt = [event.player for event in hand.events if type(event) is Deal and event.cards]
        hand.hero = dealt[0] if len(dealt) == 1 else None
    if hand.tournament is not None:
        hand.currency = ""
    elif not hand.currency:
        hand.currency = currency_in(masked_body[:200])
    if hand.currency:
        hand.chip = CENT
    else:
        stacks = [seat.stack for seat in hand.seats]
        hand.chip = finest_unit(hand.stakes.small_blind or 0, *stacks)
