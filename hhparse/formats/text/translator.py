"""Join a grammar rule to its meaning."""

import re
from collections.abc import Callable
from inspect import signature

from hhparse.formats.text.grammar import LineRule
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
        self.phrase_of: Callable[[re.Match[str]], Phrase] = (
            self._by_groups() if self._terminals and not self._respell else self._by_fields
        )

    def _by_fields(self, match: re.Match[str]) -> Phrase:
        fields = self._rule.fields(match)
        if respell := self._respell:
            fields = [(name, respell(name, text)) for name, text in fields]
        field = dict(fields).get
        who = field("ACTOR") or field("NAME") or field("STRANGER", "")
        return self._meaning(self._money, fields, who, *map(field, self._terminals))

    def _by_groups(self) -> Callable[[re.Match[str]], Phrase]:
        """Hands the meaning its groups, unless the line says more than its parameters can hold.

        For `ACTOR ": bets " AMOUNT` it makes, in effect, `meaning(money, (), g[0], g[1], None)`.
        """
        names, wanted = self._rule.names, (*_PEOPLE, *self._terminals)
        groups = [f"g[{index}]" for index in range(len(names))]
        own = {n: g for n, g in zip(names, groups, strict=True) if n in wanted}
        who = " or ".join([*(own[person] for person in _PEOPLE if person in own), "''"])
        arguments = ", ".join([who, *(own.get(name, "None") for name in self._terminals)])
        more = " or ".join(group for group in groups if group not in own.values()) or "False"
        scope = {"meaning": self._meaning, "money": self._money, "by_fields": self._by_fields}
        direct: Callable[[re.Match[str]], Phrase] = eval(
            f"lambda match: by_fields(match) if (g := match.groups()) and ({more})"
            f" else meaning(money, (), {arguments})",
            scope,
        )
        return direct


def closed(phrase: Phrase) -> Phrase:
    """With the fact that the record has reached its end."""
    return MAKE[Facts], "", _CLOSED_FACTS, phrase
