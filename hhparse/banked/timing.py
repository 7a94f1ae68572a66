"""Put the streets among the actions, where a round was typed without saying which came first."""

from collections.abc import Iterator

from hhparse.banked.layout import Layout
from hhparse.model.events import Board, Check, Event, Fold, Wager
from hhparse.model.game import Street
from hhparse.model.hand import Hand

ACTIONS = (Fold, Check, Wager)


def board_is_untimed(hand: Hand) -> bool:
    """The flop and the turn are on one line, which does not tell what was bet between them."""
    boards = [event for event in hand.events if type(event) is Board]
    return len(boards) > 1 and boards[0].line == boards[1].line and boards[0].street is Street.FLOP


def in_time(hand: Hand, layout: Layout) -> Iterator[Event]:
    """The caller plays each event on `layout` before asking for the next."""
    held = [event for event in hand.events if type(event) is Board]
    actions = [event for event in hand.events if isinstance(event, ACTIONS)]
    if not held and actions and Street.PREFLOP not in layout.game.decisions:
        held = [Board(actions[0].line, "", Street.FLOP, ())]
    elif not (actions and board_is_untimed(hand)):
        yield from hand.events
        return
    for event in hand.events:
        while held and isinstance(event, ACTIONS) and _belongs_later(event, layout):
            yield held.pop(0)
        if type(event) is not Board:
            yield event
        if event is actions[-1]:
            yield from held


def _belongs_later(action: Event, layout: Layout) -> bool:
    later = [
        decision
        for street, decision in layout.game.decisions.items()
        if street > layout.street and decision.box not in layout.bets
    ]
    if (due := layout.decision) is None:
        return bool(later)
    if not (due.may_check and isinstance(action, Wager)) or action.amount in layout.sizes(due):
        return False
    return any(action.amount in layout.sizes(decision) for decision in later)
