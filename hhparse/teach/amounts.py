"""Amounts as people type them at a prompt."""

import re

from hhparse.formats.values import read_amount

AMOUNT = (
    r"(?:[A-Z]{0,2}[$€£¥₹])?(?P<figures>(?:[0-9]+(?:[.,][0-9]+)*|\.[0-9]+))"
    r"(?P<scale>[kKmM](?![^\W\d_]))?[$€£]?"
)
_AMOUNT = re.compile(AMOUNT)
_SCALES = {"": 1, "k": 1000, "m": 1_000_000}


def typed_amount(text: str) -> int:
    """Read `50`, `$1,500`, `0,50` or `1.5k`. Raises ValueError for anything else."""
    found = _AMOUNT.fullmatch(text.strip())
    if not found:
        raise ValueError(f"{text[:40]!r} is not an amount")
    figures = found["figures"]
    amount = read_amount(f"0{figures}" if figures[0] == "." else figures)
    return amount * _SCALES[(found["scale"] or "").lower()]
