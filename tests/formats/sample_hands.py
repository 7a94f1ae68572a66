"""Hands from a room's sample file, as written, with some words changed, or cut short."""

import re

from hhparse.formats.framing import chunks
from hhparse.model.findings import Verdict
from hhparse.model.money import decimal_text
from tests.support import SAMPLES, amounts, audit_all, audit_one


class Sample:
    """For a room whose sample hands are picked by their number."""

    def __init__(self, room):
        self.text = _text(room)
        self.hands = [hand.strip() + "\n" for hand in sample_hands(room)]

    def hand(self, number, *changes):
        (text,) = [hand for hand in self.hands if re.search(rf"{number}\b", hand.split("\n")[0])]
        return edited(text, *changes)

    def audit(self, number, *changes):
        return audit_one(self.hand(number, *changes))

    def verdicts_when_cut(self):
        return {verdict for hand in self.hands for verdict in verdicts_when_cut(hand)}


def _text(room):
    return (SAMPLES / "rooms" / f"{room}.txt").read_text(encoding="utf-8")


def sample_hands(room):
    return [chunk.text for chunk in chunks(room, [_text(room)])]


def edited(text, *changes):
    for old, new in changes:
        assert old in text, old
        text = text.replace(old, new)
    return text


def verdicts_when_cut(text, needed=""):
    """For every cut at a line's end that loses the last line with these words."""
    lines = text.splitlines(keepends=True)
    last = max(index for index, line in enumerate(lines) if needed in line)
    cuts = ("".join(lines[:count]) for count in range(1, last + 1))
    return {report.verdict for cut in cuts for report in audit_all(cut)}


def clean(text):
    """The report of a hand that must be clean, with nothing to remark on."""
    report = audit_one(text)
    clean_net(report)
    return report


def clean_net(report):
    assert (report.verdict, report.findings) == (Verdict.CLEAN, [])
    return amounts(report.net)


def pots(report):
    return [decimal_text(pot.amount) for pot in report.pots]
