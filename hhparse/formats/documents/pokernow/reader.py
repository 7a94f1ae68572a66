"""Read one hand's entries as a room's text, and give everything the file's own line numbers."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import PurePath

from hhparse.formats.chunk import Chunk
from hhparse.formats.documents.pokernow.framing import Context
from hhparse.formats.documents.pokernow.players import pay_rivals, place_own_cards, short_names
from hhparse.formats.documents.pokernow.rows import HAND_START, STACKS, Row
from hhparse.formats.rooms._showdown import note_named_lows
from hhparse.formats.text.reader import reader_of
from hhparse.formats.text.room import Room
from hhparse.model.conventions import Conventions
from hhparse.model.events import Forced, Post
from hhparse.model.findings import Finding
from hhparse.model.game import Stakes
from hhparse.model.hand import Hand
from hhparse.model.money import CENT, parse_amount

_BETWEEN_SEATS = re.compile(r' \| (?<=[0-9]\) \| )(?=#[0-9]{1,2} ")')
_OLD_HEADER = re.compile(r"-- starting hand #[0-9]+ +\((?:dealer: |dead |Texas Hold)")
_LOST_SUITS = re.compile(r"(?:\[|is |shows a )(?:10|[2-9JQKA])[?\ufffd]")
_LOW = re.compile(" with low hand with ")
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)")


def _find_button(hand: Hand, fields: dict[str, str]) -> None:
    dealer = fields.get("DEALER")
    hand.button = next((seat.number for seat in hand.seats if seat.player == dealer), None)
    hand.button_line = hand.line


ROOM = Room(
    name="pokernow",
    grammar="pokernow",
    opening=r"\A" + HAND_START,
    house="pokernow",
    conventions=Conventions(lists_idle_seats=False, effective_all_ins=True),
    closing=("marker_end",),
    limit_stakes_are_blinds=True,
    finish=_find_button,
)


class _Excerpt:
    """One hand's part of the log."""

    def __init__(self, chunk: Chunk) -> None:
        self.chunk = chunk
        context: Context = chunk.context
        self.source, self.rows = context.lines_and_rows(chunk)
        self.refused = _refusal(chunk, self.rows)
        self.text, self.origins = _as_text(self.rows)


def read(chunk: Chunk) -> Hand:
    return read_each([chunk])[0]


def read_each(chunks: list[Chunk]) -> list[Hand]:
    excerpts = list(map(_Excerpt, chunks))
    texts = [
        Chunk(ROOM.name, each.chunk.file, 0, each.text) for each in excerpts if not each.refused
    ]
    hands = iter(reader_of(ROOM.name, ROOM).read_each(texts))
    return [each.refused or _completed(next(hands)[0], each) for each in excerpts]


def _completed(hand: Hand, excerpt: _Excerpt) -> Hand:
    chunk, rows = excerpt.chunk, excerpt.rows
    context: Context = chunk.context
    if " paid " in chunk.text:
        pay_rivals(hand, excerpt.origins)
    _renumber_and_rename(hand, excerpt.origins)
    hand.line, hand.source = chunk.line, excerpt.source
    hand.sequence = dict(zip(context.lines, count()))
    hand.bomb_pot = "(bomb pot bet)" in chunk.text
    _describe(hand, rows, context)
    if hand.bomb_pot:
        _join_antes(hand)
    note_named_lows(hand, _LOW)
    place_own_cards(hand, rows)
    return hand


def _refusal(chunk: Chunk, rows: list[Row]) -> Hand | None:
    if not rows or not rows[0].entry.startswith(HAND_START):
        line = rows[0].line if rows else None
        return chunk.refused(ROOM.name, "cut-short", "the log lacks the start of this hand", line)
    if _OLD_HEADER.match(rows[0].entry):
        message = "PokerNow's log of early 2020 is recognised, but hhparse does not audit it"
        return chunk.refused(ROOM.name, "unsupported-game", message, rows[0].line)
    doubtful = rows if "?" in chunk.text or "\ufffd" in chunk.text else ()
    if lost := next((row for row in doubtful if _LOST_SUITS.search(row.entry)), None):
        message = "the cards have lost their suits: download the log again, or save it as CSV UTF-8"
        return chunk.refused(ROOM.name, "unread-line", message, lost.line)
    return None


