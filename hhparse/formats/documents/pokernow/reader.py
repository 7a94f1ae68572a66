"""Read one hand's entries as a room's text, and give everything the file's own line numbers."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import PurePath

from hhparse.formats.chunk import Chunk
from hhparse.formats.documents.pokernow.common import CONVENTIONS, join_antes
from hhparse.formats.documents.pokernow.entries import Entries
from hhparse.formats.documents.pokernow.players import (
    credit_named_players,
    place_own_cards,
    short_names,
    without_id,
)
from hhparse.formats.documents.pokernow.rows import HAND_START
from hhparse.formats.rooms._showdown import note_named_lows
from hhparse.formats.text.reader import reader_of
from hhparse.formats.text.room import Room
from hhparse.model.events import Forced, Post
from hhparse.model.findings import Finding, Rule
from hhparse.model.game import Stakes
from hhparse.model.hand import Hand
from hhparse.model.money import CENT, parse_amount

_OLD_HEADER = re.compile(r"-- starting hand #[0-9]+ +\((?:dealer: |dead |Texas Hold)")
_LOST_SUITS = re.compile(r"(?:\[|is |shows a )(?:10|[2-9JQKA])[?\ufffd]")
_LOW = re.compile(" with low hand with ")
_ID = re.compile(r' @ [\w-]{1,40}"')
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
    conventions=CONVENTIONS,
    closing=("marker_end",),
    limit_stakes_are_blinds=True,
    finish=_find_button,
)


def read(chunk: Chunk) -> Hand:
    entries = Entries(chunk)
    if refused := _refusal(entries):
        refused.conventions = CONVENTIONS
        return refused
    hand = reader_of(ROOM.name, ROOM).read(Chunk(ROOM.name, chunk.file, 0, entries.text))[0]
    if " paid " in entries.text:
        credit_named_players(hand)
    _renumber_and_rename(hand, entries)
    hand.line, hand.source = chunk.line, chunk.text.rstrip("\n").split("\n")
    hand.sequence = dict(zip(entries.rows, count()))
    hand.bomb_pot = "(bomb pot bet)" in entries.text
    _describe(hand, entries)
    if hand.bomb_pot:
        join_antes(hand)
    note_named_lows(hand, _LOW)
    place_own_cards(hand, entries)
    return hand


def _refusal(entries: Entries) -> Hand | None:
    chunk, text, lines = entries.chunk, entries.text, entries.origins
    if not text.startswith(HAND_START):
        line = lines[0] if lines else None
        return chunk.refused(
            ROOM.name, Rule.CUT_SHORT, "the log lacks the start of this hand", line
        )
    if _OLD_HEADER.match(text):
        message = "PokerNow's log of early 2020 is recognised, but hhparse does not audit it"
        return chunk.refused(ROOM.name, Rule.UNSUPPORTED_GAME, message, lines[0])
    if ("?" in text or "\ufffd" in text) and (lost := _LOST_SUITS.search(text)):
        message = "the cards have lost their suits: download the log again, or save it as CSV UTF-8"
        line = lines[text.count("\n", 0, lost.start())]
        return chunk.refused(ROOM.name, Rule.UNREAD_LINE, message, line)
    return None


def _renumber_and_rename(hand: Hand, entries: Entries) -> None:
    """Turn indexes into the entries' text into the file's lines, and drop the players' ids."""
    lines, names = entries.origins, short_names(tuple([seat.player for seat in hand.seats]))
    for records in (hand.seats, hand.events, hand.claims):
        for record in records:
            record.line = lines[record.line]
            if player := record.player:
                record.player = names.get(player) or without_id(player)
    if hand.unread:
        hand.unread = [_in_file(finding, entries, hand.source) for finding in hand.unread]
    hand.refusal = hand.refusal and _in_file(hand.refusal, entries, hand.source)
    hand.button_line = lines[0]
    hand.ended_at = lines[hand.ended_at] if hand.ended else 0


def _in_file(finding: Finding, entries: Entries, texts: list[str]) -> Finding:
    """The column moves too, as CSV doubles every quote."""
    line, column, message = entries.origins[finding.line], finding.column, finding.message
    if column:
        entry, row = texts[finding.line], entries.rows[line].text
        start = max(row.find(entry.replace('"', '""')), 0)
        column += start + entry.count('"', 0, column - 1)
        message = message.replace(f"column {finding.column}", f"column {column}")
    found = finding.found and _ID.sub('"', finding.found)
    return replace(finding, line=line, column=column, message=message, found=found)


def _describe(hand: Hand, entries: Entries) -> None:
    hand.table = _game_id(hand.file)
    if time := _TIME.match(entries.rows[entries.origins[0]].at):
        hand.time, hand.zone = f"{time[1]} {time[2]}", "UTC"
    if entries.context.tournament:
        hand.tournament = ""
    hand.currency = ""
    in_cents = entries.stacks[-4:-3] == "."
    if in_cents:
        hand.chip = CENT
    stated = entries.context.stakes.get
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
