"""Cut an Open Hand History file into hands, and parse each with the lines of its keys."""

import json
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any

from hhparse.formats.chunk import Chunk
from hhparse.formats.documents._structured import MAX_DEPTH, Fields, Unreadable

_STRING = r'"(?:[^"\\\n]|\\.)*+"'
_WRAPPER = rf'\{{(?:\s*+"[\w-]{{1,40}}"\s*+:\s*+(?:{_STRING}|[\w.-]++)\s*+,){{0,8}}\s*+"ohh"\s*+:'
# Counting braces would let one damaged hand swallow the rest. The second sign of a new hand, a
# line that starts after a closing brace with no comma between, finds one whose wrapper is damaged.
_OPENING = re.compile(rf"(?={_WRAPPER})|\}}[ \t]*+\n(?:[ \t]*+\n)*+(?=[^\s,\]}}])")
_NAMED = re.compile(r'"ohh"\s*+:\s*+\{')
_KEY = re.compile(r'"\s*+:')
_OWN_KEYS = ('"spec_version"', '"game_type"', '"dealer_seat"')
_AFTER_TITLE = re.compile(rf"(?:[^\n`{{]*+\n){{1,8}}\s*+{_WRAPPER}")
_LIST_OPENING = re.compile(r'\s*\{\s*"\w+"\s*:\s*\[\s*')
_TOKEN = re.compile(rf'{_STRING}(?:[ \t]*+:)?|"[^\n]*|[{{}}\[\]\n]')


class CutShort(Exception):
    """The text stops before the hand's object closes."""


def recognises(file: str, start: str) -> bool:
    if file.lower().endswith(".ohh"):
        return "{" in start
    if start.lstrip().startswith(("{", "[")):
        return _NAMED.search(start) is not None or all(key in start for key in _OWN_KEYS)
    # A title may stand above the hands, but a manual that quotes one is not a hand history.
    return _AFTER_TITLE.match(start) is not None


def split(file: str, blocks: Iterable[str]) -> Iterator[Chunk]:
    held, line = "", 1
    for block in blocks:
        held += block
        start = 0
        for opening in _OPENING.finditer(held):
            text = held[start : opening.end()]
            if _holds_a_hand(text):
                yield Chunk("ohh", file, line, text)
            line += text.count("\n")
            start = opening.end()
        held = held[start:]
    if _holds_a_hand(held) or held.lstrip().startswith("{"):
        yield Chunk("ohh", file, line, held)


def _holds_a_hand(text: str) -> bool:
    """Not a title, nor the opening of a list of hands."""
    return _KEY.search(text) is not None and not _LIST_OPENING.fullmatch(text)


def parse(chunk: Chunk) -> Fields:
    places = iter(_located(chunk))

    def located(pairs: list[tuple[str, Any]]) -> Fields:
        fields = Fields(pairs)
        fields.line, fields.lines = next(places, (chunk.line, {}))
        if len(fields) < len(pairs):
            keys = [key for key, _ in pairs]
            twice = next(key for key in fields if keys.count(key) > 1)
            raise Unreadable(fields.line_of(twice), f"the key {json.dumps(twice)} comes twice")
        return fields

    decoder = json.JSONDecoder(object_pairs_hook=located, parse_float=Decimal, parse_int=Decimal)
    text = chunk.text.rstrip()
    try:
        root, end = decoder.raw_decode(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as error:
        if _stops_early(text, error):
            raise CutShort from error
        message = f"this is not valid JSON: {error.msg[:1].lower()}{error.msg[1:]}"
        line = chunk.line + error.lineno - 1
        raise Unreadable(line, message.removesuffix(" at"), error.colno) from error
    except ArithmeticError as error:
        raise Unreadable(chunk.line, "a number in this hand is too large to read") from error
    if not isinstance(root, Fields) or '"' in text[end:]:
        line = chunk.line + text.count("\n", 0, end)
        raise Unreadable(line, 'expected one object, {"ohh": {...}}, but more follows it')
    hand = root.get("ohh", root)
    if not isinstance(hand, Fields):
        raise root.wrong("ohh", "an object")
    return hand


def _stops_early(text: str, error: json.JSONDecodeError) -> bool:
    rest = text[error.pos :]
    return (
        error.msg.startswith("Unterminated")
        or not rest
        or rest.strip(".-").isalnum()
        or rest in ".-"
    )


def _located(chunk: Chunk) -> list[tuple[int, dict[str, int]]]:
    """Each object's line and those of its keys, in the order in which the objects close."""
    closed: list[tuple[int, dict[str, int]]] = []
    open_: list[tuple[int, dict[str, int]]] = []
    line = chunk.line
    for token in _TOKEN.findall(chunk.text):
        if token == "\n":
            line += 1
        elif token in ("{", "["):
            open_.append((line, {}))
            if len(open_) > MAX_DEPTH:
                raise Unreadable(line, f"values are nested more than {MAX_DEPTH} deep")
        elif not open_:
            continue
        elif token == "}":
            closed.append(open_.pop())
        elif token == "]":
            open_.pop()
        elif token[-1] == ":":
            open_[-1][1][token[1 : token.rfind('"')]] = line
    return closed
