"""Every format that we know, found by looking in `rooms/` and `documents/`."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from hhparse.formats.chunk import Document
from hhparse.formats.text.room import Room, Unsupported


@cache
def rooms() -> dict[str, Room | Unsupported]:
    """By name, in the order in which their openings are tried."""
    found = [room for module in _modules("rooms") for room in module.ROOMS]
    return {room.name: room for room in sorted(found, key=lambda room: room.priority)}


@cache
def documents() -> dict[str, Document]:
    found = [module.DOCUMENT for module in _modules("documents")]
    return {each.name: each for each in sorted(found, key=lambda each: each.priority)}


def _modules(folder: str) -> Iterator[ModuleType]:
    package = import_module(f"hhparse.formats.{folder}")
    for module in iter_modules(package.__path__):
        if not module.name.startswith("_"):
            yield import_module(f"{package.__name__}.{module.name}")
