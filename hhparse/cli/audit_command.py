"""`hhparse audit`"""

import sys
from collections import Counter

import click

from hhparse.audit.verdict import audit_hand
from hhparse.cli.options import Refusal, house_option, paths_argument
from hhparse.formats.reading import hands_in
from hhparse.model.findings import Verdict
from hhparse.render.records import json_line, report_record
from hhparse.rulebook.choice import HouseChoice


@click.command("audit")
@paths_argument
@click.option("--format", "style", type=click.Choice(["full", "concise", "jsonl"]), default="full")
@house_option
def command(paths: tuple[str, ...], style: str, house: HouseChoice) -> None:
    """Check that every hand was played and paid by the rules."""
    from hhparse.render import findings
    from hhparse.render.console import console

    out = console()
    verdicts: Counter[Verdict] = Counter()
    for hand in hands_in(paths):
        report = audit_hand(hand, house.for_hand(hand))
        verdicts[report.verdict] += 1
        if style == "jsonl":
            sys.stdout.write(json_line(report_record(report)) + "\n")
            continue
        for finding in report.findings:
            if style == "full":
                out.print(findings.in_full(report, finding), end="\n\n", soft_wrap=True)
            else:
                out.print(findings.concise(report, finding), soft_wrap=True)
    if not verdicts:
        raise Refusal(f"no hands found in {', '.join(paths)}")
    click.echo(", ".join(f"{n} {verdict}" for verdict, n in verdicts.items()), err=style == "jsonl")
    sys.exit(1 if verdicts[Verdict.FAULTY] else 0 if set(verdicts) == {Verdict.CLEAN} else 3)
