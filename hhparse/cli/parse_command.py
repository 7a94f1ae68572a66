"""`hhparse parse`"""

import sys

import click

from hhparse.cli.options import Refusal, paths_argument


@click.command("parse")
@paths_argument
def command(paths: tuple[str, ...]) -> None:
    """Print each hand's typed events and the room's claims, one JSON object a hand."""
    from hhparse.formats.reading import hands_in
    from hhparse.render.records import hand_record, json_line

    count = 0
    for hand in hands_in(paths):
        count += 1
        sys.stdout.write(json_line(hand_record(hand)) + "\n")
    if not count:
        raise Refusal(f"no hands found in {', '.join(paths)}")
