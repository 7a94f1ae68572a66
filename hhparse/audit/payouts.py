"""Were the right players paid the right amounts from a set of pots?"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from hhparse.audit.ledger import by_player
from hhparse.engine.showdown import has_full_hand
from hhparse.engine.state import Table
from hhparse.model.claims import Award
from hhparse.model.findings import Severity
from hhparse.model.money import CENT, UNIT
from hhparse.model.report import Pot, Prize
from hhparse.model.wording import listed, pot_name
from hhparse.ranking.describe import describe
from hhparse.ranking.strength import high_strength

_REAL_CHIPS = (
    5 * CENT,
    10 * CENT,
    25 * CENT,
    50 * CENT,
    *(n * UNIT for n in (1, 5, 25, 100, 500, 1000)),
)


@dataclass(slots=True)
class Payout:
    """Some of a hand's pots, and the awards made from them."""

    table: Table
    pots: list[Pot]
    nets: dict[int, int]
    """By index into `pots`: what each of the pots in question pays out."""
    prizes: list[Prize]
    awards: list[Award]
    chip: int
    leeway: int = 0
    """How much of the rake could have come from another of these pots than `nets` supposes."""
    line: int = 0
    """Where to report a pot that nobody was paid."""


def due_from(prizes: list[Prize]) -> dict[str, int]:
    due: dict[str, int] = {}
    for prize in prizes:
        for name, share in zip(prize.winners, prize.shares, strict=True):
            due[name] = due.get(name, 0) + share
    return due


def check_payout(payout: Payout) -> bool:
    """Returns whether the payout can stand."""
    due, paid = due_from(payout.prizes), by_player(payout.awards)
    if due == paid:
        return True
    if _report_ineligible(payout, paid):
        return False
    if not all(prize.winners for prize in payout.prizes):
        return _check_unseen(payout, paid)
    if sum(paid.values()) == sum(payout.nets.values()):
        if _explained_by_rounding(payout, paid, payout.chip):
            return _report_odd_chip(payout, due, paid)
        if chip := _coarser_chip(payout, paid):
            message = f"the pot is split in chips of {payout.table.money(chip)}, rather than evenly"
            payout.table.report(
                "odd-chip", payout.awards[0].line, message, severity=Severity.WARNING
            )
            return True
    if not _report_wrong_winner(payout, due, paid):
        _report_wrong_amount(payout, due, paid)
    return False


def _fractions(payout: Payout) -> dict[str, dict[int, Fraction]]:
    """What part of each pot each winner has."""
    halves = Counter((prize.pot, prize.run) for prize in payout.prizes)
    boards = Counter(pot for pot, _ in halves)
    parts: dict[str, dict[int, Fraction]] = {}
    for prize in payout.prizes:
        ways = boards[prize.pot] * halves[prize.pot, prize.run] * len(prize.winners)
        for name in prize.winners:
            own = parts.setdefault(name, dict.fromkeys(payout.nets, Fraction(0)))
            own[prize.pot] += Fraction(1, ways)
    return parts


def _explained_by_rounding(payout: Payout, paid: dict[str, int], chip: int) -> bool:
    """Could odd chips, and the choice of which pot bore the rake, account for the payout?"""
    parts = _fractions(payout)
    if not paid.keys() <= parts.keys():
        return False
    nobody = dict.fromkeys(payout.nets, Fraction(0))
    odd_chips = Counter(
        name for prize in payout.prizes for name in prize.winners if parts[name][prize.pot] != 1
    )
    for one, other in permutations([*parts, ""], 2):
        lead = {i: parts.get(one, nobody)[i] - parts.get(other, nobody)[i] for i in payout.nets}
        if payout.leeway:
            most = _greatest_lead(payout, lead)
        else:
            most = sum((lead[i] * net for i, net in payout.nets.items()), Fraction(0))
        rounding = chip * max(odd_chips[one], odd_chips[other])
        if len(payout.prizes) > len(payout.nets):
            rounding = chip * (odd_chips[one] + odd_chips[other])
        if paid.get(one, 0) - paid.get(other, 0) > most + rounding:
            return False
    return True


def _greatest_lead(payout: Payout, lead: dict[int, Fraction]) -> Fraction:
    """The lead when the rake falls where it costs the leader least."""
    amounts = {index: payout.pots[index].amount for index in lead}
    rake = sum(amounts.values()) - sum(payout.nets.values())
    most = Fraction(max(payout.leeway - rake, 0) * 2)
    for index in sorted(lead, key=lead.__getitem__):
        taken = min(max(rake, 0), amounts[index])
        most += lead[index] * (amounts[index] - taken)
        rake -= taken
    return most


def _coarser_chip(payout: Payout, paid: dict[str, int]) -> int | None:
    """A room may split in its table's smallest chip, which the record does not state."""
    table = payout.table
    if table.house.smallest_chip or table.hand.conventions.live:
        return None
    for chip in _REAL_CHIPS:
        whole = sum(amount % chip != 0 for amount in paid.values()) <= bool(
            sum(paid.values()) % chip
        )
        if (
            payout.chip < chip <= table.blind // 2
            and whole
            and _explained_by_rounding(payout, paid, chip)
        ):
            return chip
    return None


