"""Bytes to clean text, however the file was saved."""

import codecs
import re
from collections.abc import Iterator
from typing import IO

BLOCK_BYTES = 1 << 18

_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f]")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return bytes(error.object[error.start : error.end]).decode("cp1252", "replace"), error.end


codecs.register_error("hhparse-cp1252", _as_windows_1252)


def text_blocks(stream: IO[bytes]) -> Iterator[str]:
    """Blocks of whole lines that end in a line feed and hold no control character but a tab."""
    data = stream.read(BLOCK_BYTES)
    decoder = _decoder(data)
    held = ""
    while data:
        text = held + decoder.decode(data)
        # A carriage return at the very end may be the first half of a line ending.
        end = max(text.rfind("\n"), text.rfind("\r", 0, -2)) + 1
        held = text[end:]
        if end:
            yield _cleaned(text[:end])
        data = stream.read(BLOCK_BYTES)
    if held := held + decoder.decode(b"", final=True):
        yield _cleaned(held)


def _decoder(start: bytes) -> codecs.IncrementalDecoder:
    sample = start[:400]
    if start.startswith(codecs.BOM_UTF16_LE) or sample[1::2].count(0) > len(sample) // 4:
        return codecs.getincrementaldecoder("utf-16-le")("replace")
    if start.startswith(codecs.BOM_UTF16_BE) or sample[::2].count(0) > len(sample) // 4:
        return codecs.getincrementaldecoder("utf-16-be")("replace")
    return codecs.getincrementaldecoder("utf-8")("hhparse-cp1252")


def _cleaned(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = text.replace("\ufeff", "").replace("ï»¿", "")
        text = text.replace("\xa0", " ").replace("\u202f", " ")
    return _CONTROL.sub("\ufffd", text)
