"""Go through a typed hand in order, as the floor would."""

from collections.abc import Iterator

from hhparse.engine.live import amounts, opening
from hhparse.engine.state import Table
from hhparse.model import events, live
from hhparse.model.events import Event


def as_ruled(table: Table) -> Iterator[Event]:
    typed = table.hand.events
    start = [] if table.hand.bomb_pot else live.opening_boards(typed)
    posts = opening.early_posts(typed)
    yield from opening.begin_later(table, start) if start else opening.post_blinds(table, posts)
    for event in typed:
        if isinstance(event, events.Wager):
            yield amounts.as_meant(table, table.by_name[event.player], event)
        elif type(event).__module__ == events.__name__ and event not in posts:
            yield event
