"""Parse a line with regular expressions derived from a `.lark` file.

The grammar is the only definition of the syntax. Lark's own parser (see `reference.py`) gives the
same answers, far more slowly, and is kept for explaining what went wrong.
"""

import re
from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache
from itertools import compress
from typing import Any

from hhparse.model.resources import shipped

Fields = list[tuple[str, str]]
"""The named terminals of a line, with their text, in order."""
Parsed = tuple[str, Fields]

# Decoding has removed these characters from the input, so each can stand for one seat's name.
MASKS = "".join(map(chr, range(0x0E, 0x1C)))

_ANY_MASK = str.maketrans(dict.fromkeys(MASKS, MASKS[0]))
LEAD = 7
_Lead = tuple[str, bool]
"""How a match begins, and whether that is the whole of it."""
REPETITION = "*"


def grammar_text(name: str) -> str:
    return (shipped("grammars") / f"{name}.lark").read_text(encoding="utf-8")


def field_name(terminal: str) -> str:
    """Lark prefixes what it imports unnamed. A dropped terminal has no name."""
    return "" if terminal.startswith("_") else terminal.rpartition("__")[2]


class _Captures:
    """What each group of a pattern holds: a terminal, or a repetition to be scanned again."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self.repetitions: list[tuple[int, Callable[[str], Fields]]] = []

    def fields(self, match: re.Match[str]) -> Fields:
        groups = match.groups()
        # No `strict`: a keyword makes this, the reader's hottest line, half as slow again.
        fields = [*zip(compress(self.names, groups), filter(None, groups))]  # noqa: B905
        for group, rescan in self.repetitions:
            if text := groups[group]:
                index = fields.index((REPETITION, text))
                fields[index : index + 1] = rescan(text)
        return fields


class LineRule(_Captures):
    def __init__(self, grammar: "Grammar", name: str) -> None:
        super().__init__()
        self.name = name
        pattern = grammar.pattern(grammar.rules[name], self)
        self.match = re.compile(pattern).fullmatch


class Grammar:
    def __init__(self, name: str) -> None:
        from lark import load_grammar

        load: Any = load_grammar.load_grammar
        loaded, _ = load(grammar_text(name), name, [str(shipped("grammars"))], False)
        self.name = name
        self.rules = {str(rule): tree for rule, _, tree, _ in loaded.rule_defs}
        self._terminals = {str(terminal): tree for terminal, (tree, _) in loaded.term_defs}
        self._loaded = loaded
        self._plain: dict[str, str] = {}
        self._line_rules: dict[str, LineRule] = {}
        self._leads: dict[str, dict[str, list[tuple[str, tuple[str, ...]]]]] = {}

    def parse(self, start: str, line: str) -> Parsed | None:
        """The first of the start rule's alternatives that matches the whole line."""
        for rule in map(self.line_rule, self.candidates(start, line[:LEAD])):
            if match := rule.match(line):
                return rule.name, rule.fields(match)
        return None

    def alternatives(self, start: str) -> list[str]:
        return _symbols(self.rules[start])

    def for_lark(self, start: str, initial: str) -> Any:
        """Only what the start rule uses, since Lark is slow to compile the rest and drop it.

        With `initial`, only the alternatives that can begin with that character, if there are any.
        """
        rules = dict(self.rules)
        if initial and (kept := [name for name, _ in self._leads_of(start, initial)]):
            rules[start] = choice = copy(rules[start])
            choice.children = [each for each in choice.children if _symbols(each)[0] in kept]
        used: set[str] = set()
        found = {start}
        while found:
            used |= found
            found = {name for rule in found & rules.keys() for name in _symbols(rules[rule])} - used
        part = copy(self._loaded)
        part.rule_defs = [(n, p, rules[n], o) for n, p, _, o in part.rule_defs if n in used]
        part.term_defs = [each for each in part.term_defs if each[0] in used]
        return part

    def candidates(self, start: str, lead: str) -> list[str]:
        """The alternatives that could match a line with these first characters."""
        plain = lead.translate(_ANY_MASK)
        possible = self._leads_of(start, plain[:1])
        return [name for name, leads in possible if plain.startswith(leads)]

    def line_rule(self, name: str) -> LineRule:
        if name not in self._line_rules:
            self._line_rules[name] = LineRule(self, name)
        return self._line_rules[name]

    def _leads_of(self, start: str, initial: str) -> list[tuple[str, tuple[str, ...]]]:
        if start not in self._leads:
            each = [
                (name, tuple({text[:LEAD] for text, _ in self.leads(self.rules[name])}))
                for name in self.alternatives(start)
            ]
            self._leads[start] = {
                first: [rule for rule in each if any(lead[:1] in ("", first) for lead in rule[1])]
                for first in {"", *(lead[:1] for _, leads in each for lead in leads)}
            }
        return self._leads[start].get(initial, self._leads[start][""])

    def leads(self, node: Any) -> set[_Lead]:
        """Every match begins with one of these."""
        if not hasattr(node, "children"):
            if field_name(node.name) == "ACTOR":
                return {(MASKS[0], True)}
            return self.leads(self._terminals.get(node.name) or self.rules[node.name])
        match node.data, node.children:
            case "literal", [token] if token.endswith('"') and token.type == "STRING":
                return {(_unquoted(token[1:-1]), True)}
            case "expansions", options:
                return {lead for option in options for lead in self.leads(option)}
            case ("maybe", [part]) | ("expr", [part, "?"]):
                return {("", True), *self.leads(part)}
            case "expansion" | "value", parts:
                return self._leads_of_sequence(parts)
        return {("", False)}

    def _leads_of_sequence(self, parts: list[Any]) -> set[_Lead]:
        done: set[_Lead] = set()
        growing = {""}
        for part in parts:
            leads = {(text + more, whole) for more, whole in self.leads(part) for text in growing}
            growing = {text for text, whole in leads if whole and len(text) < LEAD}
            done |= {(text, False) for text, whole in leads if not (whole and text in growing)}
            if not growing:
                break
        return done | {(text, True) for text in growing}

    def pattern(self, node: Any, captures: _Captures | None) -> str:
        """With `captures`, each named terminal becomes a group and is recorded there."""
        if not hasattr(node, "children"):
            return self._symbol(str(node.name), captures)
        match node.data, node.children:
            case "literal", [token]:
                return _literal(token)
            case "range", [first, last]:
                return f"[{_literal(first)}-{_literal(last)}]"
            case "expansions", [_, _, *_] as options:
                return f"(?:{'|'.join(self.pattern(option, captures) for option in options)})"
            case ("maybe", [part]) | ("expr", [part, "?"]):
                # An empty alternative is quicker to match than `?` after a group.
                return f"(?:{self.pattern(part, captures)}|)"
            case "expr", [part, "~", *bounds]:
                return self._repetition(part, f"{{{','.join(bounds)}}}", captures)
            case "expr", [part, times]:
                return self._repetition(part, str(times), captures)
            case "expansions" | "expansion" | "value", parts:
                return "".join(self.pattern(part, captures) for part in parts)
        raise NotImplementedError(f"a line grammar cannot use Lark's {node.data}")

    def _symbol(self, name: str, captures: _Captures | None) -> str:
        tree = self._terminals.get(name) or self.rules[name]
        if captures and name in self.rules:
            return self.pattern(tree, captures)
        if name not in self._plain:
            self._plain[name] = self.pattern(tree, None)
        if not (captures and field_name(name)):
            return self._plain[name]
        captures.names.append(field_name(name))
        return f"({self._plain[name]})"

    def _repetition(self, part: Any, times: str, captures: _Captures | None) -> str:
        once, inner = self.pattern(part, None), _Captures()
        capturing = self.pattern(part, inner) if captures else once
        if not (captures and inner.names):
            return f"(?:{once}){times}"

        # A group inside a repetition keeps only its last match, so each turn is matched again.
        turns = cache(lambda: re.compile(f"{capturing}(?=(?:{once})*\\Z)"))

        @lru_cache(maxsize=256)
        def rescan(text: str) -> Fields:
            return [field for turn in turns().finditer(text) for field in inner.fields(turn)]

        captures.repetitions.append((len(captures.names), rescan))
        captures.names.append(REPETITION)
        return f"((?:{once}){times})"


@cache
def grammar_named(name: str) -> Grammar:
    return Grammar(name)


def _symbols(tree: Any) -> list[str]:
    return [str(symbol.name) for symbol in tree.scan_values(lambda value: hasattr(value, "name"))]


def _unquoted(text: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", text)


def _literal(token: Any) -> str:
    body, _, flags = str(token)[1:].rpartition(token[0])
    if token.type == "STRING":
        body = re.escape(_unquoted(body)).replace("\\ ", " ")
        return f"(?{flags}:{body})" if flags else body
    return f"(?{flags}:{body})"
