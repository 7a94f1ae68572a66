"""Every format that we know, found by looking in `rooms/` and `documents/`."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from hhparse.formats.chunk import Document
from hhparse.formats.text.room import Room, Unsupported


@cache
def rooms() -> dict[str, Room | Unsupported]:
    """By name, in the order in which their openings are tried."""
    modules = [import_module(f"hhparse.formats.rooms.{name}") for name in _modules("rooms")]
    found = [room for module in modules for room in module.ROOMS]
    return {room.name: room for room in sorted(found, key=lambda room: room.priority)}


def documents() -> Iterator[Document]:
    """In order of name. Each is imported only when it is reached."""
    return map(document_named, _modules("documents"))


@cache
def document_named(name: str) -> Document:
    document: Document = import_module(f"hhparse.formats.documents.{name}").DOCUMENT
    return document


@cache
def _modules(folder: str) -> list[str]:
    package = import_module(f"hhparse.formats.{folder}")
    return [each.name for each in iter_modules(package.__path__) if not each.name.startswith("_")]
