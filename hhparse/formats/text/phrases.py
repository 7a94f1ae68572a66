"""What each grammar rule means. Every room's grammar uses these rule and terminal names.

A rule may add a suffix of its own: `raise_all_in` is read as `raise`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from hhparse.formats.text.descriptions import descriptions
from hhparse.formats.text.grammar import Fields
from hhparse.formats.values import read_amount, read_cards
from hhparse.model import claims, events
from hhparse.model.cards import Cards
from hhparse.model.events import Forced
from hhparse.model.game import Street
from hhparse.model.hand import Seat


@dataclass(slots=True)
class Facts:
    """Fields that describe the whole hand, such as its stakes or its button."""

    line: int
    player: str
    fields: dict[str, str]


Record = tuple[type, tuple[Any, ...]]
"""A class, and its arguments after the line and the player."""

_STREETS = {street.name: street for street in Street}
_POSITIONS = {"ON_BUTTON": "button", "IN_SMALL_BLIND": "small blind", "IN_BIG_BLIND": "big blind"}


class Line(dict[str, str]):
    """A parsed line's fields by name. Where a name comes twice, the last counts."""

    __slots__ = ("decimal_comma", "fields")
    fields: Fields
    decimal_comma: bool

    def amount(self, name: str) -> int | None:
        text = self.get(name)
        return None if text is None else read_amount(text, self.decimal_comma)

    def amounts(self, name: str) -> tuple[int, ...]:
        if name not in self:
            return ()
        return tuple([read_amount(t, self.decimal_comma) for n, t in self.fields if n == name])

    def cards(self, name: str = "CARDS") -> Cards:
        text = self.get(name)
        return read_cards(text) if text else ()

    def street(self) -> Street | None:
        for name in self.keys() & _STREETS.keys():
            return _STREETS[name]
        return None

    def run(self) -> int:
        return 1 if "SECOND" in self else 2 if "THIRD" in self else 0


def _facts(line: Line) -> list[Record]:
    return [(Facts, (line,))]


def _seat(line: Line) -> list[Record]:
    seat = int(line["SEAT"]), line.amount("STACK"), "SITTING_OUT" in line, line.amount("BOUNTY")
    return [(Seat, seat), (Facts, ({"HERO": ""},))] if "HERO" in line else [(Seat, seat)]


def _post(kind: Forced, line: Line) -> list[Record]:
    amount = sum(line.amounts("AMOUNT")) if "AMOUNT" in line else None
    return [(events.Post, (kind, amount, "ALL_IN" in line, line.amount("TO")))]


def _wager(kind: type, line: Line) -> list[Record]:
    return [(kind, (line.amount("AMOUNT"), line.amount("TO"), line.amount("BY"), "ALL_IN" in line))]


def _with_cards(kind: type, line: Line) -> list[Record]:
    return [(kind, (line.cards(),))]


def _showing(kind: type, line: Line) -> list[Record]:
    """`CARDS` are hole cards, and `BEST_FIVE` the hand made with the board."""
    return _with_cards(kind, line) + _hand_value(line, None)


def _hand_value(line: Line, run: int | None) -> list[Record]:
    described, five = descriptions(line.fields), line.cards("BEST_FIVE")
    if not (described or five):
        return []
    return [(claims.HandValue, (described[0] if described else None, run, five))]


def _board(line: Line) -> list[Record]:
    return [(events.Board, (line.street(), line.cards(), line.run(), line.cards("EARLIER")))]


def _award(line: Line) -> list[Record]:
    pot = claims.MAIN_POT if "MAIN_POT" in line else None
    if "SIDE_POT" in line:
        pot = int(line.get("POT_NUMBER", claims.SOME_SIDE_POT))
    award: Record = claims.Award, (line.amount("AMOUNT"), pot)
    return [award, *_hand_value(line, line.run() or None)]


def _totals(line: Line) -> list[Record]:
    rake = 0 if "NO_RAKE" in line else line.amount("RAKE")
    fees = sum(line.amounts("FEE"))
    return [(claims.Totals, (line.amount("TOTAL"), rake, fees, line.amounts("POT")))]


def _running_pot(line: Line) -> list[Record]:
    parts = line.amounts("POT") + line.amounts("RAKE") + line.amounts("FEE")
    return [(claims.RunningPot, (sum(parts),))]


def _result(line: Line) -> list[Record]:
    won = sum(line.amounts("WON")) if "WON" in line else None
    folded = "FOLDED" in line
    net = line.amount("NET_WON") if "NET_LOST" not in line else -sum(line.amounts("NET_LOST"))
    result = (
        won,
        "LOST" in line and won is None,
        line.cards(),
        folded,
        line.street() if folded else None,
        tuple([_POSITIONS[name] for name in line if name in _POSITIONS]),
        int(line["SEAT"]) if "SEAT" in line else None,
        line.amount("PUT_IN"),
        net,
        line.amount("STACK"),
        line.amount("SIDE_DEAL"),
    )
    records: list[Record] = [(claims.Result, result)]
    if not folded:
        described = descriptions(line.fields)
        five = line.cards("BEST_FIVE")
        for run, description in enumerate(described):
            value = description, run if len(described) > 1 else None, five
            records.append((claims.HandValue, value))
    return records


def _notice(kind: str, line: Line) -> list[Record]:
    return [(claims.Notice, (kind, line.amount("AMOUNT")))]


_MEANINGS: dict[str, Callable[[Line], list[Record]]] = {
    "header": _facts,
    "table": _facts,
    "marker": lambda line: [],
    "seat": _seat,
    **{kind.name.lower(): partial(_post, kind) for kind in Forced},
    "house_money": lambda line: [(events.AddToPot, (line.amount("AMOUNT"),))],
    "deal": partial(_with_cards, events.Deal),
    "board": _board,
    "fold": partial(_with_cards, events.Fold),
    "check": lambda line: [(events.Check, ())],
    "call": partial(_wager, events.Call),
    "bet": partial(_wager, events.Bet),
    "raise": partial(_wager, events.Raise),
    "all_in": partial(_wager, events.AllIn),
    "show": partial(_showing, events.Show),
    "muck": partial(_showing, events.Muck),
    "cancel": lambda line: [(events.Cancel, ())],
    "refund": lambda line: [(claims.Refund, (line.amount("AMOUNT"),))],
    "award": _award,
    "totals": _totals,
    "running_pot": _running_pot,
    "final_board": lambda line: [(claims.FinalBoard, (line.cards(), line.run()))],
    "result": _result,
    "cash_out": lambda line: [(claims.CashOut, (line.amount("AMOUNT"), line.amount("FEE") or 0))],
    "receives": lambda line: [(claims.SideDeal, (sum(line.amounts("AMOUNT")),))],
    "pays": lambda line: [(claims.SideDeal, (-sum(line.amounts("AMOUNT")),))],
    **{k: partial(_notice, k) for k in ("notice", "chat", "bounty", "top_up", "seat_change")},
}


def records_of(rule: str, fields: Fields, decimal_comma: bool) -> tuple[str, list[Record]]:
    """Whom a parsed line is about, and what it says. Raises ValueError for an impossible figure."""
    line = Line(fields)
    line.fields, line.decimal_comma = fields, decimal_comma
    who = line.get("ACTOR") or line.get("NAME") or line.get("STRANGER", "")
    return who, _MEANINGS[meaning_of(rule)](line)


@cache
def meaning_of(rule: str) -> str:
    name = rule
    while name not in _MEANINGS:
        name = name.rpartition("_")[0]
        if not name:
            raise LookupError(f"the grammar rule {rule!r} is not named after any known phrase")
    return name
