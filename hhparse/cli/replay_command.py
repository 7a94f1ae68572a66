"""`hhparse replay`"""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hhparse.cli.options import PATH, SOME_UNCHECKED, Refusal, house_option, no_hands

if TYPE_CHECKING:
    from hhparse.model.hand import Hand
    from hhparse.replay import Replay
    from hhparse.rulebook.choice import HouseChoice

MOST_ON_A_PAGE = 200
ReplayOf = Callable[["Hand"], "Replay"]


@click.command("replay")
@click.argument("path", type=PATH)
@click.option(
    "--hand",
    "ids",
    metavar="ID",
    multiple=True,
    help="The hand to show, as hhparse list names it. Repeat it for several.",
)
@click.option("--step", is_flag=True, help="Step through it on a table that fills the terminal.")
@click.option(
    "--html",
    "page",
    metavar="FILE",
    type=click.Path(dir_okay=False, allow_dash=True),
    help="Write a web page that replays it, and needs no network.",
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "jsonl"]),
    default="text",
    help="Text for the first hand (the default), or one JSON object for every hand.",
)
@house_option
@click.option("--big-blinds", is_flag=True, help="Give amounts in big blinds.")
@click.option("--hide", is_flag=True, help="Hide opponents' cards and the result until the end.")
@click.option("--anonymous", is_flag=True, help="Replace names with positions.")
def command(
    path: str,
    ids: tuple[str, ...],
    step: bool,
    page: str | None,
    style: str,
    house: "HouseChoice",
    big_blinds: bool,
    hide: bool,
    anonymous: bool,
) -> None:
    """Replay a hand, with what was legal at each point and how each pot was built.

    PATH is a file, a folder, a zip, or - for standard input.
    """
    if step + (page is not None) + (style == "jsonl") > 1:
        raise click.UsageError("choose one of --step, --html and --format jsonl")
    if style == "jsonl" and (big_blinds or hide):
        raise click.UsageError("--big-blinds and --hide do not apply to --format jsonl")
    from hhparse.formats.reading import hands_in
    from hhparse.replay.build import replay_safely
    from hhparse.replay.steps import View

    def replay_of(hand: "Hand") -> "Replay":
        return replay_safely(hand, house.for_hand(hand), View(big_blinds, hide, anonymous))

    hands = hands_in([path])
    if step and _step(hands, ids, path, replay_of):
        return
    chosen = _chosen(hands, ids, path)
    if page is not None:
        _write_page(page, path, chosen, replay_of)
    elif style == "jsonl":
        _print_records(map(replay_of, chosen))
    else:
        _print_text(map(replay_of, chosen if ids else islice(chosen, 1)), hands, not ids)


def _chosen(hands: Iterator["Hand"], ids: tuple[str, ...], path: str) -> Iterator["Hand"]:
    """The first hand with each id, or all of them. Reads no further than it must."""
    from hhparse.replay.choosing import answers_to

    if (first := next(hands, None)) is None:
        raise no_hands((path,))
    missing = list(ids)
    for hand in chain([first], hands):
        if not ids or any(answers_to(hand, asked) for asked in missing):
            yield hand
            missing = [asked for asked in missing if not answers_to(hand, asked)]
            if ids and not missing:
                return
    if missing:
        raise Refusal(f"no hand {missing[0]} in {path}. `hhparse list` shows the hands in it.")


def _print_records(replays: Iterator["Replay"]) -> None:
    from hhparse.render.records import json_line
    from hhparse.render.replay_record import replay_record

    for replay in replays:
        sys.stdout.write(json_line(replay_record(replay)) + "\n")


def _print_text(replays: Iterator["Replay"], rest: Iterator["Hand"], offer_more: bool) -> None:
    from hhparse.render.console import console
    from hhparse.render.plain_replay import print_replay

    out, played = console(), False
    for index, replay in enumerate(replays):
        out.line(2 * bool(index))
        print_replay(out, replay)
        played |= not replay.report.hand.refusal
    if offer_more and next(rest, None):
        click.echo(
            "\nThat was the first hand. `hhparse list` shows the others; --hand ID picks one.",
            err=True,
        )
    if not played:
        sys.exit(SOME_UNCHECKED)


def _step(hands: Iterator["Hand"], ids: tuple[str, ...], path: str, replay_of: ReplayOf) -> bool:
    from hhparse.render.console import console
    from hhparse.render.stepper.cursor import HANDS_KEPT, Cursor
    from hhparse.render.stepper.session import can_step, step_through

    if not can_step(out := console()):
        click.echo("--step needs a terminal and its keyboard. Here is the plain replay.", err=True)
        return False
    passed: deque[Hand] = deque(maxlen=HANDS_KEPT)

    def remembered() -> Iterator["Hand"]:
        for hand in hands:
            yield hand
            passed.append(hand)

    if len(ids) == 1:
        first, later = next(_chosen(remembered(), ids, path)), hands
    else:
        later = iter(list(_chosen(hands, ids, path))) if ids else _chosen(hands, ids, path)
        first = next(later)
    step_through(out, Cursor(first, later, replay_of, passed))
    return True


def _write_page(page: str, path: str, hands: Iterator["Hand"], replay_of: ReplayOf) -> None:
    from hhparse.model.wording import counted
    from hhparse.render.webpage import page_html

    target = Path(page)
    if page != "-" and target.is_file() and not _is_replaceable(target):
        raise Refusal(f"{page} exists and is not a web page, so it was left alone")
    if target.is_file() and path != "-" and target.samefile(path):
        raise Refusal(f"{page} is the file being read: name another for the page")
    replays = list(map(replay_of, islice(hands, MOST_ON_A_PAGE)))
    content = page_html(replays).encode("utf-8", "replace")
    if page == "-":
        sys.stdout.buffer.write(content)
    else:
        target.write_bytes(content)
        click.echo(f"Wrote {counted(len(replays), 'hand')} to {page}.", err=True)
    if next(hands, None):
        click.echo(f"A page holds {MOST_ON_A_PAGE} at most. Choose others with --hand.", err=True)


def _is_replaceable(target: Path) -> bool:
    """`--html night.txt`, typed by mistake, must not cost anyone their hands."""
    return target.suffix.lower() in (".html", ".htm") or not target.stat().st_size
