"""What each grammar rule means. Every room's grammar uses these rule and terminal names.

A rule may add a suffix of its own: `raise_all_in` is read as `raise`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import compress
from typing import Any

from hhparse.formats.text.descriptions import CATEGORIES, descriptions
from hhparse.formats.values import Amounts, read_cards
from hhparse.model import claims, events
from hhparse.model.events import Forced
from hhparse.model.game import Street
from hhparse.model.hand import Seat

EVENTS, CLAIMS, SEATS, FACTS = range(4)


@dataclass(slots=True)
class Facts:
    """Fields that describe the whole hand, such as its stakes or its button."""

    line: int
    player: str
    fields: dict[str, str]


Record = tuple[int, type, str, tuple[Any, ...]]
"""The list that it joins, its class, its player or their mask, and its other arguments."""
Phrase = tuple[Record, ...]
Line = dict[str, str]
"""A line's fields by name. An absent one is missing or empty; of two, the last counts."""
Fields = Iterable[tuple[str, str]]
"""The same in order, with repeats."""
Meaning = Callable[[str, Line, Fields, Amounts], Phrase]
"""Given whom the line is about. Raises ValueError for an impossible figure."""

_CATEGORIES = frozenset(CATEGORIES)
_STREETS = [(street.name, street) for street in Street]
_POSITIONS = {"ON_BUTTON": "button", "IN_SMALL_BLIND": "small blind", "IN_BIG_BLIND": "big blind"}


def _each(name: str, fields: Fields, money: Amounts) -> list[int]:
    return [money[text] for field, text in fields if field == name and text]


def _street(line: Line) -> Street | None:
    for name, street in _STREETS:
        if line.get(name):
            return street
    return None


def _run(line: Line) -> int:
    return 1 if line.get("SECOND") else 2 if line.get("THIRD") else 0


