"""Lark's own reading of a line: the standard that the derived patterns are held to."""

from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import PatternRE, PatternStr, TerminalDef

from hhparse.formats.text.grammar import MASKS, Parsed, field_name, grammar_named
from hhparse.model.wording import listed

_MOST_SUGGESTIONS = 6
_IN_WORDS = {
    "ACTOR": "a seated player's name",
    "CARDS": "cards",
    "EARLIER": "cards",
    "GAP": "a space",
    "INT": "a number",
    "TEXT": "text",
    **dict.fromkeys(("MONEY", "AMOUNT", "TO", "BY", "STACK", "WON", "TOTAL", "POT"), "an amount"),
    **dict.fromkeys(("RAKE", "FEE", "SMALL", "BIG", "ANTE", "CAP", "BOUNTY"), "an amount"),
}


def parse(grammar: str, start: str, line: str) -> Parsed | None:
    try:
        rule = _parser(grammar, start, False, "").parse(line, start).children[0]
    except UnexpectedInput:
        return None
    assert isinstance(rule, Tree)
    tokens = rule.scan_values(lambda value: isinstance(value, Token))
    return str(rule.data), [(name, str(t)) for t in tokens if (name := field_name(t.type))]


@lru_cache(maxsize=4096)
def diagnose(grammar: str, start: str, line: str) -> tuple[int, str]:
    """The column, from 1, at which a line stops making sense, and what could have come there."""
    # Most such lines begin with a name, and a parser for those alone is built in half the time.
    named = line.startswith(tuple(MASKS))
    parser = _parser(grammar, start, True, MASKS[0] if named else "")
    stop = _stop(parser, line)
    if named and stop and stop[0] == 1:
        parser = _parser(grammar, start, True, "")
        stop = _stop(parser, line)
    if stop is None:
        return 1, "a line that belongs in this part of the hand"
    column, words = stop
    # Lark stops between terminals, but a misspelt action says most by how far it got inside one.
    after_name = _stop(parser, line[0]) if named else None
    if after_name:
        reach = {word: _shared_start(word[1:-1], line[1:]) for word in after_name[1]}
        furthest = max(reach.values(), default=0)
        if furthest + 2 > column or furthest + 2 == column <= 4:
            column, words = 2, {word for word in reach if reach[word] == furthest}
    rest = line[column - 1 :]
    closest = sorted(
        words, key=lambda word: (-_shared_start(word.strip("'"), rest), len(word), word)
    )
    if len(closest) > _MOST_SUGGESTIONS:
        closest[_MOST_SUGGESTIONS - 1 :] = ["the like"]
    return column, listed(closest, "or") or "the end of the line"


def _stop(parser: Lark, text: str) -> tuple[int, set[str]] | None:
    try:
        parser.parse(text)
    except UnexpectedInput as error:
        allowed = getattr(error, "allowed", None) or getattr(error, "expected", None) or ()
        words = {_in_words(parser.get_terminal(str(name))) for name in allowed} - {""}
        return error.column if error.column > 0 else len(text) + 1, words
    return None


@cache
def _parser(grammar: str, start: str, for_errors: bool, initial: str) -> Lark:
    return Lark(
        grammar_named(grammar).for_lark(start, initial),
        start=start,
        lexer="dynamic_complete",
        maybe_placeholders=False,
        edit_terminals=_without_strangers if for_errors else None,
    )


def _without_strangers(terminal: TerminalDef) -> None:
    """Any text could be a stranger's name, which would put every error at the end of its line."""
    if terminal.name.rpartition("__")[2] in ("STRANGER", "_NAME"):
        terminal.pattern = PatternRE("\x00")


def _in_words(terminal: TerminalDef) -> str:
    if isinstance(terminal.pattern, PatternStr):
        return f"'{terminal.pattern.value}'"
    name = terminal.name.rpartition("__")[2].lstrip("_")
    if terminal.pattern.value == "\x00" or name.startswith("ANON"):
        return ""
    return _IN_WORDS.get(name, name.lower().replace("_", " "))


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
