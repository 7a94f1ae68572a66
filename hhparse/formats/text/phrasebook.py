"""Remember what each line of a room's text says, so that it is parsed only once."""

from collections.abc import Iterator

from hhparse.formats.text.grammar import LEAD, grammar_named
from hhparse.formats.text.phrases import FACTS, MEANINGS, Facts, Phrase, meaning_of
from hhparse.formats.text.room import Room
from hhparse.formats.values import Amounts

MAX_LINE = 1000
CLOSED = "CLOSED"

_MOST_PHRASES = 20_000
_CLOSING: Phrase = ((FACTS, Facts, "", ({CLOSED: ""},)),)


class Phrasebook(dict[str, Phrase | None]):
    """Maps a line, with its names masked, to what it says; to None if it cannot be read."""

    __slots__ = ("_candidates", "_closing", "_meanings", "_money", "_respell", "grammar", "start")

    def __init__(self, room: Room, start: str) -> None:
        grammar = grammar_named(room.grammar)
        self.grammar, self.start = room.grammar, start
        self._candidates = grammar.candidates(start)
        self._respell = room.respell
        self._money = Amounts(room.decimal_comma)
        rules = grammar.alternatives(start)
        self._meanings = {rule: MEANINGS[meaning_of(rule)] for rule in rules}
        self._closing = {rule for rule in rules if {rule, meaning_of(rule)} & {*room.closing}}

    def __missing__(self, line: str) -> Phrase | None:
        if len(line) > MAX_LINE:
            return None
        try:
            return self.phrase(line)
        except ValueError:
            return None

    def phrase(self, text: str) -> Phrase | None:
        """Raises ValueError for a line that is well formed but for an impossible figure."""
        key, text = text, text.strip()
        # `Grammar.parse`, written out: this runs for every line not seen before.
        for candidate in self._candidates[text[:LEAD]]:
            if match := candidate.match(text):
                break
        else:
            return self._remember(key, None if text else ())
        rule = candidate.name
        if candidate.is_flat and not self._respell:
            line, fields = match.groupdict(""), None
        else:
            fields = candidate.fields(match)
            if respell := self._respell:
                fields = [(name, respell(name, value)) for name, value in fields]
            line = dict(fields)
        who = line.get("ACTOR") or line.get("NAME") or line.get("STRANGER", "")
        phrase = self._meanings[rule](who, line, fields or line.items(), self._money)
        if rule in self._closing:
            phrase += _CLOSING
        # A header or a run of cards will not come again, and would crowd out what will.
        return phrase if line.get("CARDS") or "HAND_ID" in line else self._remember(key, phrase)

    def _remember(self, line: str, phrase: Phrase | None) -> Phrase | None:
        if len(self) >= _MOST_PHRASES:
            self.clear()
        self[line] = phrase
        return phrase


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
