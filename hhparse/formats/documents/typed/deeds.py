"""What a named player does, as events and claims."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hhparse.formats.documents.typed.figures import Figures, cards_in, count_in, spelled
from hhparse.formats.documents.typed.syntax import Misread, Names, branches, tokens
from hhparse.model import events, live
from hhparse.model.claims import MAIN_POT, SOME_SIDE_POT, Award, Claim
from hhparse.model.events import Event, Forced
from hhparse.model.game import Limit
from hhparse.model.hand import Hand
from hhparse.model.live import Word
from hhparse.model.money import UNKNOWN_STACK

if TYPE_CHECKING:
    from lark import Token

    from hhparse.formats.documents.typed.syntax import Node

Records = Iterator[Event | Claim]

_FORCED = {
    "STRADDLED": Forced.STRADDLE,
    "ANTES": Forced.ANTE,
    "MISSED": Forced.MISSED_BLINDS,
    "DEAD": Forced.DEAD_BLIND,
    "SMALL_BLIND": Forced.SMALL_BLIND,
    "BIG_BLIND": Forced.BIG_BLIND,
}


@dataclass(slots=True)
class Clause:
    """One parsed part of a line, with all that is needed to understand it."""

    hand: Hand
    figures: Figures
    names: Names
    line: int
    text: str
    node: "Node"
    player: str = ""

    def has(self, *kinds: str) -> bool:
        return bool(tokens(self.node, *kinds))

    def amounts(self) -> list[int]:
        return self.figures.amounts(self.node)

    def amount(self) -> int | None:
        amounts = self.amounts()
        if len(set(amounts)) > 1:
            raise self.misread("it gives two amounts", "", tokens(self.node, "AMOUNT")[-1])
        return amounts[0] if amounts else None

    def named(self) -> list[str]:
        return [self.names.named(self.text, token) for token in tokens(self.node, "NAME")]

    def misread(self, cause: str, form: str, word: "Token | None" = None) -> Misread:
        word = word or next(iter(tokens(self.node)), None)
        return Misread(cause, word.start_pos if word else None, form)


def _fold(clause: Clause) -> Records:
    yield events.Fold(clause.line, clause.player, cards_in(clause.node))


def _check(clause: Clause) -> Records:
    yield events.Check(clause.line, clause.player)


def _call(clause: Clause) -> Records:
    # "Calls all-in" may mean the caller's all-in or the bettor's, and is a call either way.
    amount = clause.amount()
    all_in = amount is not None and clause.has("ALL_IN") and not _stack_is_known(clause)
    yield events.Call(clause.line, clause.player, amount, all_in=all_in)


def _bet(clause: Clause) -> Records:
    amount = _needed_amount(clause, "bets")
    yield events.Bet(clause.line, clause.player, to=amount, all_in=clause.has("ALL_IN"))


def _raise(clause: Clause) -> Records:
    line, player, all_in = clause.line, clause.player, clause.has("ALL_IN")
    kinds = [token.type for token in tokens(clause.node, "AMOUNT", "TO")]
    if kinds == ["AMOUNT", "TO", "AMOUNT"]:
        by, to = clause.amounts()
        yield events.Raise(line, player, None, to, by, all_in)
        return
    amount = _needed_amount(clause, "raises to")
    verb = tokens(clause.node, "RAISE")[0].lower()
    if clause.has("BY", "MORE"):
        yield events.Raise(line, player, by=amount, all_in=all_in)
    elif verb.startswith("open"):
        yield events.Bet(line, player, to=amount, all_in=all_in)
    elif amount is None or all_in or clause.has("TO") or "raise" not in verb:
        yield events.Raise(line, player, to=amount, all_in=all_in)
    else:
        yield live.LooseRaise(line, player, amount)


def _all_in(clause: Clause) -> Records:
    amount = _needed_amount(clause, "all-in for")
    if clause.has("MORE"):
        cause = "'more' could be on top of the bet or of this player's own chips"
        raise clause.misread(cause, f"{clause.player} all-in for 150", tokens(clause.node)[-1])
    yield events.AllIn(clause.line, clause.player, to=amount)


def _needed_amount(clause: Clause, verb: str) -> int | None:
    amount, name = clause.amount(), clause.player
    if amount is None and clause.has("ALL_IN"):
        _need_stack(clause)
    elif amount is None and (clause.hand.limit is not Limit.FIXED or clause.has("TO", "BY")):
        raise clause.misread("it does not say how much", f"{name} {verb} 100")
    return amount


def _stack_is_known(clause: Clause) -> bool:
    return all(s.stack != UNKNOWN_STACK for s in clause.hand.seats if s.player == clause.player)


def _need_stack(clause: Clause) -> None:
    if not _stack_is_known(clause):
        cause = f"{clause.player}'s stack is not given, so the all-in needs an amount"
        word = tokens(clause.node, "ALL_IN")[0]
        raise clause.misread(cause, f"{clause.player} all-in for 150", word)


def _sized(clause: Clause) -> Records:
    size = live.Size.HALF_POT if clause.has("HALF_POT") else live.Size.MINIMUM
    yield live.SizedBet(
        clause.line, clause.player, live.Size.POT if clause.has("POT", "POTS") else size
    )


def _straddle(clause: Clause) -> Records:
    yield events.Post(clause.line, clause.player, Forced.STRADDLE, None, to=clause.amount())


def _post(clause: Clause) -> Records:
    kind = next((kind for word, kind in _FORCED.items() if clause.has(word)), Forced.MISSED_BLINDS)
    if clause.has("SMALL_BLIND") and clause.has("BIG_BLIND"):
        kind = Forced.MISSED_BLINDS
    elif kind is Forced.ANTE and clause.has("BIG_BLIND"):
        kind = Forced.TABLE_ANTE
    if kind is Forced.STRADDLE:
        yield from _straddle(clause)
        return
    amount, stakes = clause.amount(), clause.hand.stakes
    if amount is None and kind is Forced.ANTE and not (stakes.ante or stakes.big_blind_ante):
        raise clause.misread("it does not say how much", "No-limit hold'em 50/100, ante 10")
    yield events.Post(clause.line, clause.player, kind, amount)


def give_button(clause: Clause) -> Records:
    (name,) = clause.named() or [clause.player]
    seat = next(seat.number for seat in clause.hand.seats if seat.player == name)
    if clause.hand.button not in (None, seat):
        raise clause.misread("another player already has the button", "")
    clause.hand.button = seat
    yield from ()


def _holds(clause: Clause) -> Records:
    yield events.Deal(clause.line, clause.player, cards_in(clause.node))


def _show(clause: Clause) -> Records:
    if clause.has("NAME"):
        yield from _flash(clause)
    else:
        yield events.Show(clause.line, clause.player, cards_in(clause.node))


def _flash(clause: Clause) -> Records:
    to = next(iter(clause.named()), "")
    yield live.Flash(clause.line, clause.player, cards_in(clause.node), to)


def _muck(clause: Clause) -> Records:
    yield events.Muck(clause.line, clause.player, cards_in(clause.node))


def _win(clause: Clause) -> Records:
    pots = [_pot_number(token) for token in tokens(clause.node, "MAIN_POT", "SIDE_POT")]
    amounts = clause.amounts()
    if clause.has("SPLIT") and amounts:
        cause = "the amount could be the pot or each share"
        form = f"{clause.player} wins 50"
        raise clause.misread(cause, form, tokens(clause.node, "AMOUNT")[0])
    if amounts and len(amounts) != max(len(pots), 1):
        raise clause.misread("each pot needs one amount", f"{clause.player} wins side pot 300")
    for index, pot in enumerate(pots or [None]):
        if amounts:
            yield Award(clause.line, clause.player, amounts[index], pot)
        else:
            yield live.NamedWinner(clause.line, clause.player, pot)


def _pot_number(token: "Token") -> int:
    if token.type == "MAIN_POT":
        return MAIN_POT
    return int(token[-1]) if token[-1].isdigit() else SOME_SIDE_POT


def _push(clause: Clause) -> Records:
    push = live.Push(clause.line, clause.player, ())
    for part in branches(clause.node):
        chips = _chips(clause, part)
        if part.data == "motion":
            push.motions += (chips,)
        elif part.data == "taken_back":
            push.taken_back = sum(chips)
        else:
            push.lying = sum(chips)
    yield push


def _chips(clause: Clause, node: "Node") -> live.Chips:
    chips: live.Chips = ()
    count = 1
    for token in tokens(node):
        if token.type == "COUNT":
            count = count_in(token)
            continue
        value = clause.figures.amount(token)
        if not value * count:
            raise clause.misread("that is no chips at all", f"{clause.player} pushes 2x100", token)
        chips, count = chips + (value,) * count, 1
    return chips


def _say(clause: Clause) -> Records:
    said: list[live.Say] = []
    numbers: list[Token] = []
    for token in tokens(clause.node):
        if token.type in Word.__members__:
            if token.type == "ALL_IN":
                _need_stack(clause)
            if said and _adds_detail(said[-1], Word[token.type]):
                said.pop()
            said.append(live.Say(clause.line, clause.player, Word[token.type]))
            numbers = []
        elif token.type != "TO":
            said = said or [live.Say(clause.line, clause.player, None)]
            if token.type == "MORE":
                said[-1].on_top = True
            else:
                numbers.append(token)
                said[-1].amount = _spoken_amount(clause, numbers)
    if not said:
        raise clause.misread("it does not say what was said", f"{clause.player} says raise")
    yield from said


def _adds_detail(said: live.Say, word: Word) -> bool:
    """`Raise, all-in` and `bet the pot` are each one declaration."""
    aggressive = said.word in (Word.BET, Word.RAISE) and said.amount is None
    return aggressive and word in (Word.ALL_IN, Word.POT)


def _spoken_amount(clause: Clause, numbers: list["Token"]) -> int:
    if [token.type for token in numbers] == ["AMOUNT"]:
        return clause.figures.amount(numbers[0])
    try:
        return spelled(numbers)
    except (KeyError, ValueError):
        cause = f"'{' '.join(numbers)}' could be more than one amount"
        raise clause.misread(cause, f"{clause.player} says 250", numbers[0]) from None


def _ask(clause: Clause) -> Records:
    yield live.AskToSee(clause.line, clause.player, clause.named()[0])


def _miscount(clause: Clause) -> Records:
    count = count_in(tokens(clause.node, "CARD_COUNT")[0])
    if count != clause.hand.game.hole_cards:
        yield live.DealingSlip(clause.line, clause.player, live.Slip.CARD_COUNT, count)


DEEDS: dict[str, Callable[[Clause], Records]] = {
    "fold": _fold,
    "check": _check,
    "call": _call,
    "bet": _bet,
    "raise": _raise,
    "all_in": _all_in,
    "sized": _sized,
    "straddle": _straddle,
    "post": _post,
    "on_button": give_button,
    "holds": _holds,
    "hole_cards": _holds,
    "show": _show,
    "flash": _flash,
    "muck": _muck,
    "win": _win,
    "push": _push,
    "say": _say,
    "ask": _ask,
    "miscount": _miscount,
}
