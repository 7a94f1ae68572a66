"""PokerNow's CSV log: one entry a row, newest first."""

from hhparse.formats.chunk import Document
from hhparse.formats.documents.pokernow.framing import split
from hhparse.formats.documents.pokernow.reader import read, read_each
from hhparse.formats.documents.pokernow.rows import recognises

DOCUMENT = Document("pokernow", recognises, split, read, read_each=read_each)
