"""Hands typed by people, in the notation of `grammars/typed.lark`."""

from hhparse.formats.chunk import Document
from hhparse.formats.documents.typed.framing import FORMAT, recognises, split
from hhparse.formats.documents.typed.reader import read

DOCUMENT = Document(FORMAT, recognises, split, read)
