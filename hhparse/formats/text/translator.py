"""Join a grammar rule to its meaning."""

import re
from collections import defaultdict
from collections.abc import Callable
from inspect import signature
from itertools import chain

from hhparse.formats.text.grammar import REPETITION, LineRule
from hhparse.formats.text.makers import MAKE, Facts
from hhparse.formats.text.phrases import MEANINGS, Phrase, meaning_of
from hhparse.formats.text.room import Room
from hhparse.formats.values import Amounts

CLOSED = "CLOSED"

_CLOSED_FACTS = ({CLOSED: ""},)
_PEOPLE = "ACTOR", "NAME", "STRANGER"
# Their cards or hand number will not come again, and would crowd out the lines that will.
_PASSING = {"header", "deal", "board", "final_board", "show"}


class Translator:
    __slots__ = (
        "_meaning",
        "_money",
        "_respell",
        "_rule",
        "_terminals",
        "closes",
        "comes_again",
        "match",
        "phrase_of",
    )

    def __init__(self, rule: LineRule, room: Room, money: Amounts) -> None:
        name = meaning_of(rule.name)
        self._rule, self._respell, self._money = rule, room.respell, money
        self.match, self._meaning = rule.match, MEANINGS[name]
        self._terminals = [each.upper() for each in signature(self._meaning).parameters][3:]
        self.closes = name in room.closing or rule.name in room.closing
        self.comes_again = name not in _PASSING or {"CARDS", "HAND_ID"}.isdisjoint(rule.names)
        self.phrase_of = self._by_fields if self._respell else self._by_groups()

    def _by_fields(self, match: re.Match[str]) -> Phrase:
        fields = self._rule.fields(match)
        if respell := self._respell:
            fields = [(name, respell(name, text)) for name, text in fields]
        field = dict(fields).get
        who = field("ACTOR") or field("NAME") or field("STRANGER", "")
        return self._meaning(self._money, fields, who, *map(field, self._terminals))

    def _by_groups(self) -> Callable[[re.Match[str]], Phrase]:
        """The same in half the time, where the match has nothing in a repetition.

        For `ACTOR ": bets " AMOUNT` it makes, in effect, `meaning(money, (), g[0], g[1], None)`.
        """
        groups: dict[str, list[str]] = defaultdict(list)
        for index, name in enumerate(self._rule.names):
            groups[name].insert(0, f"g[{index}]")
        repeated = _any(groups.pop(REPETITION, []))
        who = _any([*(group for person in _PEOPLE for group in groups[person]), "''"])
        arguments = ", ".join([who, *(_any(groups[name]) for name in self._terminals)])
        for name in (*_PEOPLE, *self._terminals):
            del groups[name][-1:]
        says_more = _any([*chain(*groups.values())]) if self._terminals else "True"
        scope = {"meaning": self._meaning, "money": self._money}
        scope |= {"fields": self._rule.fields, "by_fields": self._by_fields}
        direct: Callable[[re.Match[str]], Phrase] = eval(
            f"lambda match: by_fields(match) if (g := match.groups()) and ({repeated})"
            f" else meaning(money, fields(match) if {says_more} else (), {arguments})",
            scope,
        )
        return direct


def _any(groups: list[str]) -> str:
    return " or ".join(groups) or "None"


def closed(phrase: Phrase) -> Phrase:
    """With the fact that the record has reached its end."""
    return MAKE[Facts], "", _CLOSED_FACTS, phrase
