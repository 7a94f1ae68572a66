"""One game's XML as a flat list of elements that know their line."""

import re
from dataclasses import dataclass
from xml.parsers import expat

_DEEPEST = 8
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#[0-9]{1,7}|#x[0-9A-Fa-f]{1,6});)")
_ESCAPES = {"&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'", "&amp;": "&"}
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")


class Unreadable(ValueError):
    def __init__(self, cause: str, line: int, column: int | None = None) -> None:
        super().__init__(cause)
        self.line = line
        self.column = column


@dataclass(slots=True)
class Element:
    line: int
    tag: str
    attributes: dict[str, str]
    text: str = ""
    closed: bool = False


def elements_of(text: str, first_line: int) -> list[Element]:
    """In the order in which they open. Text that just stops is no error: its last are not closed.

    The text begins at the game's own tag, where no entity can be declared, and a reference to
    one stays text.
    """
    parser = expat.ParserCreate()
    parser.buffer_text = True
    found: list[Element] = []
    open_: list[Element] = []
    has_character_codes = "&#" in text

    def start(tag: str, attributes: dict[str, str]) -> None:
        line = first_line + parser.CurrentLineNumber - 1
        if len(open_) == _DEEPEST:
            raise Unreadable(f"elements are nested more than {_DEEPEST} deep", line)
        if has_character_codes:
            attributes = {name: _CONTROL.sub("\ufffd", value) for name, value in attributes.items()}
        element = Element(line, tag, attributes)
        found.append(element)
        open_.append(element)

    def end(tag: str) -> None:
        open_.pop().closed = True

    def characters(data: str) -> None:
        if not data.isspace():
            open_[-1].text += data

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = characters
    try:
        parser.Parse(_BARE_AMPERSAND.sub("&amp;", text), text.endswith("</game>"))
    except expat.ExpatError as error:
        cause = f"the XML is damaged: {expat.ErrorString(error.code)}"
        raise Unreadable(cause, first_line + error.lineno - 1, error.offset + 1) from None
    finally:
        # The handler and the parser hold each other, and with them every element.
        parser.StartElementHandler = None
    return found


def unescaped(text: str) -> str:
    for escape, character in _ESCAPES.items():
        text = text.replace(escape, character)
    return text
