"""Amounts from clients that write numbers in their user's way, and never to three decimals."""

import re

_THOUSANDS_MARK = re.compile(
    r"(?<=[1-9])[.,](?=[0-9]{3}(?![0-9]))|(?<=[0-9]0)[.,](?=[0-9]{3}(?![0-9]))|['’]"
)
_SPACE_AFTER_SIGN = re.compile(r"(?<=^[$€£]) ")

AMOUNTS = frozenset(
    {"AMOUNT", "TO", "STACK", "SMALL", "BIG", "ANTE", "POT", "RAKE"}
    | {"WON", "PUT_IN", "NET_WON", "NET_LOST", "SIDE_DEAL"}
)


def plain_figures(text: str) -> str:
    """`$ 3.243` becomes `$3243`; `0,25 $` stays as it is."""
    return _SPACE_AFTER_SIGN.sub("", _THOUSANDS_MARK.sub("", text))
