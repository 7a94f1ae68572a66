"""Turn a room's lines into records, and remember each line so that it is parsed only once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from hhparse.formats.text.grammar import (
    Grammar,
    GrammarError,
    Parsed,
    Terminals,
    grammar_named,
    plain_name,
)
from hhparse.formats.text.meanings import MEANINGS, PEOPLE, Facts, Line, Record, meaning_name
from hhparse.formats.text.patterns import LinePatterns
from hhparse.formats.text.room import Room
from hhparse.formats.values import Amounts
from hhparse.model.claims import Claim
from hhparse.model.events import Event
from hhparse.model.hand import Seat
from hhparse.model.records import values_of

MAX_LINE = 1000
CLOSED = "CLOSED"
"""The fact that the record has reached its end."""

_AMOUNTS = {decimal_comma: Amounts(decimal_comma) for decimal_comma in (False, True)}
_KINDS = (Event, Claim, Seat, Facts)


@dataclass(slots=True)
class Records:
    """What has been read of one hand."""

    lists: tuple[list[Any], ...]
    """Its events, claims, seats and facts."""
    players: dict[str, str] = field(default_factory=dict)
    """The name that each mask stands for."""


_Template = tuple[type, int, str, tuple[Any, ...]]
"""A record's class, the index of its list, its masked player, and its values after those."""


@dataclass(frozen=True, slots=True)
class _LineRule:
    records: Callable[[Line], list[Record]]
    closes: bool


class LineReader:
    """Reads the lines of a room's `head` or `body`."""

    def __init__(self, room: Room, start: str) -> None:
        self.grammar, self.start = grammar_named(room.grammar), start
        self.remembered: dict[str, tuple[_Template, ...] | None] = {}
        """None for a line that the fast path turns down."""
        self.objection = ""
        """What was impossible about the last line that was well formed but for a figure."""
        self._rules = {
            name: _line_rule(room, self.grammar, name) for name in self.grammar.line_rules[start]
        }
        self._patterns = LinePatterns(self.grammar, start)
        self._respell, self._money = room.respell, _AMOUNTS[room.decimal_comma]

    def read_lines(self, lines: Iterator[tuple[int, str]], into: Records) -> int | None:
        """Stops after the first line that the fast path turns down, and returns its number."""
        remembered, lists, players = self.remembered, into.lists, into.players
        for number, line in lines:
            templates = remembered.get(line)
            if templates is not None:
                for kind, list_index, who, values in templates:
                    lists[list_index].append(kind(number, players.get(who, who), *values))
            elif line in remembered or not self.read_line(number, line, into):
                return number
        return None

    def read_line(self, number: int, line: str, into: Records, by_lark: bool = False) -> bool:
        text = line.strip()
        if not text or len(text) > MAX_LINE:
            return not text
        parsed = self._parse_by_lark(text) if by_lark else self._patterns.parse(text)
        if parsed is None:
            self.remembered.setdefault(line, None)
            return False
        rule_name, terminals = parsed
        if self._respell:
            terminals = self._respelt(terminals)
        rule, texts = self._rules[rule_name], dict(terminals)
        who = texts.get("ACTOR") or texts.get("NAME") or texts.get("STRANGER", "")
        player = into.players.get(who, who)
        try:
            records = rule.records(Line(number, player, texts, terminals, self._money))
        except ValueError as error:
            self.objection = str(error)
            return False
        if rule.closes:
            records.append(Facts(number, player, {CLOSED: ""}))
        # A line with cards or a hand's number will not come again.
        is_unique = "CARDS" in texts or "HAND_ID" in texts
        templates: tuple[_Template, ...] = ()
        for record in records:
            kind: type = type(record)
            list_index, values = _layout(kind)
            into.lists[list_index].append(record)
            if not is_unique:
                templates += ((kind, list_index, who, values(record)[2:]),)
        if not is_unique:
            self.remembered[line] = templates
        return True

    def _respelt(self, terminals: Terminals) -> Terminals:
        assert self._respell
        return [(name, self._respell(name, text)) for name, text in terminals]

    def _parse_by_lark(self, text: str) -> Parsed | None:
        from hhparse.formats.text.compiling import parse_by_lark

        return parse_by_lark(self.grammar.name, self.start, text)


@cache
def _layout(kind: type) -> tuple[int, Callable[[Record], tuple[Any, ...]]]:
    """Which of a hand's lists this kind of record goes to, and how to get its values."""
    list_index = next(index for index, base in enumerate(_KINDS) if issubclass(kind, base))
    return list_index, values_of(kind)


def _line_rule(room: Room, grammar: Grammar, rule: str) -> _LineRule:
    """Raises GrammarError for a name that has no meaning, whose text would go unchecked."""
    name = meaning_name(plain_name(rule))
    if not name:
        raise _error(grammar, rule, f"the rule {plain_name(rule)} has no meaning")
    meaning = MEANINGS[name]
    if unknown := grammar.named_terminals(rule).difference(
        PEOPLE, meaning.terminals, room.own_terminals
    ):
        raise _error(grammar, rule, f"{min(unknown)} has no meaning in a {name} line")
    return _LineRule(meaning.records, name in room.closing or plain_name(rule) in room.closing)


def _error(grammar: Grammar, rule: str, message: str) -> GrammarError:
    from hhparse.formats.text.compiling import error_at

    return error_at(grammar.name, rule, message)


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
