"""Make the records of a line, a third quicker than their classes can.

Calling a class goes out through C and back for `__init__`. So each kind of record gets a plain
function that sets the same fields, written out from the class as `dataclasses` writes `__init__`.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

from hhparse.model import claims, events
from hhparse.model.claims import Claim
from hhparse.model.events import Event
from hhparse.model.hand import Seat

Lists = tuple[list[Event], list[Claim], list[Seat], list["Facts"]]
Maker = Callable[[Lists, int, str, tuple[Any, ...]], None]
"""Given the line, the player and all of a record's other fields, adds the record to its list."""

_SOURCE = """
def make(lists, line, player, others):
    record = new(kind)
    record.line, record.player = line, player
    [{others}] = others
    lists[{place}].append(record)
"""


@dataclass(slots=True)
class Facts:
    """Fields that describe the whole hand, such as its stakes or its button."""

    line: int
    player: str
    fields: dict[str, str]


def _maker(kind: type) -> Maker:
    place = [issubclass(kind, base) for base in (Event, Claim, Seat, Facts)].index(True)
    others = ", ".join(f"record.{field.name}" for field in fields(kind)[2:])
    scope: dict[str, Any] = {"new": object.__new__, "kind": kind}
    exec(_SOURCE.format(others=others, place=place), scope)
    maker: Maker = scope["make"]
    return maker


MAKE = {
    kind: _maker(kind)
    for kind in (*vars(events).values(), *vars(claims).values(), Seat, Facts)
    if isinstance(kind, type) and issubclass(kind, Event | Claim | Seat | Facts)
}
