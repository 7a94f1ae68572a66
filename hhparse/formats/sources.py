"""Turn the paths that a user names into streams of bytes."""

import sys
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO


@dataclass(slots=True)
class Source:
    name: str
    stream: IO[bytes]
    """Open until the next source is asked for."""
    named: bool
    """The user named this very file, rather than a folder or zip that holds it."""


def sources(paths: Iterable[str]) -> Iterator[Source]:
    for name in paths:
        path = Path(name)
        if name == "-":
            yield Source("<stdin>", sys.stdin.buffer, True)
        elif path.is_dir():
            for file in sorted(path.rglob("*")):
                if file.is_file():
                    yield from _opened(file, named=False)
        else:
            yield from _opened(path, named=True)


def _opened(path: Path, named: bool) -> Iterator[Source]:
    if path.is_file() and zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                if not member.is_dir():
                    with archive.open(member) as stream:
                        yield Source(f"{path}/{member.filename}", stream, False)
    else:
        with path.open("rb") as stream:
            yield Source(str(path), stream, named)
