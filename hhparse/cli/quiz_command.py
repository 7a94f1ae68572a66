"""`hhparse quiz`"""

import io
import sys
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from random import randrange
from typing import TYPE_CHECKING

import click

from hhparse.cli.options import Refusal, house_option

if TYPE_CHECKING:
    from hhparse.rulebook.choice import HouseChoice
    from hhparse.teach.quiz.supply import Asked
    from hhparse.teach.quiz.topics import QuizTopic

_WORKSHEET_COUNT = 10


def _topics(
    ctx: click.Context, param: click.Parameter, values: tuple[str, ...]
) -> "list[QuizTopic]":
    from hhparse.teach.quiz.topics import QUIZ_TOPICS, topic_named

    try:
        chosen = [topic_named(part) for value in values for part in value.split(",")]
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    return [topic for topic in QUIZ_TOPICS.values() if topic in chosen or not chosen]


@click.command("quiz")
@click.argument("paths", nargs=-1, type=click.Path(exists=True), metavar="[PATH]...")
@click.option(
    "--topic",
    "topics",
    multiple=True,
    callback=_topics,
    metavar="TOPIC",
    help="min-raise, may-raise, pot-limit, side-pots, who-wins, fault, ruling or banked. "
    "Give several with commas between. By default, all.",
)
@click.option("--seed", type=int, metavar="N", help="The same seed deals the same drills.")
@click.option(
    "--count",
    type=click.IntRange(1, 10_000),
    metavar="N",
    help=f"How many drills. By default until you stop, or {_WORKSHEET_COUNT} on a worksheet.",
)
@click.option(
    "--worksheet",
    type=click.Path(dir_okay=False, allow_dash=True),
    metavar="FILE",
    help="Write the drills to a new text file, and the answer key to another beside it. "
    "With -, print both.",
)
@house_option
def command(
    paths: tuple[str, ...],
    topics: "list[QuizTopic]",
    seed: int | None,
    count: int | None,
    worksheet: str | None,
    house: "HouseChoice",
) -> None:
    """Practise with fresh drills, marked by the engine.

    With a PATH, the drills are made from the first 2,000 hands in it. Answers may be piped in, one
    to a line.
    """
    from hhparse.render.console import console
    from hhparse.render.page import show
    from hhparse.render.quiz import hold_quiz
    from hhparse.teach.explain.house_words import house_title
    from hhparse.teach.page import Paragraph

    seed = randrange(1, 100_000) if seed is None else seed
    drills = _drills(paths, topics, house, seed)
    edition = f"Seed {seed}."
    if house.base or house.changes or not paths:
        edition += f" House rules: {house_title(house.extending('cash'))}."
    if worksheet is not None:
        _write_worksheet(worksheet, list(islice(drills, count or _WORKSHEET_COUNT)), edition)
        return
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace", newline="\n")
    out = console()
    show(out, [Paragraph(edition)])
    show(out, [Paragraph("Press Enter alone to see an answer. Type q to stop and get your score.")])
    hold_quiz(out, sys.stdin or io.StringIO(), drills, count)


def _drills(
    paths: tuple[str, ...], topics: "list[QuizTopic]", house: "HouseChoice", seed: int
) -> "Iterator[Asked]":
    from hhparse.teach.quiz.supply import fresh_drills, history_drills, usable_hands

    if not paths:
        return fresh_drills(topics, house.extending("cash"), seed)
    if not (hands := usable_hands(paths, house)):
        raise Refusal(f"no hands to make drills from were found in {', '.join(paths)}")
    drills = history_drills(topics, hands, house, seed)
    if (first := next(drills, None)) is None:
        names = ", ".join(topic.name for topic in topics)
        raise Refusal(
            f"no hand in {', '.join(paths)} makes a drill on: {names}. "
            "Leave out the file for fresh drills."
        )
    return chain([first], drills)


def _write_worksheet(name: str, drills: "list[Asked]", edition: str) -> None:
    from hhparse.model.wording import counted
    from hhparse.render.page import plain_text
    from hhparse.render.quiz import key_path, write_new
    from hhparse.teach.quiz.pages import key_page, worksheet_page

    sheet, key = worksheet_page(drills, edition), key_page(drills, edition)
    if name == "-":
        sys.stdout.write(f"{plain_text(sheet)}\f\n{plain_text(key)}")
        return
    if not Path(name).name:
        raise Refusal("--worksheet needs the name of a file, such as drills.txt")
    files = {Path(name): sheet, key_path(Path(name)): key}
    if taken := next((path for path in files if path.exists()), None):
        raise Refusal(f"{taken} already exists. Choose another name, or delete it first.")
    for path, page in files.items():
        write_new(path, page)
    click.echo(
        f"Wrote {counted(len(drills), 'drill')} to {name}, and the key to {key_path(Path(name))}."
    )
