"""Play a recorded hand through the machine, for the audit, the replay and the converter alike."""

from collections.abc import Iterator

from hhparse.engine import rounds
from hhparse.engine.machine import apply
from hhparse.engine.setup import set_up
from hhparse.engine.table import Table
from hhparse.model.claims import Notice
from hhparse.model.events import End, Event, Muck, Show
from hhparse.model.hand import Hand
from hhparse.model.house import House


def play(hand: Hand, house: House) -> Table:
    """The table as the record leaves it. `over` tells whether the play reached its end."""
    table = set_up(hand, house)
    for event in events_to_apply(table):
        apply(table, event)
    return table


def events_to_apply(table: Table) -> Iterator[Event]:
    """The record's events, and an End if it reaches one.

    Apply each before asking for the next: what a typed line comes to depends on the table.
    """
    hand = table.hand
    if len(table.players) < 2:
        return
    if hand.conventions.live:
        from hhparse.engine.live import as_ruled

        yield from as_ruled(table)
    else:
        yield from hand.events
    if not table.cancelled and _has_ended(table):
        yield End(_closing_line(table), "")


def _has_ended(table: Table) -> bool:
    hand, game = table.hand, table.game
    rounds.open_betting(table, hand.line)
    if hand.conventions.live and not table.betting.level and (hand.ended or len(table.showing) > 1):
        # A person typing a hand leaves out the checks that decide nothing.
        table.to_act = None
    if hand.ended:
        return True
    if table.to_act or (table.draws and table.draws.waiting):
        return False
    still_in = [p for p in table.live_players() if p.name not in table.doubted.in_hand]
    # With no board, whole hands that are shown say all that the remaining streets would.
    all_shown = all(p.shown and len(p.cards) == game.hole_cards for p in still_in)
    typed_showdown = all_shown and hand.conventions.live and not game.board_sizes[-1]
    return len(still_in) < 2 or table.street == game.last_street or typed_showdown


def _closing_line(table: Table) -> int:
    """Where the record moves on from the betting, if it does so too soon."""
    hand = table.hand
    finished = table.to_act is None and table.street == table.game.last_street and not table.draws
    if table.unfolded < 2 or finished:
        return hand.last_line
    last = next((e.line for e in reversed(hand.events) if type(e) not in (Show, Muck)), hand.line)
    notices = {claim.line for claim in hand.claims if type(claim) is Notice}
    later = (line for line in hand.lines_read() if hand.when(line) > hand.when(last))
    return next((line for line in later if line not in notices), last)
