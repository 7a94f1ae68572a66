"""Turn PHH's action strings into events."""

from hhparse.formats.documents._structured import Unreadable, amount_of, cards_in, quoted
from hhparse.formats.values import read_amount
from hhparse.model.cards import Card
from hhparse.model.claims import Result
from hhparse.model.events import Board, Call, Deal, Fold, Muck, Raise, Show
from hhparse.model.game import Street
from hhparse.model.hand import Hand

_EXPECTED = "`d dh`, `d db`, or a player and `f`, `cc`, `cbr` or `sm`"


def read_actions(hand: Hand, actions: list[tuple[int, object]]) -> None:
    reader = _Actions(hand)
    for line, action in actions:
        if not isinstance(action, str):
            raise Unreadable(line, f"expected an action in quotes, but found {quoted(action)}")
        reader.read(line, action)
    reader.finish_dealing(more_follows=False)


class _Actions:
    """Cards may be dealt one at a time, so they are gathered until something else happens."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.names = {f"p{place + 1}": seat.player for place, seat in enumerate(hand.seats)}
        self.holes: dict[str, tuple[int, list[Card | None]]] = {}
        self.board: list[Card | None] = []
        self.street = Street.PREFLOP
        self.board_line = 0

    def read(self, line: int, action: str) -> None:
        match action.partition("#")[0].split():
            case []:
                pass
            case ["d", "dh", label, *cards] if cards:
                name = self._name(line, label)
                self.holes.setdefault(name, (line, []))[1].extend(_cards(line, cards))
            case ["d", "db", *cards] if cards:
                self.board += _cards(line, cards)
                self.board_line = line
                if self.street or len(self.board) >= 3:
                    self.finish_dealing()
            case [label, "f" | "cc" | "cbr" | "sm" as verb, *rest]:
                self.finish_dealing()
                self._act(line, self._name(line, label), verb, rest)
            case _:
                raise Unreadable(line, f"{quoted(action)} is not an action: expected {_EXPECTED}")

    def _act(self, line: int, name: str, verb: str, rest: list[str]) -> None:
        add = self.hand.events.append
        match verb, rest:
            case "f", []:
                add(Fold(line, name))
            case "cc", []:
                add(Call(line, name))
            case "cbr", [amount]:
                add(Raise(line, name, to=_amount(line, amount)))
            case "sm", []:
                add(Muck(line, name))
            case "sm", ["-"]:
                add(Show(line, name))
            case "sm", cards:
                add(Show(line, name, tuple(filter(None, _cards(line, cards)))))
            case _:
                expected = "one amount" if verb == "cbr" else "nothing"
                raise Unreadable(line, f"expected {expected} after `{verb}`")

    def finish_dealing(self, more_follows: bool = True) -> None:
        hand = self.hand
        for name, (line, cards) in self.holes.items():
            known = tuple(filter(None, cards))
            whole = len(known) == len(cards) and (
                more_follows or len(known) >= hand.game.hole_cards
            )
            hand.events.append(Deal(line, name, known if whole else ()))
            if known and not whole:
                hand.claims.append(Result(line, name, cards=known))
        self.holes = {}
        if self.board and more_follows:
            self.street = Street(min(self.street + 1, Street.RIVER))
            known = tuple(filter(None, self.board)) if all(self.board) else ()
            hand.events.append(Board(self.board_line, "", self.street, known))
            self.board = []

    def _name(self, line: int, label: str) -> str:
        if label not in self.names:
            message = f"{quoted(label)} is not a player: expected p1 to p{len(self.names)}"
            raise Unreadable(line, message)
        return self.names[label]


def _cards(line: int, words: list[str]) -> list[Card | None]:
    cards = cards_in("".join(words))
    if not cards:
        message = f"expected cards such as `AsKd` or `????`, but found {quoted(' '.join(words))}"
        raise Unreadable(line, message)
    return cards


def _amount(line: int, word: str) -> int:
    if "," in word and not word.strip("0123456789,."):
        try:
            return read_amount(word)
        except ValueError:
            pass
    return amount_of(word, "cbr", line)
