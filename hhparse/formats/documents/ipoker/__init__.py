"""The iPoker network's XML: a session's details, and then its games."""

from hhparse.formats.chunk import Document, reader_in
from hhparse.formats.documents.ipoker.framing import recognises, split

DOCUMENT = Document("ipoker", recognises, split, reader_in(f"{__name__}.reader"))