def _facts(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    facts = line if isinstance(fields, list) else {name: text for name, text in fields if text}
    return ((FACTS, Facts, who, (facts,)),)


def _seat(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    seat: tuple[Any, ...] = int(line["SEAT"]), money[line.get("STACK")]
    if line.get("SITTING_OUT") or line.get("BOUNTY"):
        seat += bool(line.get("SITTING_OUT")), money[line.get("BOUNTY")]
    if line.get("HERO"):
        return (SEATS, Seat, who, seat), (FACTS, Facts, who, ({"HERO": ""},))
    return ((SEATS, Seat, who, seat),)


def _post(kind: Forced) -> Meaning:
    def meaning(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
        amount = sum(_each("AMOUNT", fields, money)) if line.get("AMOUNT") else None
        post = kind, amount, bool(line.get("ALL_IN")), money[line.get("TO")]
        return ((EVENTS, events.Post, who, post),)

    return meaning


def _wager(kind: type) -> Meaning:
    def meaning(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
        field = line.get
        wager = money[field("AMOUNT")], money[field("TO")], money[field("BY")]
        return ((EVENTS, kind, who, (*wager, True) if field("ALL_IN") else wager),)

    return meaning


def _bare(kind: type) -> Meaning:
    return lambda who, line, fields, money: ((EVENTS, kind, who, ()),)


def _one_amount(place: int, kind: type) -> Meaning:
    return lambda who, line, fields, money: ((place, kind, who, (money[line.get("AMOUNT")],)),)


def _with_cards(kind: type) -> Meaning:
    def meaning(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
        cards = line.get("CARDS")
        return ((EVENTS, kind, who, (read_cards(cards),) if cards else ()),)

    return meaning


def _showing(kind: type) -> Meaning:
    """`CARDS` are hole cards, and `BEST_FIVE` the hand made with the board."""

    def meaning(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
        event = EVENTS, kind, who, (read_cards(line.get("CARDS", "")),)
        return event, *_hand_values(who, line, fields)

    return meaning


def _hand_values(who: str, line: Line, fields: Fields, run: int | None = None) -> Phrase:
    five = read_cards(line["BEST_FIVE"]) if line.get("BEST_FIVE") else ()
    described = [] if _CATEGORIES.isdisjoint(line) else descriptions(fields)
    if not (described or five):
        return ()
    if len(described) < 2:
        return ((CLAIMS, claims.HandValue, who, (described[0] if described else None, run, five)),)
    return tuple((CLAIMS, claims.HandValue, who, (each, i, ())) for i, each in enumerate(described))


def _board(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    cards = read_cards(line.get("CARDS", ""))
    earlier = read_cards(line["EARLIER"]) if line.get("EARLIER") else ()
    return ((EVENTS, events.Board, who, (_street(line), cards, _run(line), earlier)),)


def _final_board(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    return ((CLAIMS, claims.FinalBoard, who, (read_cards(line.get("CARDS", "")), _run(line))),)


def _award(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    pot = claims.MAIN_POT if line.get("MAIN_POT") else None
    if line.get("SIDE_POT"):
        pot = int(line.get("POT_NUMBER") or claims.SOME_SIDE_POT)
    award = CLAIMS, claims.Award, who, (money[line.get("AMOUNT")], pot)
    return award, *_hand_values(who, line, fields, _run(line) or None)


def _totals(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    rake = 0 if line.get("NO_RAKE") else money[line.get("RAKE")]
    fees = sum(_each("FEE", fields, money)) if line.get("FEE") else 0
    pots = tuple(_each("POT", fields, money)) if line.get("POT") else ()
    return ((CLAIMS, claims.Totals, who, (money[line.get("TOTAL")], rake, fees, pots)),)


def _running_pot(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    pot = sum(money[text] for name, text in fields if name in ("POT", "RAKE", "FEE") and text)
    return ((CLAIMS, claims.RunningPot, who, (pot,)),)


def _result(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    field, folded = line.get, bool(line.get("FOLDED"))
    won = sum(_each("WON", fields, money)) if line.get("WON") else None
    result = (
        won,
        bool(field("LOST")) and won is None,
        read_cards(line["CARDS"]) if line.get("CARDS") else (),
        folded,
        _street(line) if folded else None,
        tuple(compress(_POSITIONS.values(), map(field, _POSITIONS))),
        int(line["SEAT"]) if line.get("SEAT") else None,
        money[field("PUT_IN")],
        -money[line["NET_LOST"]] if line.get("NET_LOST") else money[field("NET_WON")],
        money[field("STACK")],
        money[field("SIDE_DEAL")],
    )
    record = CLAIMS, claims.Result, who, result
    if folded or _CATEGORIES.isdisjoint(line):
        return (record,)
    return record, *_hand_values(who, line, fields)


def _cash_out(who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    return (
        (CLAIMS, claims.CashOut, who, (money[line.get("AMOUNT")], money[line.get("FEE") or "0"])),
    )


def _side_deal(sign: int, who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    return ((CLAIMS, claims.SideDeal, who, (sign * sum(_each("AMOUNT", fields, money)),)),)


def _notice(kind: str, who: str, line: Line, fields: Fields, money: Amounts) -> Phrase:
    return ((CLAIMS, claims.Notice, who, (kind, money[line.get("AMOUNT")])),)


MEANINGS: dict[str, Meaning] = {
    "header": _facts,
    "table": _facts,
    "marker": lambda who, line, fields, money: (),
    "seat": _seat,
    **{kind.name.lower(): _post(kind) for kind in Forced},
    "house_money": _one_amount(EVENTS, events.AddToPot),
    "deal": _with_cards(events.Deal),
    "board": _board,
    "fold": _with_cards(events.Fold),
    "check": _bare(events.Check),
    "call": _wager(events.Call),
    "bet": _wager(events.Bet),
    "raise": _wager(events.Raise),
    "all_in": _wager(events.AllIn),
    "show": _showing(events.Show),
    "muck": _showing(events.Muck),
    "cancel": _bare(events.Cancel),
    "refund": _one_amount(CLAIMS, claims.Refund),
    "award": _award,
    "totals": _totals,
    "running_pot": _running_pot,
    "final_board": _final_board,
    "result": _result,
    "cash_out": _cash_out,
    "receives": partial(_side_deal, 1),
    "pays": partial(_side_deal, -1),
    **{k: partial(_notice, k) for k in ("notice", "chat", "bounty", "top_up", "seat_change")},
}


def meaning_of(rule: str) -> str:
    name = rule
    while name not in MEANINGS:
        name = name.rpartition("_")[0]
        if not name:
            raise LookupError(f"the grammar rule {rule!r} is not named after any known phrase")
    return name
