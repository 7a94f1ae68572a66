"""`hhparse parse`"""

import sys

import click

from hhparse.cli import OWN_FAULT
from hhparse.cli.options import no_hands, paths_argument


@click.command("parse")
@paths_argument
def command(paths: tuple[str, ...]) -> None:
    """Print each hand's typed events and the room's claims, one JSON object a hand."""
    from hhparse.formats import reading
    from hhparse.formats.sources import Skipped
    from hhparse.render.records import hand_record, json_line

    count, crashed = 0, False
    for found in reading.chunks_in(paths):
        if isinstance(found, Skipped):
            click.echo(f"Passed over {found.name}: {found.reason}", err=True)
            continue
        for hand in reading.read_chunk(found):
            count += 1
            crashed |= bool(hand.refusal and hand.refusal.message.startswith(reading.OWN_FAULT))
            sys.stdout.write(json_line(hand_record(hand)) + "\n")
    if not count:
        raise no_hands(paths)
    if crashed:
        click.echo(f"{reading.OWN_FAULT}. Set HHPARSE_TRACEBACK=1 for details.", err=True)
        sys.exit(OWN_FAULT)
