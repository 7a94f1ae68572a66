"""Replay a hand and compare the outcome with its claims. No verdict is given here."""

from collections import Counter

from hhparse.audit.cards import check_cards, note_unseen
from hhparse.audit.ledger import Ledger, by_player
from hhparse.audit.settlement import Settlement
from hhparse.audit.side_deals import (
    allow_for_unlogged_cash_outs,
    apply_side_deals,
    award_cashed_out_pots,
    award_unmentioned_wins,
)
from hhparse.audit.summary import check_results, check_running_pots
from hhparse.engine.doubted import Correction
from hhparse.engine.play import play
from hhparse.engine.show_order import check_show_order
from hhparse.engine.showdown import pots_of, prizes_of
from hhparse.engine.table import Table
from hhparse.model.claims import Award
from hhparse.model.conventions import Payouts, Uncalled
from hhparse.model.findings import Rule, Severity, Unchecked, Verdict
from hhparse.model.hand import Hand
from hhparse.model.house import House
from hhparse.model.money import UNKNOWN_STACK
from hhparse.model.report import Report


def reconcile(hand: Hand, house: House) -> tuple[Report, list[Correction]]:
    """The report, and the misprints that could explain its errors.

    Its verdict is `clean` or `incomplete`, whatever its findings.
    """
    table = play(hand, house)
    report = Report(hand, Verdict.CLEAN, table.findings, house.name, outcomes=table.outcomes)
    if table.cancelled:
        _check_cancelled(table, report)
    elif stops := _compare(table, report):
        _report_cut_short(table, report, stops)
    return report, table.corrections


def _compare(table: Table, report: Report) -> str:
    """Returns where the record stops, if that is too soon."""
    hand = table.hand
    if len(table.players) < 2:
        return "before two players are seated"
    ledger = Ledger(hand.claims)
    if ledger.cash_outs:
        award_cashed_out_pots(ledger)
    if hand.conventions.pays_in_summary:
        _add_awards_from_summary(ledger)
    elif not ledger.awards and hand.conventions.payouts is Payouts.OPTIONAL:
        _add_awards_from_stacks(table, ledger)
    check_cards(table, ledger)
    if table.doubted.in_hand and table.over:
        _settle_who_is_in(table, ledger)
    _describe_play(table, report)
    if not (table.over and (hand.ended or hand.conventions.payouts is not Payouts.PRINTED)):
        return _where_it_stops(table)

    _find_winners(table, ledger, report)
    before_money = len(table.findings)
    settlement = Settlement(table, ledger, report)
    settlement.settle()
    if table.showing and table.unfolded > 1:
        check_show_order(table)
    if settlement.unpaid:
        return "at the showdown, without the cards or a claim to say who won"
    if not hand.conventions.has_closing_line and _lacks_a_payout_line(table, ledger, report):
        del table.findings[before_money:]
        report.owed = {}
        return "before every winner is paid"
    if report.owed:
        allow_for_unlogged_cash_outs(table, report)

    _work_out_net(report, settlement.refunds.withheld)
    if table.unfolded > 1:
        note_unseen(table, report)
    if ledger.cash_outs or ledger.side_deals:
        apply_side_deals(table, ledger, report)
    _list_unchecked(table, report)
    check_results(table, ledger, report)
    if ledger.running_pots:
        check_running_pots(table, ledger)
    return ""


def _describe_play(table: Table, report: Report) -> None:
    report.pots = pots_of(table)
    for player in table.players:
        report.put_in[player.name] = player.stake + player.dead
        if player.cards:
            report.cards[player.name] = player.cards
    report.boards, report.street = table.boards, table.street
    report.all_in = table.with_chips < table.unfolded
    if table.with_chips < 2 <= table.unfolded and table.to_act is None:
        betting = (outcome.street for outcome in reversed(table.outcomes) if outcome.action)
        report.all_in_street = next(betting, None)


def _add_awards_from_summary(ledger: Ledger) -> None:
    awarded = by_player(ledger.awards)
    for result in ledger.results:
        if result.won and result.player not in awarded:
            ledger.awards.append(Award(result.line, result.player, result.won))


def _add_awards_from_stacks(table: Table, ledger: Ledger) -> None:
    """The stacks of those who folded do not say that nobody was paid."""
    for result in ledger.results:
        if result.final_stack is not None and (player := table.by_name.get(result.player)):
            ledger.states_payouts |= not player.folded
            if won := result.final_stack - player.stack - player.behind:
                ledger.awards.append(Award(result.line, result.player, won))


