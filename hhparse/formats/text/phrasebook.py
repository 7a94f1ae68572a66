"""Remember what each line of a room's text says, so that it is parsed only once."""

from collections.abc import Iterator
from functools import cache, lru_cache

from hhparse.formats.text.grammar import LEAD, grammar_named
from hhparse.formats.text.phrases import Phrase
from hhparse.formats.text.room import Room
from hhparse.formats.text.translator import Translator
from hhparse.formats.values import Amounts

MAX_LINE = 1000

_MOST_LEADS = 4096
_AMOUNTS = {decimal_comma: Amounts(decimal_comma) for decimal_comma in (False, True)}


class Phrasebook(dict[str, Phrase | None]):
    """Maps a line, with its names masked, to what it says; to None if it cannot be read."""

    __slots__ = ("_candidates", "_money", "grammar", "objection", "start")

    def __init__(self, room: Room, start: str) -> None:
        self.grammar, self.start = room.grammar, start
        self.objection = ""
        """What was impossible about the last line that was well formed but for a figure."""
        grammar = grammar_named(room.grammar)
        self._money = _AMOUNTS[room.decimal_comma]
        translator = cache(lambda rule: Translator(grammar.line_rule(rule), room))
        self._candidates = lru_cache(_MOST_LEADS)(
            lambda lead: list(map(translator, grammar.candidates(start, lead)))
        )

    def __missing__(self, line: str) -> Phrase | None:
        if len(line) > MAX_LINE:
            return None
        text = line.strip()
        for rule in self._candidates(text[:LEAD]):
            if match := rule.match(text):
                break
        else:
            self[line] = None if text else ()
            return self[line]
        try:
            if rule.pick:
                phrase = rule.meaning(self._money, (), *rule.pick(match.groups("")))
            else:
                phrase = rule.by_fields(match, self._money)
        except ValueError as error:
            self.objection = str(error)
            return None
        if rule.comes_again:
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
