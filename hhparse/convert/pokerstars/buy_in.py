"""A tournament's buy-in, without which trackers refuse the header."""

import re

from hhparse.formats.values import read_amount
from hhparse.model.currencies import CODE_OF
from hhparse.model.hand import Hand
from hhparse.model.money import CENT, money_text

_FIGURE = r"[0-9]{1,9}(?:[.,][0-9]{1,3}){0,2}"
_PART = rf"(?:[$€£]{_FIGURE}|{_FIGURE} ?[$€£])"
_BUY_IN = re.compile(rf"{_PART}(?: ?\+ ?{_PART}){{1,2}}")


def buy_in(hand: Hand) -> str:
    """The audit has no use for it, so it is looked for in the record, above the seats."""
    header = hand.source[: max(hand.seats[0].line - hand.line, 0)]
    if not (found := _BUY_IN.search("\n".join(header))):
        return "Freeroll"
    sign = next(character for character in found[0] if character in CODE_OF)
    try:
        parts = [read_amount(part.strip()) for part in found[0].split("+")]
    except ValueError:
        return "Freeroll"
    if any(part % CENT for part in parts):
        return "Freeroll"
    return f"{'+'.join(money_text(part, sign) for part in parts)} {CODE_OF[sign]}"
