"""Hands typed by people, in the notation of `grammars/typed.lark`."""

from hhparse.formats.chunk import Chunk, Document
from hhparse.formats.documents.typed.framing import FORMAT, recognises, split
from hhparse.model.hand import Hand


def _read(chunk: Chunk) -> Hand:
    # The reader is slow to import, and every other kind of document passes by here.
    from hhparse.formats.documents.typed.reader import read

    return read(chunk)


DOCUMENT = Document(FORMAT, recognises, split, _read)
