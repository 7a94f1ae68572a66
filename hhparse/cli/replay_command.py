"""`hhparse replay`"""

import sys
from typing import TYPE_CHECKING

import click

from hhparse.cli.options import PATH, Refusal, house_option

if TYPE_CHECKING:
    from hhparse.rulebook.choice import HouseChoice


@click.command("replay")
@click.argument("path", type=PATH)
@click.option("--hand", "hand_id", metavar="ID", help="The hand to show. By default, the first.")
@click.option("--format", "style", type=click.Choice(["text", "jsonl"]), default="text")
@house_option
def command(path: str, hand_id: str | None, style: str, house: "HouseChoice") -> None:
    """Replay a hand, with what was legal at each point and how each pot was built."""
    from hhparse.formats.reading import hands_in
    from hhparse.render.console import console
    from hhparse.render.plain_replay import print_replay
    from hhparse.render.records import json_line
    from hhparse.render.replay_record import replay_record
    from hhparse.replay import replay_hand

    shown = False
    for hand in hands_in([path]):
        if hand_id in (None, hand.hand_id):
            shown = True
            replay = replay_hand(hand, house.for_hand(hand))
            if style == "text":
                print_replay(console(), replay)
                break
            sys.stdout.write(json_line(replay_record(replay)) + "\n")
    if not shown:
        raise Refusal(f"no {f'hand {hand_id}' if hand_id else 'hands'} found in {path}")