def _settle_who_is_in(table: Table, ledger: Ledger) -> None:
    """A player whose fold or call went missing is in the hand only if the showdown says so."""
    paid = {award.player for award in ledger.awards}
    for player in table.players:
        if player.name not in table.doubted.in_hand:
            continue
        if not (player.name in paid or player.shown or player.mucked) and table.unfolded > 1:
            table.take_out(player)
        elif player.folded and player.shown and player.name in paid:
            player.folded_on = None
            table.unfolded += 1


def _find_winners(table: Table, ledger: Ledger, report: Report) -> None:
    conceded = _conceded(table, ledger) if table.unfolded > 1 else ()
    report.prizes = prizes_of(table, report.pots, conceded)
    if table.hand.conventions.live:
        from hhparse.audit.partial_awards import award_named_winners

        award_named_winners(table, ledger, report)
    if ledger.cash_outs:
        award_unmentioned_wins(table, ledger, report)


def _conceded(table: Table, ledger: Ledger) -> set[str]:
    """Where every payout is stated, an unseen hand that got nothing was mucked."""
    if not ledger.awards or table.hand.conventions.payouts is Payouts.SOME:
        return set()
    paid = {award.player for award in ledger.awards}
    return {p.name for p in table.live_players() if len(p.cards) < p.held and p.name not in paid}


def _lacks_a_payout_line(table: Table, ledger: Ledger, report: Report) -> bool:
    """Nobody is overpaid, and the record stops where one more line could have paid the rest."""
    if sum(report.paid.values()) + report.rake >= table.pot:
        return False
    if not all(prize.winners for prize in report.prizes):
        return not any(amount > 0 for amount in report.paid.values())
    most: Counter[str] = Counter()
    for prize in report.prizes:
        most.update(dict.fromkeys(prize.winners, report.pots[prize.pot].amount))
    if any(amount > most[name] for name, amount in report.paid.items()):
        return False
    if not most.keys() <= {name for name, amount in report.paid.items() if amount > 0}:
        return True
    lines_due = sum(len(prize.winners) for prize in report.prizes)
    if table.hand.conventions.uncalled is not Uncalled.RETURNED and table.unfolded > 1:
        lines_due += bool(table.returned)
    return len(ledger.awards) < lines_due and ledger.awards[-1].line == table.hand.last_line


def _work_out_net(report: Report, withheld: dict[str, int]) -> None:
    paid, net = report.paid, report.net
    for name, chips in report.put_in.items():
        net[name] = paid[name] - chips if name in paid else -chips
    for name, amount in withheld.items():
        net[name] = net.get(name, 0) - amount


def _list_unchecked(table: Table, report: Report) -> None:
    hand = table.hand
    report.unchecked += hand.unchecked + table.doubted.unchecked
    for seat in hand.seats:
        if seat.stack == UNKNOWN_STACK:
            what = "whether {player} had the chips: no stack is stated"
            report.unchecked.append(Unchecked(what, player=seat.player))
    if len(hand.seats) > len(table.players):
        mentioned = table.by_name.keys() | {claim.player for claim in hand.claims}
        for seat in hand.seats:
            if seat.player not in mentioned and seat.stack and not seat.sitting_out:
                what = "whether {player} was dealt in: they have a seat and chips, but never act"
                report.unchecked.append(Unchecked(what, player=seat.player))


def _where_it_stops(table: Table) -> str:
    if table.to_act:
        return f"with {table.to_act.name} to act"
    if table.over:
        return "before the pot is settled"
    if table.draws and table.draws.waiting:
        return f"with {table.draws.waiting[0].name} to {'draw' if table.round.draw else 'discard'}"
    later = table.game.rounds[table.street + 1 :]
    return f"before {later[0].title if later else 'the showdown'}"


def _report_cut_short(table: Table, report: Report, where: str) -> None:
    report.verdict = Verdict.INCOMPLETE
    if len(table.players) >= 2 or not table.findings:
        hand = table.hand
        last = (hand.lines_read() or [hand.last_line])[-1]
        severity = Severity.NOTE if hand.conventions.live else Severity.WARNING
        table.report(Rule.CUT_SHORT, last, f"the record stops {where}", severity=severity)


def _check_cancelled(table: Table, report: Report) -> None:
    hand = table.hand
    report.net = dict.fromkeys(table.by_name, 0)
    message = "the hand was cancelled, so every bet goes back"
    table.report(Rule.HAND_CANCELLED, hand.events[-1].line, message, severity=Severity.NOTE)
    put_in = {player.name: player.put_in for player in table.players}
    for claim in hand.claims:
        if type(claim) is Award and claim.amount > put_in.get(claim.player, 0):
            message = f"{claim.player} is paid {table.money(claim.amount)} in a cancelled hand"
            table.report(Rule.WRONG_PAYOUT, claim.line, message, claim.player, 0, claim.amount)
