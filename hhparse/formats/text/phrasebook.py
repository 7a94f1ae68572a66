"""Remember what each line of a room's text says, so that it is parsed only once."""

from collections.abc import Callable, Iterator

from hhparse.formats.text.grammar import LEAD, grammar_named
from hhparse.formats.text.phrases import FACTS, MEANINGS, Facts, Fields, Phrase, meaning_of
from hhparse.formats.text.room import Room
from hhparse.formats.values import Amounts

MAX_LINE = 1000
CLOSED = "CLOSED"

_MOST_PHRASES = 20_000
_CLOSING: Phrase = ((FACTS, Facts, "", ({CLOSED: ""},)),)


class Phrasebook(dict[str, Phrase | None]):
    """Maps a line, with its names masked, to what it says; to None if it cannot be read."""

    __slots__ = ("_candidates", "_meanings", "_money", "_respell", "grammar", "objection", "start")

    def __init__(self, room: Room, start: str) -> None:
        grammar = grammar_named(room.grammar)
        self.grammar, self.start = room.grammar, start
        self.objection = ""
        """What was impossible about the last line that was well formed but for a figure."""
        self._candidates = grammar.candidates(start)
        self._respell = room.respell
        self._money = Amounts(room.decimal_comma)
        self._meanings = {
            rule: (MEANINGS[meaning_of(rule)], bool({rule, meaning_of(rule)} & {*room.closing}))
            for rule in grammar.alternatives(start)
        }

    def __missing__(self, key: str) -> Phrase | None:
        if len(key) > MAX_LINE:
            return None
        if len(self) >= _MOST_PHRASES:
            self.clear()
        text = key.strip()
        # `Grammar.parse`, written out: this runs for every line not seen before.
        for rule in self._candidates[text[:LEAD]]:
            if match := rule.match(text):
                break
        else:
            self[key] = None if text else ()
            return self[key]
        meaning, closes = self._meanings[rule.name]
        fields: Fields
        try:
            if rule.is_flat and not self._respell:
                line = match.groupdict("")
                fields = line.items()
            else:
                fields = rule.fields(match)
                if self._respell:
                    fields = _respelt(fields, self._respell)
                line = dict(fields)
            who = line.get("ACTOR") or line.get("NAME") or line.get("STRANGER", "")
            phrase = meaning(who, line, fields, self._money)
        except ValueError as error:
            self.objection = str(error)
            return None
        if closes:
            phrase += _CLOSING
        # A header or a run of cards will not come again, and would crowd out what will.
        if not ("HAND_ID" in line or line.get("CARDS")):
            self[key] = phrase
        return phrase


def _respelt(fields: Fields, respell: Callable[[str, str], str]) -> Fields:
    return [(name, respell(name, text)) for name, text in fields]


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
