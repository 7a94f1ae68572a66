"""The iPoker network's XML: a session's details, and then its games."""

from hhparse.formats.chunk import Document
from hhparse.formats.documents.ipoker.framing import recognises, split
from hhparse.formats.documents.ipoker.reader import read

DOCUMENT = Document("ipoker", recognises, split, read)
