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
_LONE_RETURN = re.compile(rb"\r(?!\n)")

# Bytes that are not UTF-8 are held as lone surrogates until their code page is known.
_STRAY_LETTERS = re.compile("[\udcc0-\udcff]+")
_LINE_WITH_STRAYS = re.compile("^[^\n\udc80-\udcff]*+[\udc80-\udcff].*", re.MULTILINE)
_STRAYS = re.compile("[\udc80-\udcff]+")

# A byte-order mark, a zero-width space, the padding that a crash leaves, and DOS's end of file.
_INVISIBLE = "\ufeff\u200b\x00\x1a"
_SPACES = "\xa0\u202f\u2009\x0c"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}m")
_OFTEN_MISENCODED = "€£¥₹₮♠♣♥♦’\ufeff\xa0\u202f"


class StreamError(Exception):
    """The bytes themselves could not be read. `__cause__` says why."""


def text_blocks(stream: IO[bytes]) -> Iterator[str]:
    """Blocks of whole lines that end in a line feed and hold no control character but a tab.

    Only a line too long for any hand, such as a whole file of JSON, is spread over several blocks.
    """
    return filter(None, map(_Cleaner().cleaned, _whole_lines(_narrow_bytes(stream))))


def _narrow_bytes(stream: IO[bytes]) -> Iterator[bytes]:
    """UTF-16 and UTF-32 become UTF-8, since bytes are much quicker to sift than text."""
    data = _read(stream)
    encoding = _wide_encoding(data)
    decoder = codecs.getincrementaldecoder(encoding)("replace") if encoding else None
    while data:
        yield decoder.decode(data).encode() if decoder else data
        data = _read(stream)


def _read(stream: IO[bytes]) -> bytes:
    try:
        return stream.read(BLOCK_BYTES)
    except Exception as error:
        raise StreamError(getattr(error, "strerror", None) or str(error)) from error


def _wide_encoding(start: bytes) -> str | None:
    for mark, encoding in _BY_MARK.items():
        if start.startswith(mark):
            return encoding
    if b"\x00" not in (sample := start[:2000]):
        return None
    zeros = "".join("0" if sample[i::4].count(0) > len(sample) / 8 else "x" for i in range(4))
    return _BY_ZEROS.get(zeros)


def _whole_lines(pieces: Iterator[bytes]) -> Iterator[bytes]:
    held, piece = b"", next(pieces, b"")
    # Looking one piece ahead lets a small file come out as one block, last line and all.
    for following in _ending_gently(pieces):
        # Carriage returns at the very end may be the start of a line ending.
        end = max(piece.rfind(b"\n"), piece.rstrip(b"\r").rfind(b"\r")) + 1
        if not end and len(held) > limits.HAND_CHARACTERS:
            end = _before_last_character(piece)
        if end:
            yield held + piece[:end]
            held = b""
        held, piece = held + piece[end:], following
    yield held + piece


def _before_last_character(data: bytes) -> int:
    starts = (at for at in range(len(data) - 1, 0, -1)[:4] if data[at] & 0xC0 != 0x80)
    return next(starts, len(data))


def _ending_gently(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Where the stream fails, what was read before is still passed on."""
    try:
        yield from pieces
    except StreamError:
        yield b""
        raise


class _Cleaner:
    def __init__(self) -> None:
        self._code_page: str | None = None

    def cleaned(self, data: bytes) -> str:
        unusual = data.translate(None, _PLAIN)
        if b"\r" in unusual:
            data, unusual = _with_line_feeds(data), unusual.replace(b"\r", b"")
        if not unusual:
            return data.decode("ascii")
        try:
            text, odd = data.decode(), unusual.decode()
        except UnicodeDecodeError:
            text = odd = self._by_code_page(data.decode("utf-8", "surrogateescape"))
        for wrong, right in _repairs().items():
            if wrong in odd:
                text = text.replace(wrong, right)
        if UNSAFE_IN_TEXT.search(odd):
            return UNSAFE_IN_TEXT.sub(STAND_IN, _COLOUR_CODE.sub("", text))
        return text

    def _by_code_page(self, text: str) -> str:
        # The choice is made once, or a name could change in the middle of a hand.
        self._code_page = self._code_page or _code_page_of(text)
        if self._code_page == "cp1251":
            # Two Cyrillic letters can pass for one UTF-8 character, so the whole line is redone.
            return _LINE_WITH_STRAYS.sub(lambda line: _recoded(line[0], "cp1251"), text)
        text = text.replace("\udc88", "€") if self._code_page is None else text
        return _STRAYS.sub(lambda strays: _recoded(strays[0], "cp1252"), text)


def _with_line_feeds(data: bytes) -> bytes:
    if not _LONE_RETURN.search(data):
        return data.translate(None, b"\r")
    return data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")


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
