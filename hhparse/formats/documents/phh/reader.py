"""Read one PHH hand's fields."""

import datetime
from dataclasses import replace
from decimal import Decimal

from hhparse.formats.chunk import Chunk
from hhparse.formats.documents._structured import (
    Fields,
    Unreadable,
    amount_of,
    distinct_names,
    whole_number,
)
from hhparse.formats.documents.phh.actions import read_actions
from hhparse.formats.documents.phh.posts import post_forced_bets
from hhparse.formats.documents.phh.tables import CutShort, parse
from hhparse.formats.printable import printable
from hhparse.model.claims import Award, Result, Totals
from hhparse.model.conventions import Conventions, Payouts, Uncalled
from hhparse.model.currencies import SIGN_OF
from hhparse.model.events import Deal, Fold, Post, Wager
from hhparse.model.game import HOLDEM, SHORT_DECK_HOLDEM, Limit, Stakes, omaha
from hhparse.model.hand import Hand, Seat
from hhparse.model.money import UNKNOWN_STACK, finest_unit

VARIANTS = {
    "NT": (HOLDEM, Limit.NO_LIMIT),
    "FT": (HOLDEM, Limit.FIXED),
    "NS": (SHORT_DECK_HOLDEM, Limit.NO_LIMIT),
    "PO": (omaha(), Limit.POT_LIMIT),
    "FO/8": (omaha(hi_lo=True), Limit.FIXED),
}
_OTHER_GAMES = {
    "F7S": "seven-card stud",
    "F7S/8": "seven-card stud hi-lo",
    "FR": "razz",
    "N2L1D": "deuce-to-seven single draw",
    "F2L3D": "deuce-to-seven triple draw",
    "FB": "badugi",
}
_CONVENTIONS = Conventions(
    payouts=Payouts.OPTIONAL,
    prints_refunds=False,
    prints_rake=False,
    lists_idle_seats=False,
    counts_chips_out=True,
)
_MOST_LISTED = 100


def read(chunk: Chunk) -> Hand:
    hand = Hand(chunk.file, chunk.line, chunk.text.rstrip().split("\n"), "phh", _CONVENTIONS)
    hand.house = "phh"
    try:
        fields, item_lines = parse(chunk)
        hand.hand_id = fields.text("hand")
        variant = fields.text("variant")
        if variant in _OTHER_GAMES:
            message = f"{_OTHER_GAMES[variant]} ({variant}) is a game that hhparse does not audit"
            refused = chunk.refused("phh", "unsupported-game", message, fields.line_of("variant"))
            hand.refusal = refused.refusal
        elif variant not in VARIANTS and (variant or "actions" in fields):
            raise fields.wrong("variant", f"one of {', '.join([*VARIANTS, *_OTHER_GAMES])}")
        elif "actions" not in fields:
            raise CutShort
        else:
            _Reader(hand, fields, item_lines).read()
    except Unreadable as error:
        hand.refusal = error.finding
    except CutShort:
        message = "the record stops before its actions, or in the middle of a value"
        hand.refusal = chunk.refused("phh", "cut-short", message, hand.last_line).refusal
    return hand


