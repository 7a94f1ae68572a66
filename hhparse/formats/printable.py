"""Keep what could steer a terminal out of everything that we read."""

import re
from dataclasses import fields, is_dataclass, replace
from typing import Any

# Control characters, marks that reverse the direction of text, and halves of surrogate pairs.
_UNSAFE = "\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff"
UNSAFE_IN_TEXT = re.compile(f"[{_UNSAFE}]")
_UNSAFE_IN_NAME = re.compile(f"[\n{_UNSAFE}]")
STAND_IN = "\ufffd"


def printable(name: str) -> str:
    return name if name.isprintable() else _UNSAFE_IN_NAME.sub(STAND_IN, name)


def scrubbed(value: Any) -> Any:
    """A record with every string in it made printable. JSON, TOML and XML escapes can hide any."""
    if type(value) is str:
        return printable(value)
    if type(value) in (list, tuple):
        return type(value)(map(scrubbed, value))
    if is_dataclass(value) and not isinstance(value, type):
        before = {field.name: getattr(value, field.name) for field in fields(value) if field.init}
        after = {name: scrubbed(item) for name, item in before.items()}
        return value if after == before else replace(value, **after)
    return value
