"""Parse a line with regular expressions derived from a `.lark` file.

The grammar is the only definition of the syntax. Lark's own parser (see `reference.py`) gives the
same answers, a hundred times more slowly, and is kept for explaining what went wrong.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from hhparse.model.resources import shipped

Fields = list[tuple[str, str]]
"""The named terminals of a line, with their text, in order."""
Parsed = tuple[str, Fields]

_Scanner = Callable[[str], Fields | None]
_Slot = str | _Scanner
"""What a capturing group holds: one terminal, or a repetition to be scanned again."""


def grammar_text(name: str) -> str:
    return (shipped("grammars") / f"{name}.lark").read_text(encoding="utf-8")


def field_name(terminal: str) -> str:
    """Lark prefixes what it imports unnamed. A dropped terminal has no name."""
    return "" if terminal.startswith("_") else terminal.rpartition("__")[2]


class Grammar:
    def __init__(self, name: str) -> None:
        from lark import load_grammar

        load: Any = load_grammar.load_grammar
        loaded, _ = load(grammar_text(name), name, [str(shipped("grammars"))], False)
        self._rules = {str(rule): tree for rule, _, tree, _ in loaded.rule_defs}
        self._terminals = {str(terminal): tree for terminal, (tree, _) in loaded.term_defs}
        self._plain: dict[str, str] = {}
        self._choosers: dict[str, tuple[Callable[[str], re.Match[str] | None], list[str]]] = {}
        self._scanners: dict[str, _Scanner] = {}

    def parse(self, start: str, line: str) -> Parsed | None:
        """The first of the start rule's alternatives that matches the whole line."""
        choose, rules = self._choosers.get(start) or self._chooser(start)
        if not (chosen := choose(line)):
            return None
        rule = rules[(chosen.lastindex or 1) - 1]
        return rule, self.scanner(rule)(line) or []

    def alternatives(self, start: str) -> list[str]:
        return [str(symbol.name) for symbol in self._rules[start].scan_values(lambda _: True)]

    def scanner(self, rule: str) -> _Scanner:
        """Gives the fields of a line that this one rule matches, and otherwise None."""
        if rule not in self._scanners:
            slots: list[_Slot] = []
            match = re.compile(self._pattern(self._rules[rule], slots)).fullmatch

            def scan(line: str) -> Fields | None:
                found = match(line)
                return _fields(slots, found) if found else None

            self._scanners[rule] = scan
        return self._scanners[rule]

    def _chooser(self, start: str) -> tuple[Callable[[str], re.Match[str] | None], list[str]]:
        rules = self.alternatives(start)
        pattern = "|".join(f"{self._symbol(rule, None)}()" for rule in rules)
        self._choosers[start] = re.compile(pattern).fullmatch, rules
        return self._choosers[start]

    def _pattern(self, node: Any, slots: list[_Slot] | None) -> str:
        """With `slots`, each named terminal is captured and recorded there."""
        if not hasattr(node, "children"):
            return self._symbol(str(node.name), slots)
        match node.data, node.children:
            case "literal", [token]:
                return _literal(token)
            case "range", [first, last]:
                return f"[{_literal(first)}-{_literal(last)}]"
            case "expansions", [_, _, *_] as options:
                return f"(?:{'|'.join(self._pattern(option, slots) for option in options)})"
            case ("maybe", [part]) | ("expr", [part, "?"]):
                return f"(?:{self._pattern(part, slots)})?"
            case "expr", [part, "~", *bounds]:
                return self._repetition(part, f"{{{','.join(bounds)}}}", slots)
            case "expr", [part, times]:
                return self._repetition(part, str(times), slots)
            case "expansions" | "expansion" | "value", parts:
                return "".join(self._pattern(part, slots) for part in parts)
        raise NotImplementedError(f"a line grammar cannot use Lark's {node.data}")

    def _symbol(self, name: str, slots: list[_Slot] | None) -> str:
        tree = self._terminals.get(name) or self._rules[name]
        if slots is not None and name in self._rules:
            return self._pattern(tree, slots)
        if name not in self._plain:
            self._plain[name] = self._pattern(tree, None)
        if slots is None or not field_name(name):
            return self._plain[name]
        slots.append(field_name(name))
        return f"({self._plain[name]})"

    def _repetition(self, part: Any, times: str, slots: list[_Slot] | None) -> str:
        once = self._pattern(part, None)
        inner: list[_Slot] = []
        capturing = self._pattern(part, inner) if slots is not None else once
        if slots is None or not inner:
            return f"(?:{once}){times}"

        # A group inside a repetition keeps only its last match, so each turn is matched again.
        turns = cache(lambda: re.compile(f"{capturing}(?=(?:{once})*\\Z)"))
        slots.append(lambda text: [f for m in turns().finditer(text) for f in _fields(inner, m)])
        return f"((?:{once}){times})"


@cache
def grammar_named(name: str) -> Grammar:
    return Grammar(name)


def _fields(slots: list[_Slot], match: re.Match[str]) -> Fields:
    fields: Fields = []
    for slot, text in zip(slots, match.groups(), strict=False):
        if text:
            if isinstance(slot, str):
                fields.append((slot, text))
            else:
                fields += slot(text) or ()
    return fields


def _literal(token: Any) -> str:
    body, _, flags = str(token)[1:].rpartition(token[0])
    if token.type == "STRING":
        body = re.escape(re.sub(r'\\(["\\])', r"\1", body)).replace("\\ ", " ")
        return f"(?{flags}:{body})" if flags else body
    return f"(?{flags}:{body})"
