"""Hands typed by people, in the notation of `grammars/typed.lark`."""

from hhparse.formats.chunk import Document, reader_in
from hhparse.formats.documents.typed.framing import FORMAT, recognises, split

DOCUMENT = Document(FORMAT, recognises, split, reader_in(f"{__name__}.reader"))
