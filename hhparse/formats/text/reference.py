"""Lark's own reading of a line: the standard that the derived patterns are held to."""

from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import PatternRE, PatternStr, TerminalDef

from hhparse.formats.text.grammar import Parsed, field_name, grammar_text
from hhparse.model.resources import shipped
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
        rule = _parser(grammar, start, False).parse(line, start).children[0]
    except UnexpectedInput:
        return None
    assert isinstance(rule, Tree)
    tokens = rule.scan_values(lambda value: isinstance(value, Token))
    return str(rule.data), [(name, str(t)) for t in tokens if (name := field_name(t.type))]


@lru_cache(maxsize=4096)
def diagnose(grammar: str, start: str, line: str) -> tuple[int, str]:
    """The column, from 1, at which a line stops making sense, and what could have come there."""
    parser = _parser(grammar, start, True)
    try:
        parser.parse(line, start)
    except UnexpectedInput as error:
        allowed = getattr(error, "allowed", None) or getattr(error, "expected", None) or ()
        column = error.column if error.column > 0 else len(line) + 1
        words = {_in_words(parser.get_terminal(str(name))) for name in allowed} - {""}
        rest = line[column - 1 :]
        closest = sorted(words, key=lambda word: (-_shared_start(word.strip("'"), rest), word))
        if len(closest) > _MOST_SUGGESTIONS:
            closest[_MOST_SUGGESTIONS - 1 :] = ["the like"]
        return column, listed(closest, "or") or "the end of the line"
    return 1, "a line that belongs in this part of the hand"


@cache
def _parser(grammar: str, start: str, for_errors: bool) -> Lark:
    return Lark(
        grammar_text(grammar),
        start=start,
        lexer="dynamic_complete",
        import_paths=[str(shipped("grammars"))],
        maybe_placeholders=False,
        edit_terminals=_without_strangers if for_errors else None,
    )


def _without_strangers(terminal: TerminalDef) -> None:
    """Any text could be a stranger's name, which would put every error at the end of its line."""
    if field_name(terminal.name) == "STRANGER":
        terminal.pattern = PatternRE("\x00")


def _in_words(terminal: TerminalDef) -> str:
    if isinstance(terminal.pattern, PatternStr):
        return f"'{terminal.pattern.value}'"
    name = terminal.name.rpartition("__")[2].lstrip("_")
    if name == "STRANGER" or name.startswith("ANON"):
        return ""
    return _IN_WORDS.get(name, name.lower().replace("_", " "))


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
