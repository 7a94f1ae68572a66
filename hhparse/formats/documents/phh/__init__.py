"""Poker Hand History: one hand in TOML, or several as the tables of a `.phhs` file."""

from hhparse.formats.chunk import Document
from hhparse.formats.documents.phh.reader import read
from hhparse.formats.documents.phh.tables import recognises, split

DOCUMENT = Document("phh", recognises, split, read)
