"""A quick first test for a slow pattern: the few characters that a match must begin with."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from re import _parser  # Private, but Lark relies on it too.
from typing import Any

_LENGTH = 4


def gate(pattern: str) -> str:
    """A lookahead that holds wherever the pattern matches, and hardly anywhere else."""
    parsed = _parser.parse(pattern)
    starts = sorted(_prefixes(list(parsed), ""))
    if "" in starts or parsed.state.flags & re.IGNORECASE:
        return ""
    return f"(?={_branching(starts)})"


def _branching(starts: list[str]) -> str:
    """A pattern for any of the sorted texts, which tests each shared letter once."""
    if "" in starts:
        return ""
    branches = [
        re.escape(letter) + _branching([start[1:] for start in same])
        for letter, same in groupby(starts, itemgetter(0))
    ]
    return f"(?:{'|'.join(branches)})"


def _prefixes(items: list[Any], so_far: str) -> set[str]:
    """Stops at whatever is not a literal, a choice or a repeat, which is always safe."""
    if len(so_far) == _LENGTH or not items:
        return {so_far}
    (kind, value), rest = items[0], items[1:]
    if kind is _parser.LITERAL:
        return _prefixes(rest, so_far + chr(value))
    if kind is _parser.BRANCH:
        return _any_of([[*choice, *rest] for choice in value[1]], so_far)
    if kind is _parser.MAX_REPEAT:
        least, most, body = value
        once_or_more = [*body, *rest] if most == 1 else [*body] * min(max(least, 1), _LENGTH)
        return _any_of([once_or_more] if least else [once_or_more, rest], so_far)
    return {so_far}


def _any_of(choices: Iterable[list[Any]], so_far: str) -> set[str]:
    return {prefix for choice in choices for prefix in _prefixes(choice, so_far)}
