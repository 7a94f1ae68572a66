"""Hold the record's account of the money to the outcome that the engine derived."""

from hhparse.audit import rake as raking
from hhparse.audit.ledger import Ledger, by_player
from hhparse.audit.payout import Payout, due_from
from hhparse.audit.refunds import Refunds, check_refunds, without_uncalled
from hhparse.audit.side_pots import Cut, line_up, pots_named_by, report_miscut
from hhparse.audit.unclaimed import covered_pots, shares_left_unsaid
from hhparse.audit.winners import check_payout
from hhparse.engine.showdown import share_out
from hhparse.engine.state import Table
from hhparse.model.claims import Award
from hhparse.model.conventions import Payouts
from hhparse.model.money import finest_unit
from hhparse.model.report import Report


class Settlement:
    """Each figure is judged given the ones before it, so that a wrong one is reported once."""

    def __init__(self, table: Table, ledger: Ledger, report: Report) -> None:
        self.table = table
        self.ledger = ledger
        self.report = report
        self.refunds: Refunds = check_refunds(table, ledger, report.unchecked)
        self.awards = ledger.awards
        if self.refunds.in_award:
            self.awards = without_uncalled(self.awards, self.refunds.in_award)
        self.chip = table.house.smallest_chip or table.hand.chip
        self.line = ledger.totals_line or (
            self.awards[-1].line if self.awards else table.hand.last_line
        )
        self.surplus = 0
        """What an already reported figure adds to the pot that the record pays out."""
        self.deducted = 0
        self.nets: list[int] = []
        self.unpaid = False
        """A pot has neither a claim nor the cards to decide it."""

    def settle(self) -> None:
        table, report = self.table, self.report
        payouts = table.hand.conventions.payouts
        paid_out = sum([award.amount for award in self.awards])
        if paid_out % self.chip or len(self.awards) > 1:
            self._allow_for_finer_chips()
        self._check_total(paid_out)
        due_deduction = self._check_deductions(paid_out)
        report.rake = self.deducted

        if not self.awards and payouts is not Payouts.PRINTED:
            self._share(self._after(self.deducted))
            report.paid = due_from(report.prizes)
            self.unpaid = not all(prize.winners for prize in report.prizes)
            stands = True
        elif payouts is Payouts.SOME:
            stands = self._check_typed_awards()
        else:
            report.paid = by_player(self.awards)
            stands = self._check_awards(paid_out)
        if not stands or self.surplus or self.refunds.withheld or due_deduction != self.deducted:
            self._work_out_debts(due_deduction)

    def _allow_for_finer_chips(self) -> None:
        if not self.table.house.smallest_chip:
            self.chip = min(self.chip, finest_unit(*[award.amount for award in self.awards]))

    def _check_total(self, paid_out: int) -> None:
        table, ledger = self.table, self.ledger
        deducted = (ledger.rake or 0) + ledger.fees
        withheld = sum(self.refunds.withheld.values())
        if withheld and paid_out + deducted != table.pot:
            self.surplus = withheld
        if ledger.total is None:
            return
        beside = (deducted if table.hand.conventions.total_is_net else 0) - self.refunds.in_total
        stated = ledger.total + beside
        if stated == table.pot:
            self.surplus = 0
        elif stated == table.pot + withheld:
            self.surplus = withheld if paid_out + deducted != table.pot else 0
        else:
            money, right = table.money, table.pot - beside
            message = (
                f"the total pot is given as {money(ledger.total)}, but the bets make {money(right)}"
            )
            table.report("wrong-pot-total", self.line, message, None, right, ledger.total)
            if paid_out + deducted == stated or (ledger.rake is None and paid_out > table.pot):
                self.surplus = stated - table.pot

    def _check_deductions(self, paid_out: int) -> int:
        """Settles `deducted`, and returns what should have been."""
        table, ledger = self.table, self.ledger
        pot, rake = table.pot + self.surplus, ledger.rake
        gap = pot - paid_out - ledger.fees
        if rake is None:
            rake = self._unprinted_rake(pot, gap)
        elif rake != gap and self._rake_is_misprinted(pot, rake, gap, paid_out):
            money = table.money
            said, kept = money(rake + ledger.fees), money(pot - paid_out)
            message = f"the rake is given as {said}, but {kept} of the pot was not paid out"
            table.report("wrong-rake", self.line, message, None, pot - paid_out, rake + ledger.fees)
            self.deducted = pot - paid_out
            return self.deducted
        self.deducted = rake + ledger.fees
        if not rake and not table.house.rake:
            return self.deducted
        return raking.check_rate(table, pot, rake, self.line) + ledger.fees

    def _unprinted_rake(self, pot: int, gap: int) -> int:
        table = self.table
        schedule, payouts = table.house.rake, table.hand.conventions.payouts
        if payouts is Payouts.SOME or (payouts is Payouts.OPTIONAL and not self.awards):
            if not schedule or not gap:
                return 0
            least, most = raking.scheduled(table, schedule, pot)
            return gap if least <= gap <= most else least
        if gap <= 0 or not self.awards:
            return 0
        if schedule:
            return gap
        if gap > raking.most_plausible(table, pot) or table.hand.conventions.prints_rake:
            return 0
        self.report.unchecked.append(
            f"the record prints no rake, so the {table.money(gap)} not paid out is taken to be it"
        )
        return gap

    def _rake_is_misprinted(self, pot: int, rake: int, gap: int, paid_out: int) -> bool:
        """Payouts and rake do not add up to the pot. Which of them is wrong?"""
        if rake + self.ledger.fees > pot:
            return True
        if not paid_out or gap < 0 or self.table.hand.conventions.payouts is Payouts.SOME:
            return False
        if self.ledger.pots and self.table.hand.conventions.pots_are_net:
            return sum(self.ledger.pots) == paid_out
        return gap <= raking.most_plausible(self.table, pot) < rake

    def _after(self, deducted: int, main_first: bool = False) -> list[int]:
        amounts = [pot.amount for pot in self.report.pots]
        return raking.spread(amounts, deducted, self.chip, main_first)

    def _share(self, nets: list[int]) -> None:
        prizes = self.report.prizes
        backwards = self.table.house.odd_chip == "right-of-button"
        if len(prizes) == 1 and len(prizes[0].winners) == 1:
            prizes[0].shares = (nets[0],)
            return
        for index, net in enumerate(nets):
            share_out([prize for prize in prizes if prize.pot == index], net, self.chip, backwards)

    def _payout(self, nets: dict[int, int], awards: list[Award], leeway: int = 0) -> Payout:
        prizes = [prize for prize in self.report.prizes if prize.pot in nets]
        return Payout(
            self.table, self.report.pots, nets, prizes, awards, self.chip, leeway, self.line
        )

    def _check_awards(self, paid_out: int) -> bool:
        pots = self.report.pots
        if len(pots) == 1 and not self.ledger.pots:
            self.nets = [pots[0].amount + self.surplus - self.deducted]
            self._share(self.nets)
            return check_payout(self._payout({0: self.nets[0]}, self.awards))
        cut, miscut = self._stated_cut(paid_out)
        self.nets = cut.nets if cut else self._likeliest_nets()
        self._share(self.nets)
        if miscut:
            return self._check_winners_only()
        if cut and cut.awards is not None:
            return self._check_each_pot(cut.awards)
        leeway = 0 if cut or len(pots) == 1 else self.deducted + abs(self.surplus)
        return check_payout(self._payout(dict(enumerate(self.nets)), self.awards, leeway))

    def _check_each_pot(self, groups: list[list[Award]]) -> bool:
        if [sum(a.amount for a in group) for group in groups] != self.nets and sum(
            award.amount for award in self.awards
        ) == sum(self.nets):
            stated = [sum(award.amount for award in group) for group in groups]
            report_miscut(self.table, self.report.pots, stated, self.deducted, self.awards[0].line)
            return False
        payouts = [self._payout({i: self.nets[i]}, group) for i, group in enumerate(groups)]
        return all([check_payout(payout) for payout in reversed(payouts)])  # noqa: C419

    def _stated_cut(self, paid_out: int) -> tuple[Cut | None, bool]:
        """The record's pots where it states them and they are right, and whether they are wrong."""
        pots, ledger = self.report.pots, self.ledger
        if self.surplus:
            return None, False
        stated, line, deducted = list(ledger.pots), self.line, self.deducted
        if stated and self.refunds.in_total:
            stated[-1] -= self.refunds.in_total
            stated = stated if stated[-1] else stated[:-1]
        if stated and not self.table.hand.conventions.pots_are_net:
            if line_up(pots, stated, [], 0):
                stated = []
            else:
                deducted = 0
        if not stated and self.awards and paid_out + deducted == self.table.pot:
            stated, line = pots_named_by(self.awards, len(pots)), self.awards[0].line
            if len(stated) == 1:
                return None, False
        if not stated:
            return None, False
        if cut := line_up(pots, stated, self.awards, deducted):
            return cut, False
        report_miscut(self.table, pots, stated, deducted, line)
        return None, True

    def _check_winners_only(self) -> bool:
        """The pots were mis-cut, so the amounts mean nothing; but a loser must still get none."""
        due = due_from(self.report.prizes)
        if (
            all(prize.winners for prize in self.report.prizes)
            and not self.report.paid.keys() <= due.keys()
        ):
            check_payout(self._payout(dict(enumerate(self.nets)), self.awards, self.deducted))
        return False

    def _likeliest_nets(self) -> list[int]:
        def distance(nets: list[int]) -> int:
            self._share(nets)
            due, paid = due_from(self.report.prizes), by_player(self.awards)
            return sum(abs(due.get(name, 0) - paid.get(name, 0)) for name in {*due, *paid})

        choices = [self._after(self.deducted), self._after(self.deducted, main_first=True)]
        for nets in choices:
            nets[-1] += self.surplus
        return min(choices, key=distance)

    def _check_typed_awards(self) -> bool:
        report, awards = self.report, self.awards
        pots = report.pots
        self.nets = self._likeliest_nets()
        self._share(self.nets)
        report.paid = by_player(awards)
        if any((award.pot or 0) >= len(pots) or (award.pot and len(pots) == 1) for award in awards):
            report_miscut(
                self.table,
                pots,
                pots_named_by(awards, len(pots)) or [a.amount for a in awards],
                self.deducted,
                awards[0].line,
            )
            return False
        covered = covered_pots(pots, self.nets, report.prizes, awards)
        leeway = self.deducted if len(pots) > 1 else 0
        left = sum(self.nets[index] for index in covered) - sum(report.paid.values())
        if len(covered) < len(pots) and 0 < abs(left) <= leeway:
            spare = next(index for index in range(len(pots)) if index not in covered)
            claimed = min(covered)
            if (
                self.nets[claimed] - left <= pots[claimed].amount
                and self.nets[spare] + left <= pots[spare].amount
            ):
                self.nets[claimed] -= left
                self.nets[spare] += left
                self._share(self.nets)
                left = 0
        payout = self._payout(
            {index: self.nets[index] for index in sorted(covered)},
            awards,
            leeway * (len(covered) > 1),
        )
        payout.awards = awards + shares_left_unsaid(payout.prizes, awards, left, self.line)
        by_rules = due_from([prize for prize in report.prizes if prize.pot not in covered])
        report.paid = by_player(payout.awards + [Award(0, *each) for each in by_rules.items()])
        self.unpaid = any(not prize.winners for prize in report.prizes if prize.pot not in covered)
        named = pots_named_by(awards, len(pots))
        if (
            len(named) == len(pots) > 1
            and all(named)
            and not left
            and not line_up(pots, named, awards, self.deducted)
        ):
            report_miscut(self.table, pots, named, self.deducted, awards[0].line)
            return self._check_winners_only()
        return check_payout(payout)

    def _work_out_debts(self, due_deduction: int) -> None:
        report = self.report
        if self.surplus or due_deduction != self.deducted:
            self._share(self._after(due_deduction))
        if not all(prize.winners for prize in report.prizes):
            report.owed = dict(self.refunds.withheld)
            return
        due, withheld = due_from(report.prizes), self.refunds.withheld
        debts = {
            name: due.get(name, 0) - report.paid.get(name, 0) + withheld.get(name, 0)
            for name in {**report.paid, **due, **withheld}
        }
        report.owed = {name: debt for name, debt in debts.items() if debt}
