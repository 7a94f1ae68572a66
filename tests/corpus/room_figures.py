"""What the corpus tests of several rooms measure."""

from collections import Counter
from pathlib import Path

from hhparse.model.findings import Verdict
from tests.mutation import clean_chunks, digit_in_front, last_digit_up, mutate_amounts
from tests.support import audit_paths, errors


def verdicts_and_faults(folder):
    """Also holds that no line went unread."""
    reports = audit_paths(folder)
    assert not any(report.hand.unread for report in reports)
    faults = {
        (Path(report.hand.file).name, report.hand.line): errors(report)[0]
        for report in reports
        if report.verdict is Verdict.FAULTY
    }
    return Counter(report.verdict.value for report in reports), faults


def least_caught(*folders, hands=15):
    sample = clean_chunks(*folders, most=hands)
    return min(mutate_amounts(sample, change).caught for change in (digit_in_front, last_digit_up))
