"""Read one hand of a room's text into events and claims."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from hhparse.formats.catalogue import any_opening, openings
from hhparse.formats.chunk import Chunk
from hhparse.formats.text.grammar import MASKS
from hhparse.formats.text.header import apply_header
from hhparse.formats.text.line_reader import CLOSED, LineReader, Records, readings
from hhparse.formats.text.meanings import UNKNOWN_WORDING, Facts
from hhparse.formats.text.room import Room
from hhparse.formats.text.streets import place_stud_streets
from hhparse.formats.text.unread import LONGEST_FOR_LARK, MOST_FOR_LARK, unread_lines
from hhparse.formats.values import currency_in
from hhparse.model.claims import Notice
from hhparse.model.events import Deal
from hhparse.model.findings import Finding, Rule, Severity
from hhparse.model.hand import Hand
from hhparse.model.money import CENT, finest_unit

# Seat lines rarely repeat, so keep that cache small.
_MOST_HEAD_LINES = 2000
_MOST_BODY_LINES = 50_000
"""Remembered for all the rooms together, at about 450 bytes each."""
_LONGEST_OPENING = 300
_PLAIN_PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")
"""For a line that went through a word processor. It is tried only if the line fails as it is."""
_READERS: dict[str, "RoomReader"] = {}


def reader_of(name: str, room: Room) -> "RoomReader":
    if name not in _READERS:
        _READERS[name] = RoomReader(room)
    return _READERS[name]


class RoomReader:
    """The head, up to the last seat, is read as it stands; the body with its names masked."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.head = LineReader(room, "head")
        self.body = LineReader(room, "body")
        self.timestamp = re.compile(f"\n{room.timestamp}") if room.timestamp else None

    def read(self, chunk: Chunk) -> list[Hand]:
        """For text that is known to be one hand."""
        self._limit_memory()
        reader = _HandReader(self, chunk, None)
        reader.read()
        return [reader.hand]

    def read_first(
        self, chunk: Chunk, holds_play: Callable[[str], bool]
    ) -> tuple[Hand, int | None]:
        """The chunk's first hand, and where in its text another begins, if one does."""
        self._limit_memory()
        reader = _HandReader(self, chunk, holds_play)
        end = reader.read()
        if end is None:
            return reader.hand, None
        own = chunk.text[:end]
        torn = not own.rstrip(" \t").endswith("\n")
        return self.read(Chunk(chunk.format, chunk.file, chunk.line, own, torn, None, True))[0], end

    def _limit_memory(self) -> None:
        if len(self.head.remembered) > _MOST_HEAD_LINES:
            self.head.remembered.clear()
        if len(self.body.remembered) * len(_READERS) > _MOST_BODY_LINES:
            bodies = [reader.body.remembered for reader in _READERS.values()]
            if sum(map(len, bodies)) > _MOST_BODY_LINES:
                for body in bodies:
                    body.clear()


