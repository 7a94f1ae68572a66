"""Join a grammar rule to its meaning."""

import re
from inspect import signature
from operator import itemgetter

from hhparse.formats.text.grammar import LineRule
from hhparse.formats.text.phrases import FACTS, MEANINGS, Facts, Phrase, meaning_of
from hhparse.formats.text.room import Room
from hhparse.formats.values import Amounts

CLOSED = "CLOSED"

_CLOSED_FACTS = ({CLOSED: ""},)
_PEOPLE = "ACTOR", "NAME", "STRANGER"
# Their cards or hand number will not come again, and would crowd out the lines that will.
_PASSING = {"header", "deal", "board", "final_board", "show"}


class Translator:
    __slots__ = (
        "_closes",
        "_only_fields",
        "_respell",
        "_rule",
        "_terminals",
        "comes_again",
        "match",
        "meaning",
        "pick",
    )

    def __init__(self, rule: LineRule, room: Room) -> None:
        name = meaning_of(rule.name)
        self._rule, self._respell = rule, room.respell
        self.match, self.meaning = rule.match, MEANINGS[name]
        self._terminals = [each.upper() for each in signature(self.meaning).parameters][3:]
        self._closes = name in room.closing or rule.name in room.closing
        self.comes_again = name not in _PASSING or {"CARDS", "HAND_ID"}.isdisjoint(rule.names)

        who = next((person for person in _PEOPLE if person in rule.names), "")
        self._only_fields = not (who or self._terminals)
        wanted = [who, *self._terminals]
        says_no_more = rule.is_flat and {*rule.names} <= {*wanted} and not self._closes
        direct = says_no_more and self._terminals and not self._respell
        self.pick = itemgetter(*map(rule.place_of, wanted)) if direct else None
        """Takes the meaning's arguments from a match's groups, where that is all it needs."""

    def by_fields(self, match: re.Match[str], money: Amounts) -> Phrase:
        fields = self._rule.fields(match)
        if respell := self._respell:
            fields = [(name, respell(name, text)) for name, text in fields]
        if self._only_fields:
            phrase = self.meaning(money, fields, "")
        else:
            field = dict(fields).get
            who = field("ACTOR") or field("NAME") or field("STRANGER", "")
            phrase = self.meaning(money, fields, who, *map(field, self._terminals))
        return (FACTS, Facts, "", _CLOSED_FACTS, phrase) if self._closes else phrase
