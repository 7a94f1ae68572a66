"""Take a room's sample hands, and change or cut them."""

from hhparse.formats.framing import chunks
from hhparse.model.findings import Verdict
from tests.support import SAMPLES, audit_all, audit_one


def sample_hands(room):
    text = (SAMPLES / "rooms" / f"{room}.txt").read_text(encoding="utf-8")
    return [chunk.text for chunk in chunks(room, [text])]


def edited(text, *changes):
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    return text


def clean(text):
    """The report of a hand that must be clean, with nothing to remark on."""
    report = audit_one(text)
    assert (report.verdict, report.findings) == (Verdict.CLEAN, [])
    return report


def verdicts_when_cut(text, needed):
    """For every cut at a line's end that loses the last line with these words."""
    lines = text.splitlines(keepends=True)
    last = max(index for index, line in enumerate(lines) if needed in line)
    cuts = ("".join(lines[:count]) for count in range(1, last + 1))
    return {report.verdict for cut in cuts for report in audit_all(cut)}
