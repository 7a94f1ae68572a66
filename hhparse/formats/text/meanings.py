"""What each grammar rule means. Every room's grammar uses these rule and terminal names.

A rule may add a suffix of its own: `raise_all_in` is read as `raise`.
A meaning raises ValueError for an impossible figure.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import cast

from hhparse.formats.text.descriptions import DESCRIPTION, descriptions
from hhparse.formats.text.grammar import MASKS, Terminals
from hhparse.formats.text.header import HEADER
from hhparse.formats.text.streets import CardsHeld
from hhparse.formats.values import Amounts, read_cards
from hhparse.model import claims, events
from hhparse.model.cards import Cards
from hhparse.model.claims import Claim
from hhparse.model.events import Event, Forced
from hhparse.model.game import Street
from hhparse.model.hand import Seat

PEOPLE = frozenset({"ACTOR", "NAME", "STRANGER"})
UNKNOWN_WORDING = {
    "UNKNOWN_HAND": "a hand's description, in words that hhparse does not know",
    "UNKNOWN_WORDS": "the words of a summary line, which hhparse does not know",
}
"""Terminals that are passed over, with what the audit then lists as unchecked."""

_UNKNOWN = frozenset(UNKNOWN_WORDING)
_FLOP_STREETS = {street.name: street for street in Street}
_STREETS = {*_FLOP_STREETS, "STUD_STREET", "PREDRAW", "DRAW"}
_RUNS = {"FIRST", "SECOND", "THIRD"}
_POSITIONS = {"ON_BUTTON": "button", "IN_SMALL_BLIND": "small blind", "IN_BIG_BLIND": "big blind"}
_DIGIT = re.compile("[0-9]")


@dataclass(slots=True)
class Facts:
    """Fields that describe the whole hand, such as its stakes or its button."""

    line: int
    player: str
    fields: dict[str, str]


@dataclass(slots=True)
class PotWinners(Claim):
    """A line that pays several players. The room's `finish` turns it into totals and awards."""

    number: int
    size: int
    shares: tuple[tuple[int, int], ...]
    """Each winner's index in `Hand.seats`, and what they were paid."""


Record = Event | Claim | Seat | Facts


@dataclass(slots=True)
class Line:
    """One parsed line."""

    number: int
    player: str
    fields: dict[str, str]
    """The text of each named terminal. Of two with one name, the last counts."""
    terminals: Terminals
    money: Amounts

    def amount(self, name: str) -> int | None:
        return self.money[self.fields[name]] if name in self.fields else None

    def amounts(self, name: str) -> list[int]:
        """Of a terminal that may come several times."""
        if name not in self.fields:
            return []
        return [self.money[text] for terminal, text in self.terminals if terminal == name]

    def cards(self, name: str = "CARDS") -> Cards:
        return read_cards(self.fields[name]) if name in self.fields else ()

    def run(self) -> int:
        """Which board, from 0."""
        return 1 if "SECOND" in self.fields else 2 if "THIRD" in self.fields else 0

    def street(self) -> int | None:
        fields = self.fields
        for name, street in _FLOP_STREETS.items():
            if name in fields:
                return street
        if "STUD_STREET" in fields:
            return CardsHeld(_DIGIT.findall(fields["STUD_STREET"])[0])
        if "DRAW" in fields:
            digit = _DIGIT.search(fields["DRAW"])
            return int(digit[0]) if digit else self.run() + 1
        return 0 if "PREDRAW" in fields else None


@dataclass(frozen=True, slots=True)
class Meaning:
    records: Callable[[Line], list[Record]]
    terminals: set[str]
    """Those that it understands, beside PEOPLE."""


def _facts(line: Line) -> list[Record]:
    return [Facts(line.number, line.player, line.fields)]


def _seat(line: Line) -> list[Record]:
    fields = line.fields
    number, stack = int(fields.get("SEAT", 0)), line.money[fields["STACK"]]
    sitting_out, bounty = "SITTING_OUT" in fields, line.amount("BOUNTY")
    seat = Seat(line.number, line.player, number, stack, sitting_out, bounty)
    if "HERO" not in fields and "ON_BUTTON" not in fields:
        return [seat]
    facts = {"HERO": ""} if "HERO" in fields else {}
    if "ON_BUTTON" in fields:
        facts["BUTTON"] = fields["SEAT"]
    return [seat, Facts(line.number, line.player, facts)]


def _post(kind: Forced, line: Line) -> list[Record]:
    amount = sum(line.amounts("AMOUNT")) if "AMOUNT" in line.fields else None
    all_in = "ALL_IN" in line.fields
    return [events.Post(line.number, line.player, kind, amount, all_in, line.amount("TO"))]


def _wager(kind: type[events.Wager], line: Line) -> list[Record]:
    amount, to, by = line.amount("AMOUNT"), line.amount("TO"), line.amount("BY")
    return [kind(line.number, line.player, amount, to, by, "ALL_IN" in line.fields)]


