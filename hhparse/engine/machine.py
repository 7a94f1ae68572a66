"""Apply one event to a table, legal or not, and say what it came to."""

from collections.abc import Callable
from typing import Any

from hhparse.engine import betting, dealing, draws, forced, rounds, stud
from hhparse.engine.doubted import BOARD
from hhparse.engine.table import Table
from hhparse.model import events
from hhparse.model.events import Event
from hhparse.model.findings import Rule
from hhparse.model.outcome import Outcome

_BETS = (events.Post, events.Fold, events.Check, events.Wager)
_BRING_IN = events.Forced.BRING_IN


def apply(table: Table, event: Event) -> Outcome:
    findings = table.findings
    known = len(findings)
    if table.betting.closed and isinstance(event, _BETS):
        rounds.reopen(table)
    outcome = _HANDLERS[type(event)](table, event)
    if table.to_act is None and rounds.is_ready_to_close(table):
        outcome.closed_round = True
        if returned := rounds.close(table):
            outcome.returned = [*outcome.returned, *returned]
    if len(findings) > known:
        outcome.findings = findings[known:]
    table.outcomes.append(outcome)
    return outcome


def _post(table: Table, event: events.Post) -> Outcome:
    if event.kind is _BRING_IN:
        return betting.bring_in(table, event)
    outcome = forced.post(table, event)
    if event is table.forced.last_post:
        rounds.open_betting(table, event.line)
    return outcome


def _add_to_pot(table: Table, event: events.AddToPot) -> Outcome:
    table.pot += event.amount
    table.added += event.amount
    return Outcome(event, table.street)


def _cancel(table: Table, event: events.Cancel) -> Outcome:
    table.cancelled = True
    table.to_act = None
    return Outcome(event, table.street)


def _end(table: Table, event: events.End) -> Outcome:
    game = table.game
    rounds.open_betting(table, table.hand.line)
    if table.draws:
        draws.finish_draw(table, event.line)
    outcome = Outcome(event, table.street)
    outcome.returned = rounds.leave(table, event.line, "the hand ends")
    if table.unfolded > 1 and table.street < game.last_street and _is_surely_contested(table):
        _note_missing_streets(table, event.line)
    elif game.is_stud:
        stud.check_last_card(table)
    table.over = True
    return outcome


def _is_surely_contested(table: Table) -> bool:
    return sum(player.name not in table.doubted.in_hand for player in table.live_players()) > 1


def _note_missing_streets(table: Table, line: int) -> None:
    """A person typing a hand leaves out the cards that decide nothing; a room may not."""
    game, typed = table.game, table.hand.conventions.live
    board_size = game.board_sizes[-1]
    if not typed and not any(f.rule is Rule.ROUND_UNFINISHED for f in table.findings):
        message = f"the pot is settled with no {game.rounds[table.street + 1].name} dealt"
        counts = (str(board_size), str(len(table.boards[0]))) if board_size else (None, None)
        table.report(Rule.WRONG_CARD_COUNT, line, message, None, *counts)
    if board_size or not typed:
        table.doubted.cards |= {BOARD}


_HANDLERS: dict[type[Event], Callable[[Table, Any], Outcome]] = {
    events.Post: _post,
    events.Fold: betting.fold,
    events.Check: betting.check,
    events.Call: betting.wager,
    events.Bet: betting.wager,
    events.Raise: betting.wager,
    events.AllIn: betting.wager,
    events.Deal: dealing.deal,
    events.Board: dealing.board,
    events.NewStreet: dealing.new_street,
    events.Discard: dealing.discard,
    events.Reshuffle: draws.reshuffle,
    events.Show: dealing.show,
    events.Muck: dealing.muck,
    events.AddToPot: _add_to_pot,
    events.Cancel: _cancel,
    events.End: _end,
}
