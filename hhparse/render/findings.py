"""A finding with its source line, in the manner of a compiler."""

from rich.cells import cell_len
from rich.text import Text

from hhparse.model.findings import Finding, Severity
from hhparse.model.report import Report
from hhparse.model.working import debts_in_words, pot_working

SEVERITY_STYLE = {
    Severity.ERROR: "bold red",
    Severity.WARNING: "bold yellow",
    Severity.NOTE: "bold cyan",
}
_ABOUT_POTS = {"ineligible-winner", "wrong-winner", "wrong-payout", "wrong-side-pot", "odd-chip"}
_ABOUT_DEBTS = {*_ABOUT_POTS, "wrong-refund", "wrong-pot-total", "wrong-rake"}
_WIDEST_SOURCE = 160


def headline(finding: Finding) -> Text:
    label = f"{finding.severity}[{finding.rule}]"
    return Text.assemble(
        (label, SEVERITY_STYLE[finding.severity]), (f": {finding.message}", "bold")
    )


def concise(report: Report, finding: Finding) -> Text:
    place = f"{report.hand.file}:{finding.line}{f':{finding.column}' if finding.column else ''}"
    hand = f" (hand {report.hand.hand_id})" if report.hand.hand_id else ""
    return Text.assemble(f"{place}: ", headline(finding), hand)


def in_full(report: Report, finding: Finding) -> Text:
    hand, style = report.hand, SEVERITY_STYLE[finding.severity]
    number = str(finding.line)
    margin = " " * len(number)
    place = f" {hand.file}:{finding.line}" + (f" (hand {hand.hand_id})" if hand.hand_id else "")
    lines = [headline(finding), Text.assemble((f"{margin}-->", "blue"), place)]
    if source := hand.source_line(finding.line).rstrip().replace("\t", " "):
        source, start, length = _excerpt(source, finding)
        carets = " " * cell_len(source[:start]) + "^" * max(
            cell_len(source[start : start + length]), 1
        )
        lines += [
            Text(f"{margin} |", "blue"),
            Text.assemble((f"{number} | ", "blue"), source),
            Text.assemble((f"{margin} | ", "blue"), (carets, style)),
        ]
    for note in notes(report, finding):
        for index, line in enumerate(note.split("\n")):
            lines.append(Text.assemble((f"{margin} {' ' if index else '='} ", "blue"), line))
    return Text("\n").join(lines)


def notes(report: Report, finding: Finding) -> list[str]:
    """What was expected and found, the working, and who owes whom."""
    found: list[str] = []
    if finding.expected is not None and finding.found is not None and not finding.column:
        found.append(f"expected {finding.expected}, found {finding.found}")
    found += finding.details
    if finding.rule in _ABOUT_POTS and report.pots:
        found.append("\n".join(pot_working(report.pots, report.prizes, report.hand.currency)))
    debts = (
        debts_in_words(report.owed, report.hand.currency) if finding.rule in _ABOUT_DEBTS else []
    )
    found.append(" ".join([*debts, f"See: hhparse explain {finding.rule}"]))
    return found


def _excerpt(source: str, finding: Finding) -> tuple[str, int, int]:
    """The part of the line to show, and where the carets start and how far they run."""
    start = len(source) - len(source.lstrip())
    length = len(source) - start
    if finding.column:
        start, length = finding.column - 1, 1
    elif finding.player and finding.player in source:
        start, length = source.index(finding.player), len(finding.player)
    if len(source) > _WIDEST_SOURCE:
        skip = max(start - _WIDEST_SOURCE // 2, 0)
        more = "..." if len(source) > skip + _WIDEST_SOURCE else ""
        source = ("..." if skip else "") + source[skip : skip + _WIDEST_SOURCE] + more
        start += 3 - skip if skip else 0
    return source, start, min(length, _WIDEST_SOURCE)
