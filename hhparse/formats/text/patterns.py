"""The fast path in front of Lark: a regular expression for each of a grammar's line rules."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import compress, groupby, takewhile

from hhparse.formats.text.grammar import (
    MASKS,
    Expansion,
    Grammar,
    Parsed,
    Symbol,
    Terminals,
    plain_name,
)

_PREFIX = 7
"""This many characters of a line choose the rules that are tried on it."""
_MOST_PREFIXES = 4096
_ONE_MASK = str.maketrans(dict.fromkeys(MASKS, MASKS[0]))


class LinePatterns:
    """Reads the lines of `head` or of `body`. A rule is compiled when a line first needs it."""

    def __init__(self, grammar: Grammar, start: str) -> None:
        self._grammar = grammar
        self._prefixes = {
            rule: tuple({p for each in grammar.rules[rule] for p in _prefixes(grammar, each, "")})
            for rule in grammar.line_rules[start]
        }
        self._candidates: dict[str, list[str]] = {}
        self._compiled: dict[str, _Pattern] = {}

    def parse(self, line: str) -> Parsed | None:
        """By the first rule that matches the whole line."""
        candidates = self._candidates.get(line[:_PREFIX])
        if candidates is None:
            candidates = self._choose(line[:_PREFIX])
        for rule in candidates:
            pattern = self._compiled.get(rule) or self._compile(rule)
            if match := pattern.regex.fullmatch(line):
                return rule, pattern.terminals(match)
        return None

    def _choose(self, prefix: str) -> list[str]:
        if len(self._candidates) >= _MOST_PREFIXES:
            self._candidates.clear()
        text = prefix.translate(_ONE_MASK)
        rules = [rule for rule, prefixes in self._prefixes.items() if text.startswith(prefixes)]
        return self._candidates.setdefault(prefix, rules)

    def _compile(self, rule: str) -> "_Pattern":
        return self._compiled.setdefault(rule, _Pattern(self._grammar, self._grammar.rules[rule]))


def _prefixes(grammar: Grammar, symbols: Expansion, text: str) -> Iterator[str]:
    """The fixed texts, one of which begins every match."""
    if not symbols or len(text) >= _PREFIX or symbols[0].is_repetition:
        yield text[:_PREFIX]
        return
    first, rest = symbols[0], symbols[1:]
    if not first.regex:
        for expansion in grammar.rules[first.name]:
            yield from _prefixes(grammar, expansion + rest, text)
    elif plain_name(first.name) == "ACTOR":
        yield from _prefixes(grammar, rest, text + MASKS[0])
    elif first.text:
        yield from _prefixes(grammar, rest, text + first.text)
    else:
        yield text


class _Pattern:
    """A regular expression with one group for each named terminal."""

    def __init__(self, grammar: Grammar, expansions: list[Expansion], then: str = "") -> None:
        self._grammar = grammar
        self._groups: list[tuple[int, str]] = []
        """The index and name of each. A repetition has no name."""
        self._repetitions: dict[int, Callable[[str], Terminals]] = {}
        self.regex = re.compile(self._choice(expansions, True) + then)

    def terminals(self, match: re.Match[str]) -> Terminals:
        texts, found = match.groups(), []
        for index, name in compress(self._groups, texts):
            if name:
                found.append((name, texts[index]))
            else:
                found += self._repetitions[index](texts[index])
        return found

    def _choice(self, expansions: list[Expansion], capture: bool) -> str:
        """Lark multiplies out every optional part. Factoring them keeps the pattern small."""
        if len(expansions) == 1:
            return "".join(self._symbol(symbol, capture) for symbol in expansions[0])
        if factors := _factors(expansions):
            return "".join(self._choice(factor, capture) for factor in factors)
        alike = [list(same) for _, same in groupby(expansions, lambda each: each[:1])]
        return f"(?:{'|'.join(self._choice(same, capture) for same in alike)})"

    def _symbol(self, symbol: Symbol, capture: bool) -> str:
        if symbol.is_repetition:
            return self._repetition(symbol, capture)
        if not symbol.regex:
            return self._choice(self._grammar.rules[symbol.name], capture)
        if capture and symbol.is_named:
            self._groups.append((len(self._groups), plain_name(symbol.name)))
            return f"({symbol.regex})"
        return symbol.regex if symbol.text else f"(?:{symbol.regex})"

    def _repetition(self, symbol: Symbol, capture: bool) -> str:
        grammar = self._grammar
        turn = [each for each in grammar.rules[symbol.name] if each[:1] != (symbol,)]
        once = self._choice(turn, False)
        if not (capture and grammar.named_terminals(symbol.name)):
            return f"(?:{once})+"

        # A group inside a repetition keeps only its last match, so each turn is matched again.
        @lru_cache(maxsize=256)
        def read_again(text: str) -> Terminals:
            pattern = turn_pattern()
            return [pair for m in pattern.regex.finditer(text) for pair in pattern.terminals(m)]

        turn_pattern = cache(lambda: _Pattern(grammar, turn, then=rf"(?=(?:{once})*\Z)"))
        self._repetitions[len(self._groups)] = read_again
        self._groups.append((len(self._groups), ""))
        return f"((?:{once})+)"


def _factors(expansions: list[Expansion]) -> tuple[list[Expansion], list[Expansion]] | None:
    """The heads and the tails, if the expansions are each head followed by each tail in turn."""
    count = len(expansions)
    for size in (size for size in range(count, 1, -1) if count % size == 0):
        blocks = [expansions[first : first + size] for first in range(0, count, size)]
        heads = [_shared_start(block) for block in blocks]
        tails = [each[len(heads[0]) :] for each in blocks[0]]
        if any(heads) and expansions == [head + tail for head in heads for tail in tails]:
            return heads, tails
    if ending := _shared_start([each[::-1] for each in expansions])[::-1]:
        return [each[: -len(ending)] for each in expansions], [ending]
    return None


def _shared_start(expansions: list[Expansion]) -> Expansion:
    columns = zip(*expansions, strict=False)
    return tuple(column[0] for column in takewhile(lambda each: len(set(each)) == 1, columns))
