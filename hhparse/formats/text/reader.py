"""Read one hand of a room's text into events and claims."""

import re
from functools import lru_cache
from operator import attrgetter
from typing import Any

from hhparse.formats.chunk import Chunk
from hhparse.formats.text.grammar import MASKS
from hhparse.formats.text.header import apply_header
from hhparse.formats.text.phrasebook import Phrasebook, readings
from hhparse.formats.text.phrases import Facts, Phrase
from hhparse.formats.text.room import Room
from hhparse.formats.text.translator import CLOSED
from hhparse.formats.text.unread import unread_lines
from hhparse.formats.values import currency_in
from hhparse.model.claims import Notice
from hhparse.model.events import Deal
from hhparse.model.findings import Finding, Severity
from hhparse.model.hand import Hand, Seat
from hhparse.model.money import CENT, finest_unit

_READERS: dict[str, "RoomReader"] = {}
_player = attrgetter("player")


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

    def read(self, chunk: Chunk) -> list[Hand]:
        self.head.forget_if_full()
        self.body.forget_if_full()
        hands = []
        rest: Chunk | None = chunk
        while rest:
            hand, rest = self._read_first(rest)
            hands.append(hand)
        return hands

    def _read_first(self, chunk: Chunk) -> tuple[Hand, Chunk | None]:
        room = self.room
        lines = chunk.text.rstrip().split("\n")
        hand = Hand(
            chunk.file, chunk.line, lines, room.site or room.name, room.conventions, room.house
        )
        facts: list[Facts] = []
        lists: tuple[list[Any], ...] = hand.events, hand.claims, hand.seats, facts
        unread: list[int] = []

        number = chunk.line
        for phrase in map(self.head.__getitem__, lines):
            if phrase is None:
                if hand.seats:
                    break
                phrase = self.body[lines[number - chunk.line]]
            if phrase is None:
                unread.append(number)
            for index, kind, who, arguments in phrase or ():
                lists[index].append(kind(number, who, *arguments))
            number += 1

        masks, players = _masks(tuple(map(_player, hand.seats)))
        masked = "\n".join(lines[number - chunk.line :])
        for name, mask in masks.items():
            masked = masked.replace(name, mask)
        player = players.get
        for phrase in map(self.body.__getitem__, masked.split("\n")):
            if phrase is None:
                line = lines[number - chunk.line].strip()
                phrase = self._awkward(line, masks)
                if phrase is None:
                    phrase = self.head[line]
                    if rest := self._next_hand(chunk, hand, number, phrase):
                        first = Chunk(chunk.format, chunk.file, chunk.line, "", torn=True)
                        first.text = chunk.text[: len(chunk.text) - len(rest.text)]
                        return self._read_first(first)[0], rest
                    if phrase is None:
                        unread.append(number)
                    elif phrase and phrase[0][1] is Seat and len(players) < len(MASKS):
                        masks, players = _masks((*players.values(), phrase[0][2]))
                        player = players.get
            for index, kind, who, arguments in phrase or ():
                lists[index].append(kind(number, player(who, who), *arguments))
            number += 1

        fields = _gathered(hand, facts, chunk.torn)
        try:
            apply_header(hand, fields, room)
        except ValueError as error:
            hand.refusal = Finding("unread-line", Severity.WARNING, hand.line, str(error))
        if unread and not hand.refusal:
            unread_lines(hand, unread, masks, self.head, self.body, room.grammar)
        if "HAND_ID" not in fields and not hand.refusal:
            message = "this hand has no header"
            lost = Finding("unread-line", Severity.WARNING, hand.line, message)
            hand.refusal = hand.unread[0] if hand.unread else lost
        _complete(hand, masked)
        if room.finish and not hand.refusal:
            room.finish(hand, fields)
        return hand, None

    def _awkward(self, line: str, masks: dict[str, str]) -> Phrase | None:
        for reading in readings(line, masks):
            if (phrase := self.body[reading]) is not None:
                return phrase
        return None

    def _next_hand(
        self, chunk: Chunk, hand: Hand, number: int, head: Phrase | None
    ) -> Chunk | None:
        """Another hand that the framing missed: glued to a torn line, or with a damaged header."""
        index = number - chunk.line
        if glued := re.compile(self.room.opening).search(hand.source[index], 1):
            column = glued.start()
        elif head and head[0][1] is Seat and any(type(c) is not Notice for c in hand.claims):
            last_read = max(c.line for c in hand.claims) - chunk.line
            index = next(i for i in range(last_read + 1, index + 1) if hand.source[i].strip())
            column = 0
        else:
            return None
        start = sum(len(line) + 1 for line in hand.source[:index]) + column
        return Chunk(chunk.format, chunk.file, chunk.line + index, chunk.text[start:], chunk.torn)


@lru_cache(maxsize=64)
def _masks(names: tuple[str, ...]) -> tuple[dict[str, str], dict[str, str]]:
    """Each name's mask, longest first so that `Ada Jr` is not read as `Ada`; and the reverse."""
    players = dict(zip(MASKS, names, strict=False))
    by_length = sorted(names[: len(MASKS)], key=len, reverse=True)
    return {name: MASKS[names.index(name)] for name in by_length}, players


def _gathered(hand: Hand, facts: list[Facts], torn: bool) -> dict[str, str]:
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
    hand.torn = torn
    return fields


def _complete(hand: Hand, masked_body: str) -> None:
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
