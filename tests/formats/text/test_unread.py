import pytest

from tests.support import SAMPLES, audit_one

HAND = (SAMPLES / "side-pot-fault.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "line", "column", "expected"),
    [
        ("Cy: calls", "Cy: cals", 12, 3, "': calls '"),
        ("calls $198", "calls lots", 12, 11, "an amount"),
        ("Total pot", "Totl pot", 23, 1, "'Total pot'"),
    ],
)
def test_it_points_at_the_word_and_says_what_would_fit(old, new, line, column, expected):
    report = audit_one(HAND.replace(old, new))
    (finding,) = report.findings
    assert (report.verdict, finding.rule) == ("unreadable", "unread-line")
    assert (finding.line, finding.column) == (line, column)
    assert finding.expected.startswith(expected)