class _Reader:
    def __init__(self, hand: Hand, fields: Fields, item_lines: dict[str, list[int]]) -> None:
        self.hand = hand
        self.fields = fields
        self.item_lines = item_lines
        self.count = len(fields.array("starting_stacks", needed=True))

    def read(self) -> None:
        hand, fields = self.hand, self.fields
        if not 2 <= self.count <= _MOST_LISTED:
            message = f"`starting_stacks` lists {self.count}, and a hand has 2 to 10 players"
            raise Unreadable(fields.line_of("starting_stacks"), message)
        hand.game, hand.limit = VARIANTS[fields["variant"]]
        self._describe()
        self._seat_players()
        hand.stakes = Stakes(min_bet=fields.amount("min_bet"))
        if hand.limit is Limit.FIXED:
            small, big = fields.needed_amount("small_bet"), fields.needed_amount("big_bet")
            hand.stakes = Stakes(small_bet=small, big_bet=big)
        antes, blinds = self._amounts("antes"), self._amounts("blinds_or_straddles", signed=True)
        post_forced_bets(hand, antes, blinds, fields.flag("ante_trimming_status"))
        read_actions(hand, self._items("actions"))
        self._read_payouts()
        self._infer()

    def _items(self, key: str) -> list[tuple[int, object]]:
        items, lines = self.fields.array(key, needed=True), self.item_lines.get(key, [])
        if len(lines) != len(items):
            lines = [self.fields.line_of(key)] * len(items)
        return list(zip(lines, items, strict=True))

    def _one_each(self, key: str) -> list[tuple[int, object]]:
        items = self._items(key)
        if len(items) != self.count:
            message = f"`{key}` lists {len(items)}, but there are {self.count} starting stacks"
            raise Unreadable(self.fields.line_of(key), message)
        return items

    def _amounts(self, key: str, signed: bool = False) -> list[tuple[int, int]]:
        return [(line, amount_of(item, key, line, signed)) for line, item in self._one_each(key)]

    def _stacks(self, key: str) -> list[tuple[int, int]]:
        return [
            (line, UNKNOWN_STACK if _is_infinite(item) else amount_of(item, key, line))
            for line, item in self._one_each(key)
        ]

    def _describe(self) -> None:
        hand, fields = self.hand, self.fields
        hand.table = fields.text("table")
        hand.table_size = fields.whole("seat_count")
        hand.time = _time(fields)
        hand.zone = fields.text("time_zone_abbreviation") or fields.text("time_zone")
        if "_tournament" in fields:
            hand.tournament = fields.text("_tournament")
        else:
            sign = fields.text("currency_symbol")[:3]
            hand.currency = sign or SIGN_OF.get(fields.text("currency"), "")

    def _seat_players(self) -> None:
        hand = self.hand
        names = labels = [f"p{place + 1}" for place in range(self.count)]
        if "players" in self.fields:
            given = [item for _, item in self._one_each("players")]
            if not all(isinstance(name, str) for name in given):
                raise self.fields.wrong("players", "names in quotes")
            names = distinct_names((printable(str(name)) for name in given), labels)
        stacks = self._stacks("starting_stacks")
        for name, number, (line, stack) in zip(names, self._seat_numbers(), stacks, strict=True):
            hand.seats.append(Seat(line, name, number, stack))
        hand.button, hand.button_line = hand.seats[-1].number, hand.seats[-1].line

    def _seat_numbers(self) -> list[int]:
        """The order of the players decides the play, so `seats` counts only if it agrees."""
        if "seats" in self.fields:
            read = [whole_number(item) for _, item in self._one_each("seats")]
            numbers = [number for number in read if number is not None]
            wraps = sum(numbers[place - 1] >= number for place, number in enumerate(numbers))
            if len(numbers) == self.count and wraps == 1:
                return numbers
        return list(range(1, self.count + 1))

    def _read_payouts(self) -> None:
        hand, fields = self.hand, self.fields
        if "winnings" in fields:
            hand.conventions = replace(hand.conventions, uncalled=Uncalled.EITHER)
            for seat, (line, won) in zip(hand.seats, self._amounts("winnings"), strict=True):
                if won:
                    hand.claims.append(Award(line, seat.player, won))
        if "finishing_stacks" in fields:
            self._read_finishing_stacks()
        if (rake := fields.amount("_rake")) is not None:
            hand.conventions = replace(hand.conventions, prints_rake=True)
            hand.claims.append(Totals(fields.line_of("_rake"), "", rake=rake))

    def _read_finishing_stacks(self) -> None:
        hand, stacks = self.hand, self._stacks("finishing_stacks")
        results = [
            Result(line, seat.player, final_stack=stack)
            for seat, (line, stack) in zip(hand.seats, stacks, strict=True)
            if UNKNOWN_STACK not in (stack, seat.stack)
        ]
        folded = {event.player for event in hand.events if type(event) is Fold}
        stayed = [result for result in results if result.player not in folded]
        # With one share of the pot missing, the others cannot be told from rake and odd chips.
        if "winnings" not in self.fields and 0 < len(stayed) < self.count - len(folded):
            results = [result for result in results if result.player in folded]
            hand.unchecked += ("the finishing stacks at the showdown: one of them is not known",)
        hand.claims += results

    def _infer(self) -> None:
        hand = self.hand
        names = [seat.player for seat in hand.seats]
        seen = [event.player for event in hand.events if type(event) is Deal and event.cards]
        hero = self.fields.text("_hero")
        hand.hero = hero if hero in names else seen[0] if len(seen) == 1 else None
        if "players" not in self.fields:
            hand.conventions = replace(hand.conventions, anonymous=True)
        posts = [event.amount or 0 for event in hand.events if type(event) is Post]
        bets = [event.to or 0 for event in hand.events if isinstance(event, Wager)]
        hand.chip = finest_unit(*posts, *bets, *(seat.stack for seat in hand.seats))


def _is_infinite(value: object) -> bool:
    return isinstance(value, Decimal) and value.is_infinite() and value > 0


def _time(fields: Fields) -> str:
    year, month, day = (whole_number(fields.get(key)) or 0 for key in ("year", "month", "day"))
    clock = fields.get("time")
    try:
        date = datetime.date(year, month, day)
    except (ValueError, OverflowError):
        return ""
    return f"{date} {clock:%H:%M:%S}" if isinstance(clock, datetime.time) else f"{date} 00:00:00"
