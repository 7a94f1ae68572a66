"""Bytes to clean text, however the file was saved."""

import codecs
import re
from collections.abc import Iterator
from functools import cache
from typing import IO

from hhparse.formats import limits
from hhparse.formats.printable import STAND_IN, UNSAFE_IN_TEXT

BLOCK_BYTES = 1 << 18

_BY_MARK = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# Mostly Latin text gives itself away by which of every four bytes are zero.
_BY_ZEROS = {"x000": "utf-32-le", "000x": "utf-32-be", "x0x0": "utf-16-le", "0x0x": "utf-16-be"}
_PLAIN = bytes(range(0x20, 0x7F)) + b"\t\n"

# Bytes that are not UTF-8 are held as lone surrogates until their code page is known.
_STRAY_LETTERS = re.compile("[\udcc0-\udcff]+")
_LINE_WITH_STRAYS = re.compile("^[^\n\udc80-\udcff]*+[\udc80-\udcff].*", re.MULTILINE)
_STRAYS = re.compile("[\udc80-\udcff]+")

# A byte-order mark, a zero-width space, the padding that a crash leaves, and DOS's end of file.
_INVISIBLE = "\ufeff\u200b\x00\x1a"
_SPACES = "\xa0\u202f\u2009\x0c"
_OFTEN_MISENCODED = "€£¥₹₮♠♣♥♦’\ufeff\xa0\u202f"


class StreamError(Exception):
    """The bytes themselves could not be read. `__cause__` says why."""


def text_blocks(stream: IO[bytes]) -> Iterator[str]:
    """Blocks of whole lines that end in a line feed and hold no control character but a tab."""
    return filter(None, map(_Cleaner().cleaned, _whole_lines(_decoded(stream))))


def _decoded(stream: IO[bytes]) -> Iterator[str]:
    data = _read(stream)
    encoding = _encoding(data)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    while data:
        yield decoder.decode(data)
        data = _read(stream)
    yield decoder.decode(b"", final=True)


def _read(stream: IO[bytes]) -> bytes:
    try:
        return stream.read(BLOCK_BYTES)
    except Exception as error:
        raise StreamError(getattr(error, "strerror", None) or str(error)) from error


def _encoding(start: bytes) -> str:
    for mark, encoding in _BY_MARK.items():
        if start.startswith(mark):
            return encoding
    if b"\x00" not in (sample := start[:2000]):
        return "utf-8"
    zeros = "".join("0" if sample[i::4].count(0) > len(sample) / 8 else "x" for i in range(4))
    return _BY_ZEROS.get(zeros, "utf-8")


def _whole_lines(pieces: Iterator[str]) -> Iterator[str]:
    """Each block ends at a line's end. A line past the limit is kept only up to it."""
    held, piece = "", next(pieces)
    # Looking one piece ahead lets a small file come out as one block, last line and all.
    for following in _unless_empty(pieces):
        # Carriage returns at the very end may be the start of a line ending.
        end = max(piece.rfind("\n"), piece.rstrip("\r").rfind("\r")) + 1
        if end:
            yield held + piece[:end]
            held = ""
        if len(held) < limits.FILE_LINE:
            held += piece[end:]
        piece = following
    yield held + piece


def _unless_empty(pieces: Iterator[str]) -> Iterator[str]:
    """Where the stream fails, what was read before is still passed on."""
    try:
        yield from filter(None, pieces)
    except StreamError:
        yield ""
        raise


class _Cleaner:
    def __init__(self) -> None:
        self._code_page: str | None = None

    def cleaned(self, text: str) -> str:
        if "\r" in text:
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        # Sifting the bytes is several times faster than searching the text.
        unusual = text.encode("utf-8", "surrogatepass").translate(None, _PLAIN)
        if not unusual:
            return text
        odd = unusual.decode("utf-8", "surrogatepass")
        if _STRAYS.search(odd):
            odd = text = self._by_code_page(text)
        for wrong, right in _repairs().items():
            if wrong in odd:
                text = text.replace(wrong, right)
        return UNSAFE_IN_TEXT.sub(STAND_IN, text) if UNSAFE_IN_TEXT.search(odd) else text

    def _by_code_page(self, text: str) -> str:
        # The choice is made once, or a name could change in the middle of a hand.
        self._code_page = self._code_page or _code_page_of(text)
        if self._code_page == "cp1251":
            # Two Cyrillic letters can pass for one UTF-8 character, so the whole line is redone.
            return _LINE_WITH_STRAYS.sub(lambda line: _recoded(line[0], "cp1251"), text)
        text = text.replace("\udc88", "€") if self._code_page is None else text
        return _STRAYS.sub(lambda strays: _recoded(strays[0], "cp1252"), text)


def _code_page_of(text: str) -> str | None:
    """Cyrillic letters make whole words, while accented Latin ones come singly."""
    runs = list(map(len, _STRAY_LETTERS.findall(text)))
    if not runs:
        return None
    in_words = sum(run for run in runs if run > 2)
    return "cp1251" if 2 * in_words > sum(runs) else "cp1252"


def _recoded(text: str, code_page: str) -> str:
    return text.encode("utf-8", "surrogateescape").decode(code_page, "replace")


@cache
def _repairs() -> dict[str, str]:
    """Also what each sign becomes when its UTF-8 is opened as a code page and saved again."""
    plain = dict.fromkeys(_INVISIBLE, "") | dict.fromkeys(_SPACES, " ")
    misencoded = {
        sign.encode().decode(code_page, "replace"): plain.get(sign, sign)
        for sign in _OFTEN_MISENCODED
        for code_page in ("cp1252", "latin-1", "cp1251")
        if code_page != "cp1251" or sign in "€\ufeff"
    }
    return misencoded | plain
