"""Check the awards of a record that states them all."""

from hhparse.audit.division import Division
from hhparse.audit.ledger import by_player
from hhparse.audit.side_pots import Cut, line_up, numbered, pots_named_by, report_miscut
from hhparse.audit.winners import check_payout


def check_awards(division: Division, stated_pots: list[int]) -> bool:
    """Returns whether they can stand."""
    report, awards = division.report, division.awards
    report.paid = by_player(awards)
    if len(report.pots) == 1 and not stated_pots:
        return _check_only_pot(division)
    cut, miscut = _stated_cut(division, stated_pots)
    if cut is None:
        if (miscut or division.surplus) and _check_as_cut(division, stated_pots):
            division.share_likeliest()
            return False
        nets = division.share_likeliest()
        if miscut:
            division.check_winners_only(nets)
            return False
        leeway = (division.deducted + abs(division.surplus)) * (len(nets) > 1)
        return check_payout(division.payout(dict(enumerate(nets)), awards, leeway))
    division.share(cut.nets)
    if cut.awards is None:
        return check_payout(division.payout(dict(enumerate(cut.nets)), awards))

    paid_from = [sum(award.amount for award in group) for group in cut.awards]
    if paid_from != cut.nets and sum(paid_from) == sum(cut.nets):
        report_miscut(division.table, report.pots, paid_from, division.deducted, awards[0].line)
        return False
    payouts = [division.payout({i: cut.nets[i]}, group) for i, group in enumerate(cut.awards)]
    verdicts = [check_payout(payout) for payout in reversed(payouts)]
    return all(verdicts)


def _check_as_cut(division: Division, stated: list[int]) -> bool:
    """The pots' sizes have been reported; who was paid each can still be judged, if it is named."""
    awards, count = division.awards, len(division.report.pots)
    nets, labels = pots_named_by(awards, count), numbered(awards, count)
    if labels is None or len(nets) != count or not all(nets):
        return False
    paid_out = division.table.pot + division.surplus - division.deducted
    if sum(nets) != paid_out:
        if len(stated) != count or sum(stated) != paid_out:
            return False
        nets = stated
    division.share(nets)
    for index in reversed(range(count)):
        own = [award for award, label in zip(awards, labels, strict=True) if label == index]
        check_payout(division.payout({index: nets[index]}, own))
    return True


def _check_only_pot(division: Division) -> bool:
    report = division.report
    net = report.pots[0].amount + division.surplus - division.deducted
    winners = report.prizes[0].winners
    if len(report.prizes) == 1 == len(winners) and report.paid == {winners[0]: net}:
        report.prizes[0].shares = (net,)
        return True
    division.share([net])
    return check_payout(division.payout({0: net}, division.awards))


def _stated_cut(division: Division, stated: list[int]) -> tuple[Cut | None, bool]:
    """The record's pots where it states them and they are right, and whether they are wrong."""
    table, pots, awards = division.table, division.report.pots, division.awards
    line, deducted = division.line, division.deducted
    if division.surplus:
        return None, False
    if stated and not table.hand.conventions.pots_are_net:
        if line_up(pots, stated, [], 0):
            stated = []
        else:
            deducted = 0
    if not stated and awards and sum(award.amount for award in awards) + deducted == table.pot:
        stated, line = pots_named_by(awards, len(pots)), awards[0].line
        if len(stated) == 1:
            return None, False
    if not stated:
        return None, False
    if cut := line_up(pots, stated, awards, deducted):
        return cut, False
    report_miscut(table, pots, stated, deducted, line)
    return None, True
