"""Hands from a room's sample file, as written or with some words changed."""

import re

from hhparse.model.findings import Verdict
from hhparse.model.money import decimal_text
from tests.support import SAMPLES, amounts, audit_all, audit_one


class Sample:
    def __init__(self, room):
        self.text = (SAMPLES / "rooms" / f"{room}.txt").read_text(encoding="utf-8")
        self.hands = [hand.strip() + "\n" for hand in re.split(r"\n\n+", self.text)]

    def hand(self, number, *changes):
        (text,) = [hand for hand in self.hands if re.search(rf"{number}\b", hand.split("\n")[0])]
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        return text

    def audit(self, number, *changes):
        return audit_one(self.hand(number, *changes))

    def verdicts_when_cut(self):
        """Of every hand, stopped after each of its lines."""
        return {
            report.verdict
            for lines in (hand.splitlines(keepends=True) for hand in self.hands)
            for end in range(1, len(lines))
            for report in audit_all("".join(lines[:end]))
        }


def clean_net(report):
    assert (report.verdict, report.findings) == (Verdict.CLEAN, [])
    return amounts(report.net)


def pots(report):
    return [decimal_text(pot.amount) for pot in report.pots]