def _bare(kind: type[Event], line: Line) -> list[Record]:
    return [kind(line.number, line.player)]


def _one_amount(kind: type[events.AddToPot | claims.Refund], line: Line) -> list[Record]:
    return [kind(line.number, line.player, line.money[line.fields["AMOUNT"]])]


def _fold(line: Line) -> list[Record]:
    return [events.Fold(line.number, line.player, line.cards())]


def _deal(line: Line) -> list[Record]:
    """In stud, `streets.py` then parts the upcards from the rest."""
    return [events.Deal(line.number, line.player, line.cards(), (), line.cards("EARLIER"))]


def _street(line: Line) -> list[Record]:
    street = events.NewStreet(line.number, "", line.street() or 0)
    return [street, *_running_pot(line)] if "POT" in line.fields else [street]


def _discard(line: Line) -> list[Record]:
    cards = line.cards()
    count = int(line.fields.get("COUNT", len(cards)))
    return [events.Discard(line.number, line.player, count, cards)]


def _stand_pat(line: Line) -> list[Record]:
    pat = events.Discard(line.number, line.player, 0)
    held = line.cards()
    return [pat, events.Deal(line.number, line.player, earlier=held)] if held else [pat]


def _board(line: Line) -> list[Record]:
    # Where the line names no street, the room's `finish` numbers it.
    street, earlier = cast(int, line.street()), line.cards("EARLIER")
    board = events.Board(line.number, line.player, street, line.cards(), line.run(), earlier)
    return [board, *_running_pot(line)] if "POT" in line.fields else [board]


def _showing(kind: type[events.Show | events.Muck], line: Line) -> list[Record]:
    return [kind(line.number, line.player, line.cards()), *_hand_values(line)]


def _hand_values(line: Line, run: int | None = None) -> list[Record]:
    if not _UNKNOWN.isdisjoint(line.fields):
        unknown = _UNKNOWN.intersection(line.fields)
        return [Facts(line.number, line.player, dict.fromkeys(unknown, ""))]
    described, best_five = descriptions(line.terminals), line.cards("BEST_FIVE")
    if len(described) > 1:
        return [
            claims.HandValue(line.number, line.player, description, board)
            for board, description in enumerate(described)
        ]
    if described or best_five:
        description = described[0] if described else None
        return [claims.HandValue(line.number, line.player, description, run, best_five)]
    return []


def _final_board(line: Line) -> list[Record]:
    return [claims.FinalBoard(line.number, line.player, line.cards(), line.run())]


def _award(line: Line) -> list[Record]:
    fields = line.fields
    pot = claims.MAIN_POT if "MAIN_POT" in fields else None
    if "SIDE_POT" in fields:
        pot = int(fields.get("POT_NUMBER", claims.SOME_SIDE_POT))
    award = claims.Award(line.number, line.player, line.money[fields["AMOUNT"]], pot)
    if _HAND_VALUE.isdisjoint(fields):
        return [award]
    return [award, *_hand_values(line, line.run() or None)]


def _pot_winners(line: Line) -> list[Record]:
    seats = [MASKS.index(text) for name, text in line.terminals if name == "ACTOR"]
    shares = tuple(zip(seats, line.amounts("AMOUNT"), strict=True))
    number = int(line.fields.get("POT_NUMBER", claims.MAIN_POT))
    return [PotWinners(line.number, line.player, number, line.money[line.fields["POT"]], shares)]


def _totals(line: Line) -> list[Record]:
    total, rake = line.amount("TOTAL"), 0 if "NO_RAKE" in line.fields else line.amount("RAKE")
    fees, pots = sum(line.amounts("FEE")), tuple(line.amounts("POT"))
    return [claims.Totals(line.number, line.player, total, rake, fees, pots)]


def _running_pot(line: Line) -> list[Record]:
    rake = sum(line.amounts("RAKE") + line.amounts("FEE"))
    return [claims.RunningPot(line.number, line.player, sum(line.amounts("POT")) + rake, rake)]


def _result(line: Line) -> list[Record]:
    fields = line.fields
    result = claims.Result(line.number, line.player)
    result.seat = int(fields["SEAT"]) if "SEAT" in fields else None
    result.positions = tuple([words for name, words in _POSITIONS.items() if name in fields])
    result.cards = line.cards()
    if "WON" in fields:
        result.won = sum(line.amounts("WON"))
    else:
        result.lost = "LOST" in fields
    if not _BALANCE.isdisjoint(fields):
        net_lost = line.amount("NET_LOST")
        result.net = line.amount("NET_WON") if net_lost is None else -net_lost
        result.put_in = line.amount("PUT_IN")
        result.final_stack = line.amount("STACK")
        result.side_deal = line.amount("SIDE_DEAL")
        if parts := line.amounts("WON_PART"):
            if sum(parts) + (result.side_deal or 0) != result.won:
                raise ValueError("the parts of these winnings do not add up to their total")
            result.won = sum(parts)
    if "FOLDED" in fields:
        result.folded, result.folded_on = True, line.street()
        result.did_not_bet = "DID_NOT_BET" in fields
    elif not _HAND_WORDS.isdisjoint(fields):
        return [result, *_hand_values(line)]
    return [result]