class _HandReader:
    """Reads the first hand of a chunk."""

    def __init__(
        self, reader: RoomReader, chunk: Chunk, holds_play: Callable[[str], bool] | None
    ) -> None:
        room = reader.room
        lines = chunk.text.rstrip().split("\n")
        self.reader, self.chunk, self.holds_play = reader, chunk, holds_play
        self.hand = hand = Hand(
            chunk.file, chunk.line, lines, room.site or room.name, room.conventions, room.house
        )
        self.facts: list[Facts] = []
        self.records = Records((hand.events, hand.claims, hand.seats, self.facts), {})
        self.masks: dict[str, str] = {}
        self.unread: list[int] = []
        self.unread_after_end = False

    def read(self) -> int | None:
        """Gives up where another hand begins, and returns that place in the chunk's text."""
        hand, head, body, records = self.hand, self.reader.head, self.reader.body, self.records
        lines = enumerate(hand.source, hand.line)
        while (number := head.read_lines(lines, records)) is not None and not hand.seats:
            if end := self._opening_in(number):
                return end
            line = hand.source_line(number)
            if not body.read_line(number, line, records):
                self._leave_to_lark(number, (head, line), (body, line))
        headers = [fact.line for fact in self.facts if "HAND_ID" in fact.fields]
        if len(headers) > 1 and (end := self._opening_in(headers[1])):
            return end

        first_of_body = hand.last_line + 1 if number is None else number
        self._mask_names()
        masked = "\n".join(hand.source[first_of_body - hand.line :])
        if timestamp := self.reader.timestamp:
            masked = timestamp.sub("\n", masked)
        if ")" in "".join(self.masks):
            # Only the number tells `Seat 2: Bob (button)` from a player who is called that.
            for seat in hand.seats:
                mask = self.masks.get(seat.player, seat.player)
                masked = masked.replace(f" {seat.number}: {seat.player}", f" {seat.number}: {mask}")
        for name, mask in self.masks.items():
            masked = mask.join(masked.split(name))  # A fifth quicker than `replace`.
        lines = enumerate(masked.split("\n"), first_of_body)
        while (number := body.read_lines(lines, records)) is not None:
            if end := self._read_otherwise(number):
                return end
        self._complete(masked)
        return None

    def _mask_names(self) -> None:
        self.masks, self.records.players = _masks(tuple([seat.player for seat in self.hand.seats]))

    def _read_otherwise(self, number: int) -> int | None:
        """A line with an awkward name, a late seat, the start of the next hand, or unread."""
        hand, head, body = self.hand, self.reader.head, self.reader.body
        line = hand.source_line(number).strip()
        if any(body.read_line(number, each, self.records) for each in readings(line, self.masks)):
            return None
        if end := self._opening_in(number):
            return end
        is_after_end = self._is_after_end(number) and not line.startswith(("Seat ", *self.masks))
        if is_after_end and self.holds_play and not self.unread_after_end:
            rest = self.chunk.text[self._start_of(number) :]
            if openings().search(rest) or self.holds_play(rest):
                return self._start_of(number)
        seats = len(hand.seats)
        if is_after_end:
            self.unread_after_end = True
            self.unread.append(number)
        elif not head.read_line(number, line, self.records):
            masked = next(readings(line, self.masks))
            self._leave_to_lark(number, (body, masked), *([(head, line)] if masked == line else []))
        if len(hand.seats) == seats:
            return None
        if self.holds_play and any(type(claim) is not Notice for claim in hand.claims):
            # A seat after the payouts belongs to another hand, whose header is damaged.
            after = range(max(claim.line for claim in hand.claims) + 1, number + 1)
            return self._start_of(next(each for each in after if hand.source_line(each).strip()))
        if len(hand.seats) <= len(MASKS):
            self._mask_names()
        return None

    def _opening_in(self, number: int) -> int | None:
        """Where any room's hand opens in this line, other than this hand itself."""
        if not self.holds_play:
            return None
        text, start = "\n" + self.chunk.text, self._start_of(number) + 1
        end = start + len(self.hand.source_line(number))
        own = openings().match(text)
        if own and start < own.end():
            start = own.end()
        elif openings().match(text, start - 1):
            return start - 1
        glued = _glued_openings().search(text, start, end + _LONGEST_OPENING)
        return glued.start() - 1 if glued and glued.start() < end else None

    def _is_after_end(self, number: int) -> bool:
        """Whether a blank line parts this one from a hand that has reached its end."""
        hand = self.hand
        closed = [fact.line for fact in self.facts if CLOSED in fact.fields]
        last_read = max([closed[-1], *hand.lines_read()]) if closed else number
        return any(not hand.source_line(each).strip() for each in range(last_read, number))

    def _leave_to_lark(self, number: int, *attempts: tuple[LineReader, str]) -> None:
        for reader, line in attempts:
            plain = line.translate(_PLAIN_PUNCTUATION)
            if plain != line and reader.read_line(number, plain, self.records):
                return
        if len(self.unread) < MOST_FOR_LARK:
            for reader, line in attempts:
                short = len(line) <= LONGEST_FOR_LARK
                if short and reader.read_line(number, line, self.records, by_lark=True):
                    return
        self.unread.append(number)

    def _start_of(self, number: int) -> int:
        before = self.hand.source[: number - self.hand.line]
        return sum(map(len, before)) + len(before)

    def _complete(self, masked_body: str) -> None:
        hand, reader, room = self.hand, self.reader, self.reader.room
        fields = _gathered(hand, self.facts)
        hand.torn, hand.followed = self.chunk.torn, self.chunk.followed
        try:
            apply_header(hand, fields, room)
        except ValueError as error:
            hand.refusal = Finding(Rule.UNREAD_LINE, Severity.WARNING, hand.line, str(error))
        if self.unread and not hand.refusal:
            unread_lines(hand, self.unread, self.masks, reader.head, reader.body)
        if "HAND_ID" not in fields and not hand.refusal:
            rule = Rule.UNREAD_LINE if hand.seats else Rule.CUT_SHORT
            message = "this hand has no header" if hand.seats else "the record stops in its header"
            lost = Finding(rule, Severity.WARNING, hand.line, message)
            hand.refusal = hand.unread[0] if hand.unread else lost
        if hand.game.is_stud:
            place_stud_streets(hand)
        _infer(hand, masked_body)
        if room.finish and not hand.refusal:
            room.finish(hand, fields)


@cache
def _glued_openings() -> re.Pattern[str]:
    return re.compile(any_opening())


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
    for name, what in UNKNOWN_WORDING.items():
        if name in fields:
            hand.unchecked += (what,)
    return fields


def _infer(hand: Hand, masked_body: str) -> None:
    """Work out what the text does not say in so many words."""
    if hand.hero is None:
        dealt = {event.player for event in hand.events if type(event) is Deal and event.cards}
        hand.hero = dealt.pop() if len(dealt) == 1 else None
    if hand.tournament is not None:
        hand.currency = ""
    elif not hand.currency:
        hand.currency = currency_in(masked_body[:200])
    if hand.currency:
        hand.chip = CENT
    else:
        stacks = [seat.stack for seat in hand.seats]
        hand.chip = finest_unit(hand.stakes.small_blind or 0, *stacks)
