"""Read what each player put in, and the finishing order, from words on a command line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from hhparse.formats.values import currency_in, read_cards
from hhparse.model.cards import Cards
from hhparse.model.wording import listed
from hhparse.teach.amounts import AMOUNT, typed_amount

_FORM = "Write each player as Ann=50, Bob=120:folded or Cy=200:AhKd."
_STARTS_WITH_AMOUNT = re.compile(AMOUNT)
_BEFORE_NEXT_PLAYER = re.compile(r"[,;\s]+(?=[^\s,;=:]+=)")
_CARDS = re.compile(r"(?:(?:10|[2-9TJQKA])[cdhs♣♦♥♠][\s,]*)+", re.IGNORECASE)
_FOLDED = {"f", "fold", "folds", "folded"}
_MUCKED = {"muck", "mucks", "mucked"}
# Whoever is still in for less than the others is all-in, so it need not be said.
_NEEDLESS = {"all-in", "allin", "all", "in"}


class PotsError(ValueError):
    """The pots cannot be built from what was typed. The message says why."""


@dataclass(slots=True)
class Entry:
    name: str
    chips: int
    folded: bool = False
    mucked: bool = False
    cards: Cards = ()
    currency: str = ""


def read_entries(arguments: Sequence[str]) -> list[Entry]:
    """`Ann=50`, `Ann:50`, `Ann 50`, or amounts alone for players A, B, C and so on."""
    words = list(_words(arguments))
    nameless = bool(words) and _is_amount(words[0])
    entries: list[Entry] = []
    name: list[str] = []
    for word, following in zip(words, [*words[1:], ""], strict=False):
        head, mark, rest = word.partition("=" if "=" in word else ":")
        if mark == "=" or (mark and not _is_amount(head) and _is_amount(rest)):
            if name:
                raise _no_amount(name)
            entries.append(_entry(head.strip(), rest.strip()))
        elif _is_amount(word) and name:
            entries.append(_entry(" ".join(name), word))
            name = []
        elif _is_amount(word):
            entries.append(_entry(_next_letter(entries, word, nameless), word))
        elif entries and not name and _is_remark(word) and (nameless or not _is_amount(following)):
            _add_remarks(entries[-1], word)
        else:
            name.append(word.rstrip(":"))
    if name:
        raise _no_amount(name)
    _check_names(entries)
    return entries


def _words(arguments: Sequence[str]) -> Iterator[str]:
    """An argument with one `=` is one player, whose name may have spaces in it."""
    joined = re.sub(r"\s*= *", "=", re.sub(r"\n=\n", "=", "\n".join(arguments)))
    for argument in joined.split("\n"):
        parts = argument.split() if "=" not in argument else [argument]
        if argument.count("=") > 1:
            parts = _BEFORE_NEXT_PLAYER.split(argument)
        yield from filter(None, (part.strip(" ,;") for part in parts))


def _is_amount(word: str) -> bool:
    return "=" not in word and bool(_STARTS_WITH_AMOUNT.match(word)) and not _CARDS.fullmatch(word)


def _is_remark(word: str) -> bool:
    word = word.strip("():")
    return word.lower() in _FOLDED | _MUCKED | _NEEDLESS or bool(_CARDS.fullmatch(word))


def _no_amount(name: list[str]) -> PotsError:
    return PotsError(f"{' '.join(name)[:40]!r} has no amount. {_FORM}")


def _next_letter(entries: list[Entry], word: str, nameless: bool) -> str:
    if not nameless or len(entries) >= len(ascii_uppercase):
        raise PotsError(f"{word[:40]!r} has no player's name. {_FORM}")
    return ascii_uppercase[len(entries)]


def _entry(name: str, text: str) -> Entry:
    found = _STARTS_WITH_AMOUNT.match(text)
    if not name:
        raise PotsError(f"'={text[:40]}' has no player's name. {_FORM}")
    if not text or re.match(r"0+(?![.,0-9])|0[0-9]", text):
        raise PotsError(
            f"{name} needs an amount above zero, not {text[:40]!r}. "
            "If you typed a $ sign, leave it out: the shell may have swallowed it."
        )
    if not found:
        raise PotsError(f"{name}'s {text[:40]!r} is not an amount. {_FORM}")
    try:
        entry = Entry(name, typed_amount(found[0]), currency=currency_in(found[0]))
    except ValueError as error:
        raise PotsError(f"{name}: {error}.") from error
    if not entry.chips:
        raise PotsError(f"{name} needs an amount above zero.")
    _add_remarks(entry, text[found.end() :])
    return entry


def _add_remarks(entry: Entry, text: str) -> None:
    for word in filter(None, re.split(r"[\s:,;/()\[\]]+", text)):
        if word.lower() in _FOLDED:
            entry.folded = True
        elif word.lower() in _MUCKED:
            entry.mucked = True
        elif _CARDS.fullmatch(word):
            entry.cards += read_cards(word)
        elif word.lower() not in _NEEDLESS:
            raise PotsError(
                f"{word[:40]!r} after {entry.name}'s amount is not 'folded', 'mucked' or cards. "
                + _FORM
            )


def _check_names(entries: list[Entry]) -> None:
    if len(entries) < 2:
        raise PotsError("a pot takes at least two players, as in: hhparse pots A=50 B=200 C=200")
    seen: set[str] = set()
    for entry in entries:
        if entry.name.casefold() in seen:
            raise PotsError(f"{entry.name} is listed twice. Give one total for the whole hand.")
        seen.add(entry.name.casefold())


def read_board(text: str) -> Cards:
    if not _CARDS.fullmatch(text.strip(" []")):
        raise PotsError(f"{text[:40]!r} is not a board. Write five cards, as in Kc7d2s9h4c.")
    return read_cards(text)


def read_order(text: str, entries: Sequence[Entry]) -> list[list[str]]:
    """`Ann,Bob=Cy` puts Ann first, and Bob and Cy level behind her."""
    by_name = {entry.name.casefold(): entry for entry in entries}
    places = re.split(r"[,;>]", re.sub(r"\s*=\s*", "=", text))
    if not any(" " in name for name in by_name):
        places = " ".join(places).split()
    order = [[name.strip() for name in place.split("=")] for place in places if place.strip()]
    seen: set[str] = set()
    for name in (name for place in order for name in place):
        entry = by_name.get(name.casefold())
        if entry is None:
            players = listed([entry.name for entry in entries])
            raise PotsError(f"the order names {name[:40]!r}, but the players are {players}.")
        if entry.folded or entry.mucked:
            gone = "folded" if entry.folded else "mucked"
            raise PotsError(f"{entry.name} {gone}, and so has no place in the order.")
        if entry.name in seen:
            raise PotsError(f"the order names {entry.name} twice.")
        seen.add(entry.name)
    return [[by_name[name.casefold()].name for name in place] for place in order]