def _cash_out(line: Line) -> list[Record]:
    amount, fee = line.money[line.fields["AMOUNT"]], line.amount("FEE") or 0
    return [claims.CashOut(line.number, line.player, amount, fee)]


def _side_deal(sign: int, line: Line) -> list[Record]:
    return [claims.SideDeal(line.number, line.player, sign * sum(line.amounts("AMOUNT")))]


def _notice(kind: str, line: Line) -> list[Record]:
    return [claims.Notice(line.number, line.player, kind, line.amount("AMOUNT"))]


_WAGER = {"AMOUNT", "TO", "BY", "ALL_IN"}
_HAND_WORDS = {*DESCRIPTION, *UNKNOWN_WORDING}
_HAND_VALUE = {"BEST_FIVE", *_HAND_WORDS}
_BALANCE = {"PUT_IN", "NET_WON", "NET_LOST", "STACK", "SIDE_DEAL", "WON_PART"}
_RESULT = {"SEAT", "WON", "LOST", "FOLDED", "DID_NOT_BET", "CARDS", *_POSITIONS, *_BALANCE}
_TIME = {"YEAR", "MONTH", "DAY", "CLOCK", "ZONE"}

MEANINGS = {
    "header": Meaning(_facts, HEADER),
    "table": Meaning(_facts, HEADER),
    "seat": Meaning(_seat, {"SEAT", "STACK", "BOUNTY", "SITTING_OUT", "HERO", "ON_BUTTON"}),
    "marker": Meaning(lambda line: [], _RUNS | _TIME),
    **{
        kind.name.lower(): Meaning(partial(_post, kind), {"AMOUNT", "TO", "ALL_IN"})
        for kind in Forced
    },
    "house_money": Meaning(partial(_one_amount, events.AddToPot), {"AMOUNT"}),
    "deal": Meaning(_deal, {"CARDS", "EARLIER"}),
    "board": Meaning(_board, {"CARDS", "EARLIER", "POT", *_STREETS, *_RUNS}),
    "street": Meaning(_street, {"POT", *_STREETS, *_RUNS}),
    "discard": Meaning(_discard, {"COUNT", "CARDS"}),
    "stand_pat": Meaning(_stand_pat, {"CARDS"}),
    "reshuffle": Meaning(partial(_bare, events.Reshuffle), set()),
    "fold": Meaning(_fold, {"CARDS"}),
    "check": Meaning(partial(_bare, events.Check), set()),
    "call": Meaning(partial(_wager, events.Call), _WAGER),
    "bet": Meaning(partial(_wager, events.Bet), _WAGER),
    "raise": Meaning(partial(_wager, events.Raise), _WAGER),
    "all_in": Meaning(partial(_wager, events.AllIn), _WAGER),
    "show": Meaning(partial(_showing, events.Show), {"CARDS", *_HAND_VALUE}),
    "muck": Meaning(partial(_showing, events.Muck), {"CARDS", *_HAND_VALUE}),
    "cancel": Meaning(partial(_bare, events.Cancel), set()),
    "refund": Meaning(partial(_one_amount, claims.Refund), {"AMOUNT"}),
    "award": Meaning(
        _award, {"AMOUNT", "MAIN_POT", "SIDE_POT", "POT_NUMBER", *_RUNS, *_HAND_VALUE}
    ),
    "pot_winners": Meaning(_pot_winners, {"POT", "AMOUNT", "MAIN_POT", "SIDE_POT", "POT_NUMBER"}),
    "totals": Meaning(_totals, {"TOTAL", "POT", "RAKE", "NO_RAKE", "FEE"}),
    "running_pot": Meaning(_running_pot, {"POT", "RAKE", "FEE", *_RUNS}),
    "final_board": Meaning(_final_board, {"CARDS", *_RUNS}),
    "result": Meaning(_result, _RESULT | _STREETS | _HAND_VALUE),
    "cash_out": Meaning(_cash_out, {"AMOUNT", "FEE"}),
    "receives": Meaning(partial(_side_deal, 1), {"AMOUNT"}),
    "pays": Meaning(partial(_side_deal, -1), {"AMOUNT"}),
    **{
        kind: Meaning(partial(_notice, kind), {"AMOUNT", "LOW"})
        for kind in ("notice", "chat", "bounty", "top_up", "seat_change")
    },
}


def meaning_name(rule: str) -> str:
    """The longest start of the rule's name that has a meaning, or else nothing."""
    while rule and rule not in MEANINGS:
        rule = rule.rpartition("_")[0]
    return rule
