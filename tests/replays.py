"""What the tests of every view of a replay share."""

from collections import Counter

from tests.support import SAMPLES

TABLES = SAMPLES / "tables"
AWKWARD = {"Marta": "</script><!--", "Ivo": "[bold]x", "Kenji": "<img src=x>", "Odile": "山田太郎"}


def awkward_hands(folder):
    """Two hands with names that look like markup: ten-handed and clean, then heads-up and faulty."""
    first, second = ((TABLES / f"{n}.txt").read_text("utf-8") for n in ("ten-handed", "heads-up"))
    text = first + "\n\n" + second.replace("Marta: calls $14", "Marta: calls $12")
    for name, awkward in AWKWARD.items():
        text = text.replace(name, awkward)
    path = folder / "awkward.txt"
    path.write_text(text, encoding="utf-8")
    return path


def check_accounts(replay):
    """Each finding is told once, and in a clean hand the steps add up to the audit's result."""
    report, where = replay.report, (replay.report.hand.file, replay.report.hand.line)
    assert Counter(f for step in replay.told for f in step.findings) == Counter(report.findings)
    events = [step for step in replay.steps if step.is_event]
    if report.verdict != "clean" or not report.pots:
        return
    assert events[-1].pot == 0, where
    for first, last in zip(replay.steps[0].seats, events[-1].seats, strict=True):
        assert first.stack is None or last.stack - first.stack == report.net[first.name], where
    for step in events:
        assert step.faced or step.action not in ("bet", "raise"), where
        if step.street not in ("showdown", "result"):
            assert sum(pot.amount for pot in step.pots) == step.pot, where
