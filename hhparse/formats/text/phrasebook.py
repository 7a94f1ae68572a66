"""Remember what each line of a room's text says, so that it is parsed only once."""

from collections.abc import Iterator
from typing import Any

from hhparse.formats.text.grammar import grammar_named
from hhparse.formats.text.phrases import Facts, meaning_of, records_of
from hhparse.formats.text.room import Room
from hhparse.model.claims import Claim
from hhparse.model.events import Event
from hhparse.model.hand import Seat

# Decoding has removed these characters from the input, so each can stand for one seat's name.
MASKS = "".join(map(chr, range(0x0E, 0x1C)))
MAX_LINE = 1000
_MOST_PHRASES = 30_000

EVENTS, CLAIMS, SEATS, FACTS = range(4)
CLOSED = "CLOSED"

Phrase = tuple[tuple[int, type, str, tuple[Any, ...]], ...]
"""For each record: the list it joins, its class, its player or their mask, its other arguments."""


class Phrasebook(dict[str, Phrase | None]):
    """Maps a line, with its names masked, to what it says; to None if it cannot be read."""

    def __init__(self, room: Room, start: str) -> None:
        self._room = room
        self._start = start
        self._parse = grammar_named(room.grammar).parse

    def __missing__(self, line: str) -> Phrase | None:
        if len(line) > MAX_LINE:
            return None
        if len(self) >= _MOST_PHRASES:
            self.clear()
        try:
            phrase = self[line] = self.phrase(line)
        except ValueError:
            return None
        return phrase

    def phrase(self, line: str) -> Phrase | None:
        """Raises ValueError for a line that is well formed but for an impossible figure."""
        if not line:
            return ()
        if not (parsed := self._parse(self._start, line)):
            return None
        rule, fields = parsed
        if respell := self._room.respell:
            fields = [(name, respell(name, text)) for name, text in fields]
        who, records = records_of(rule, fields, self._room.decimal_comma)
        if rule in self._room.closing or meaning_of(rule) in self._room.closing:
            records.append((Facts, ({CLOSED: rule},)))
        return tuple([(_LISTS[kind], kind, who, arguments) for kind, arguments in records])


def readings(line: str, masks: dict[str, str]) -> Iterator[str]:
    """The line with one name masked, in every way there is, and then as it stands.

    For a name that is also part of the room's own wording, such as `1000` or `Total pot`.
    """
    if len(line) <= MAX_LINE:
        for name, mask in masks.items():
            at = line.find(name)
            while at >= 0:
                yield line[:at] + mask + line[at + len(name) :]
                at = line.find(name, at + 1)
    yield line


class _Lists(dict[type, int]):
    def __missing__(self, kind: type) -> int:
        bases = {Event: EVENTS, Claim: CLAIMS, Seat: SEATS, Facts: FACTS}
        self[kind] = next(index for base, index in bases.items() if issubclass(kind, base))
        return self[kind]


_LISTS = _Lists()
