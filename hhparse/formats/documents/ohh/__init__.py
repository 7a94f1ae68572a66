"""Open Hand History: one JSON object a hand, one after another."""

from hhparse.formats.chunk import Document
from hhparse.formats.documents.ohh.objects import recognises, split
from hhparse.formats.documents.ohh.reader import read

DOCUMENT = Document("ohh", recognises, split, read)
