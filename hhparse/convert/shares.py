"""Lay out what each player was paid by pot, board and half, which few records state in full."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import permutations

from hhparse.audit.ledger import Ledger
from hhparse.audit.rake import spread
from hhparse.convert.transcript import Inexpressible, Transcript
from hhparse.engine.showdown import share_out
from hhparse.model.claims import CashOut
from hhparse.model.money import finest_unit
from hhparse.model.report import Prize, Report


@dataclass(slots=True)
class Share:
    player: str
    pot: int
    run: int
    amount: int


def shares_of(script: Transcript) -> list[Share]:
    """They add up to exactly what the record paid each player, whoever got the odd chips."""
    report = script.report
    paid = {name: amount for name, amount in report.paid.items() if amount}
    prizes = [_with_winners(report, prize, paid) for prize in report.prizes]
    shares = _listed(prizes)
    if _errors(shares, paid):
        chip = min(script.hand.chip, finest_unit(*paid.values()))
        shares = _shared(prizes, _likeliest_nets(report, prizes, paid, chip), chip)
        _move_odd_chips(report, shares, paid)
    if _errors(shares, paid):
        raise Inexpressible("payouts that cannot be traced to their pots")
    return [share for share in shares if share.amount]


def pots_after_rake(report: Report, shares: list[Share]) -> list[int]:
    return [sum(s.amount for s in shares if s.pot == pot) for pot in range(len(report.pots))]


def cash_outs(script: Transcript) -> dict[str, CashOut]:
    return {claim.player: claim for claim in Ledger(script.hand.claims).cash_outs}


def side_deals(script: Transcript) -> dict[str, int]:
    """What each player had from the house outside the pot, other than by a cash-out."""
    deals: Counter[str] = Counter()
    for deal in Ledger(script.hand.claims).side_deals:
        deals[deal.player] += deal.amount
    return {name: amount for name, amount in deals.items() if amount}


def _with_winners(report: Report, prize: Prize, paid: dict[str, int]) -> Prize:
    """Where the cards do not tell who won, the payouts do."""
    if prize.winners:
        return replace(prize)
    winners = tuple(name for name in report.pots[prize.pot].eligible if name in paid)
    return replace(prize, winners=winners, shares=(0,) * len(winners))


def _listed(prizes: list[Prize]) -> list[Share]:
    return [
        Share(name, prize.pot, prize.run, amount)
        for prize in prizes
        for name, amount in zip(prize.winners, prize.shares, strict=True)
    ]


def _shared(prizes: list[Prize], nets: list[int], chip: int) -> list[Share]:
    for pot, net in enumerate(nets):
        share_out([prize for prize in prizes if prize.pot == pot], net, chip)
    return _listed(prizes)


def _errors(shares: list[Share], paid: dict[str, int]) -> dict[str, int]:
    """How much more each player was paid than these shares give."""
    errors = dict(paid)
    for share in shares:
        errors[share.player] = errors.get(share.player, 0) - share.amount
    return {name: error for name, error in errors.items() if error}


def _likeliest_nets(
    report: Report, prizes: list[Prize], paid: dict[str, int], chip: int
) -> list[int]:
    """Move rake from pot to pot, in ever smaller steps, until the shares best fit the payouts."""
    sizes = [pot.amount for pot in report.pots]

    def misfit(nets: list[int]) -> int:
        return sum(error * error for error in _errors(_shared(prizes, nets, chip), paid).values())

    nets = spread(sizes, report.rake, chip, main_first=True)
    step = report.rake // chip
    while step:
        moves = [nets]
        for source, target in permutations(range(len(nets)), 2):
            moved = list(nets)
            moved[source] -= step * chip
            moved[target] += step * chip
            if moved[source] >= 0 and moved[target] <= sizes[target]:
                moves.append(moved)
        best = min(moves, key=misfit)
        nets, step = best, step // 2 if best is nets else step
    return nets


def _move_odd_chips(report: Report, shares: list[Share], paid: dict[str, int]) -> None:
    """Within a pot where that will do, and otherwise to a pot that bore some rake."""
    pairs = sorted(permutations(shares[::-1], 2), key=lambda pair: pair[0].pot != pair[1].pot)
    for giver, taker in pairs:
        errors = _errors(shares, paid)
        moved = min(-errors.get(giver.player, 0), errors.get(taker.player, 0), giver.amount)
        if giver.pot != taker.pot:
            room = report.pots[taker.pot].amount - pots_after_rake(report, shares)[taker.pot]
            moved = min(moved, room)
        if moved > 0:
            giver.amount -= moved
            taker.amount += moved