def _report_odd_chip(payout: Payout, due: dict[str, int], paid: dict[str, int]) -> bool:
    table = payout.table
    if (
        payout.leeway
        or table.house.odd_chip == "any"
        or table.button_in_doubt
        or len(table.boards) > 1
    ):
        return True
    gained = next(name for name in paid if paid[name] > due[name])
    lost = next(name for name in due if paid.get(name, 0) < due[name])
    side = "left" if table.house.odd_chip == "left-of-button" else "right"
    message = f"the odd chip went to {gained}, but {lost} is nearer the {side} of the button"
    if due[gained] == due[lost]:
        message = f"{gained} got more than {lost} from a pot that splits evenly between them"
    # Online rooms' habits are known only for a plain split of a single pot.
    sure = table.house.book != "online" or (len(payout.pots) == 1 and not table.game.hi_lo)
    severity = Severity.ERROR if sure else Severity.WARNING
    table.report(
        "odd-chip",
        _line_of(payout, gained),
        message,
        gained,
        due[gained],
        paid[gained],
        severity=severity,
    )
    return table.findings[-1].severity is not Severity.ERROR


def _report_ineligible(payout: Payout, paid: dict[str, int]) -> bool:
    table, pots, money = payout.table, payout.pots, payout.table.money
    for name, amount in paid.items():
        barred = [index for index in payout.nets if name not in pots[index].eligible]
        within_reach = sum(pots[index].amount for index in payout.nets if index not in barred)
        if (
            not barred
            or amount <= within_reach
            or (within_reach and amount > sum(p.amount for p in pots))
        ):
            continue
        player, pot = table.by_name.get(name), pots[barred[0]]
        own = sum(net for index, net in payout.nets.items() if index not in barred)
        if player is None or player.folded:
            what, why = money(amount), "was not dealt in" if player is None else "had folded"
        else:
            what = f"{money(amount - own)} from the {pot_name(barred[0], len(pots))}"
            if amount - own == payout.nets[barred[0]]:
                what = f"the {pot_name(barred[0], len(pots))} of {money(amount - own)}"
            why = f"was all-in for {money(player.stake)}"
        message = f"{name} was paid {what}, but {why}; only {listed(pot.eligible)} could win it"
        _report_once(payout, "ineligible-winner", name, message, 0, amount - own)
        return True
    return False


def _check_unseen(payout: Payout, paid: dict[str, int]) -> bool:
    """Some winner cannot be told from the cards, which still leaves something to check."""
    table, money = payout.table, payout.table.money
    total, net = sum(paid.values()), sum(payout.nets.values())
    if total != net:
        message = f"{money(total)} is paid out of {money(net)}"
        line = payout.awards[-1].line if payout.awards else payout.line
        table.report("wrong-payout", line, message, None, net, total)
        return False
    for name, share in due_from(payout.prizes).items():
        if paid.get(name, 0) < share - payout.leeway - payout.chip * len(payout.prizes):
            message = f"{name} was paid {money(paid.get(name, 0))}, but won at least {money(share)}"
            _report_once(payout, "wrong-payout", name, message, share, paid.get(name, 0))
            return False
    return True


def _report_wrong_winner(payout: Payout, due: dict[str, int], paid: dict[str, int]) -> bool:
    table, money = payout.table, payout.table.money
    unpaid = [name for name in due if paid.get(name, 0) <= 0 < due[name]]
    for name, amount in paid.items():
        won = {prize.pot for prize in payout.prizes if name in prize.winners}
        beyond = amount > sum(payout.pots[index].amount for index in won)
        takes_from_rival = amount > due.get(name, 0) and sum(paid.values()) <= sum(due.values())
        if amount <= 0 or not (name not in due or (takes_from_rival and (beyond or unpaid))):
            continue
        lost = [
            p for p in payout.prizes if p.winners != (name,) and name in payout.pots[p.pot].eligible
        ]
        if not lost:
            continue
        prize = next((p for p in lost if set(p.winners) & set(unpaid)), lost[0])
        rivals = [rival for rival in prize.winners if rival != name]
        verb = "tie" if name in prize.winners else "win"
        pot = pot_name(prize.pot, len(payout.pots))
        outcome = f"{listed(rivals)} {verb}{'s' * (len(rivals) == 1)} the {'low half of the ' * prize.low}{pot}"
        message = f"{name} was paid {money(amount)}, but {outcome}"
        message += f" with {prize.holding}" if prize.holding else ""
        _report_once(
            payout,
            "wrong-winner",
            name,
            message,
            due.get(name, 0),
            amount,
            *_holding(table, name, prize),
        )
        return True
    return False


def _holding(table: Table, name: str, prize: Prize) -> list[str]:
    player, board = table.by_name[name], table.boards[prize.run]
    if player.mucked:
        return [f"{name} mucked."]
    if not has_full_hand(table, player) or len(board) < 5 or name in prize.winners:
        return []
    holding = describe(high_strength(player.cards, board, table.game))
    return [f"{name} has {holding}{', and loses on the kickers' * (holding == prize.holding)}."]


def _report_wrong_amount(payout: Payout, due: dict[str, int], paid: dict[str, int]) -> None:
    money = payout.table.money
    name = max({**paid, **due}, key=lambda name: abs(paid.get(name, 0) - due.get(name, 0)))
    got, right = paid.get(name, 0), due.get(name, 0)
    source = (
        f" from the {pot_name(min(payout.nets), len(payout.pots))}" if len(payout.nets) == 1 else ""
    )
    message = f"{name} was paid {money(got)}{source}, but is due {money(right)}"
    _report_once(payout, "wrong-payout", name, message, right, got)


def _report_once(
    payout: Payout, rule: str, name: str, message: str, expected: int, found: int, *details: str
) -> None:
    """The same mistake made with each of several pots is one fault."""
    if not any(
        f.player == name and f.rule in (rule, "ineligible-winner") for f in payout.table.findings
    ):
        payout.table.report(rule, _line_of(payout, name), message, name, expected, found, *details)


def _line_of(payout: Payout, name: str) -> int:
    own = [award.line for award in payout.awards if award.player == name]
    return own[0] if own else payout.awards[0].line if payout.awards else payout.line
