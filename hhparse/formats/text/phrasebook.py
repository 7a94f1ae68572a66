"""Remember what each line of a room's text says, so that it is parsed only once."""

from collections.abc import Iterator

from hhparse.formats.text.grammar import LEAD, grammar_named
from hhparse.formats.text.phrases import Phrase
from hhparse.formats.text.room import Room
from hhparse.formats.text.translator import Translator, closed
from hhparse.formats.values import Amounts

MAX_LINE = 1000

_MOST_LEADS = 4096
_AMOUNTS = {decimal_comma: Amounts(decimal_comma) for decimal_comma in (False, True)}


class Phrasebook:
    """What each line says, with its names masked; None if it cannot be read."""

    __slots__ = ("_candidates", "_room", "_translators", "grammar", "known", "objection", "start")

    def __init__(self, room: Room, start: str) -> None:
        self.grammar, self.start, self._room = grammar_named(room.grammar), start, room
        self.known: dict[str, Phrase | None] = {}
        """Looking here first saves a call of `read`."""
        self.objection = ""
        """What was impossible about the last line that was well formed but for a figure."""
        self._candidates: dict[str, list[str]] = {}
        self._translators: dict[str, Translator] = {}

    def read(self, line: str) -> Phrase | None:
        if line in self.known or len(line) > MAX_LINE:
            return self.known.get(line)
        text = line.strip()
        if (candidates := self._candidates.get(text[:LEAD])) is None:
            candidates = self._candidates_for(text[:LEAD])
        for name in candidates:
            rule = self._translators.get(name) or self._translator(name)
            if match := rule.match(text):
                break
        else:
            return self.known.setdefault(line, None if text else ())
        try:
            phrase = rule.phrase_of(match)
        except ValueError as error:
            self.objection = str(error)
            return None
        if rule.closes:
            phrase = closed(phrase)
        if rule.comes_again:
            self.known[line] = phrase
        return phrase

    def _candidates_for(self, lead: str) -> list[str]:
        if len(self._candidates) >= _MOST_LEADS:
            self._candidates.clear()
        return self._candidates.setdefault(lead, self.grammar.candidates(self.start, lead))

    def _translator(self, name: str) -> Translator:
        """Made when a line first needs it, since a file uses few of its grammar's rules."""
        money = _AMOUNTS[self._room.decimal_comma]
        translator = Translator(self.grammar.line_rule(name), self._room, money)
        return self._translators.setdefault(name, translator)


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
