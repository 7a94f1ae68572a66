"""Audit one hand: the fewest findings that account for it, and the verdict they lead to."""

from collections.abc import Collection

from hhparse.audit.readings import best_reading
from hhparse.audit.truncation import allow_for_truncation
from hhparse.audit.unread import allow_for_unread_lines
from hhparse.model.findings import Rule, Verdict
from hhparse.model.hand import Hand
from hhparse.model.house import House
from hhparse.model.report import Report
from hhparse.rulebook.houses import HOUSES

_VERDICT_ON_REFUSAL: dict[str, Verdict] = {
    Rule.UNSUPPORTED_GAME: Verdict.UNSUPPORTED,
    Rule.UNREAD_LINE: Verdict.UNREADABLE,
    Rule.CUT_SHORT: Verdict.INCOMPLETE,
}


def house_for(hand: Hand, house: House | None) -> House:
    return house or HOUSES[hand.house]


def audit_hand(hand: Hand, house: House | None = None, ignored: Collection[str] = ()) -> Report:
    """`house` overrides the hand's own. Ignoring a rule never makes an unchecked hand clean."""
    house = house_for(hand, house)
    if hand.refusal:
        findings = [hand.refusal, *(hand.unread if hand.conventions.live else ())]
        return Report(hand, _VERDICT_ON_REFUSAL[hand.refusal.rule], findings, house.name)
    if hand.banked:
        from hhparse.banked.audit import audit_round

        report = audit_round(hand, house)
    else:
        report = best_reading(hand, house)
    report.findings += hand.notes
    if report.findings or hand.unread:
        report = allow_for_truncation(report, house)
        if report.hand.unread:
            allow_for_unread_lines(report)
        if report.verdict is not Verdict.CLEAN:
            report.hand = hand
        _give_verdict(report, ignored)
    return report


def _give_verdict(report: Report, ignored: Collection[str]) -> None:
    """A hand that was not checked keeps the finding that says why, unless it is faulty anyway."""
    reasons = () if report.verdict is Verdict.CLEAN else _VERDICT_ON_REFUSAL
    kept = [f for f in report.findings if f.rule not in ignored or f.rule in reasons]
    report.findings = sorted(kept, key=lambda finding: report.hand.when(finding.line))
    if not report.errors():
        report.owed = {}
        return
    report.verdict = Verdict.FAULTY
    if Rule.CUT_SHORT in ignored:
        report.findings = [f for f in report.findings if f.rule != Rule.CUT_SHORT]
