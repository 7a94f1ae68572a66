"""Small pieces of English that several layers write."""

from collections.abc import Sequence


def listed(names: Sequence[str], joiner: str = "and") -> str:
    """Write `Ann`, `Ann and Bob` or `Ann, Bob and Cy`."""
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def pot_name(index: int, count: int) -> str:
    if count == 1:
        return "pot"
    if index == 0:
        return "main pot"
    return "side pot" if count == 2 else f"side pot {index}"
