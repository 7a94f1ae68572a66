"""Read a chunk with the reader of its format."""

from collections.abc import Iterable, Iterator
from io import BytesIO

from hhparse.formats.catalogue import documents, rooms
from hhparse.formats.chunk import Chunk
from hhparse.formats.decoding import text_blocks
from hhparse.formats.framing import HEADLESS, chunks
from hhparse.formats.sources import sources
from hhparse.formats.text.reader import reader_of
from hhparse.formats.text.room import Unsupported
from hhparse.model.hand import Hand


def read_chunk(chunk: Chunk) -> list[Hand]:
    """Nearly always one hand; more where a damaged record runs on into the next."""
    room = rooms().get(chunk.format)
    if isinstance(room, Unsupported):
        message = f"{room.title} is recognised, but hhparse does not audit it"
        return [chunk.refused(room.name, "unsupported-game", message)]
    if room:
        return reader_of(room.name, room).read(chunk)
    if chunk.format == HEADLESS:
        message = "this looks like a hand, but it does not begin with the header of any known room"
        return [chunk.refused("unknown", "unread-line", message)]
    return [documents()[chunk.format].read(chunk)]


def hands_in(paths: Iterable[str]) -> Iterator[Hand]:
    for source in sources(paths):
        for chunk in chunks(source.name, text_blocks(source.stream)):
            yield from read_chunk(chunk)


def hands_in_text(text: str, file: str = "<text>") -> Iterator[Hand]:

    for chunk in chunks(file, text_blocks(BytesIO(text.encode("utf-8", "replace")))):
        yield from read_chunk(chunk)