def _as_text(rows: list[Row]) -> tuple[str, list[Row]]:
    """The entries with a line for each seat, and the row that each line came from."""
    entries = [row.entry for row in rows]
    for index, entry in enumerate(entries):
        if entry.startswith(STACKS):
            seats = entries[index : index + 1] = _BETWEEN_SEATS.split(entry)
            return "\n".join(entries), rows[:index] + [rows[index]] * len(seats) + rows[index + 1 :]
    return "\n".join(entries), rows


def _renumber_and_rename(hand: Hand, rows: list[Row]) -> None:
    """Until now a line number was an index into `rows`, and each name had its id."""
    names = short_names(tuple([seat.player for seat in hand.seats]))
    for records in (hand.seats, hand.events, hand.claims):
        for record in records:
            record.line, record.player = rows[record.line].line, names[record.player]
    if hand.unread:
        hand.unread = [_in_file(finding, rows, hand.source) for finding in hand.unread]
    hand.refusal = hand.refusal and _in_file(hand.refusal, rows, hand.source)
    hand.button_line = rows[0].line
    hand.ended_at = rows[hand.ended_at].line if hand.ended else 0


def _in_file(finding: Finding, rows: list[Row], entries: list[str]) -> Finding:
    """The column moves too, as CSV doubles every quote."""
    row, column, message = rows[finding.line], finding.column, finding.message
    if column:
        entry = entries[finding.line]
        start = max(row.text.find(entry.replace('"', '""')), 0)
        column += start + entry.count('"', 0, column - 1)
        message = message.replace(f"column {finding.column}", f"column {column}")
    return replace(finding, line=row.line, column=column, message=message)


def _describe(hand: Hand, rows: list[Row], context: Context) -> None:
    hand.table = _game_id(hand.file)
    if time := _TIME.match(rows[0].at):
        hand.time, hand.zone = f"{time[1]} {time[2]}", "UTC"
    if context.settings.tournament:
        hand.tournament = ""
    hand.currency = ""
    in_cents = next((row.entry for row in rows if row.entry.startswith(STACKS)), "")[-4:-3] == "."
    if in_cents:
        hand.chip = CENT
    stated = context.settings.stakes.get
    antes = (
        stated("ante")
        and not hand.bomb_pot
        and any(type(e) is Post and e.kind is Forced.ANTE for e in hand.events)
    )
    texts = stated("small blind"), stated("big blind"), stated("ante") if antes else None
    hand.stakes = _stakes(texts, in_cents)


@lru_cache(maxsize=64)
def _stakes(texts: tuple[str | None, ...], in_cents: bool) -> Stakes:
    """A table may switch to or from cents, and then the stakes last printed are in another unit."""
    small, big, ante = (
        parse_amount(text) if text and ("." in text) == in_cents else None for text in texts
    )
    return Stakes(small, big, ante or None)


@lru_cache(maxsize=64)
def _game_id(file: str) -> str:
    """Only the file's name gives it."""
    return PurePath(file).stem.removeprefix("poker_now_log_")


def _join_antes(hand: Hand) -> None:
    """At a table with antes, a bomb pot's bet is a second ante from each player."""
    first: dict[str, Post] = {}
    for event in list(hand.events):
        if type(event) is Post and event.kind is Forced.ANTE:
            ante = first.setdefault(event.player, event)
            if ante is not event:
                ante.amount = (ante.amount or 0) + (event.amount or 0)
                ante.all_in = event.all_in
                hand.events.remove(event)
