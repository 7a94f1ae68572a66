"""For rooms that write "mucks" of any hand that loses the main pot."""

from hhparse.model.claims import Award
from hhparse.model.events import Muck, Show
from hhparse.model.hand import Hand


def table_paid_mucks(hand: Hand) -> None:
    """A hand that is printed at a showdown and then paid was not given up: its cards decide."""
    if not any(type(event) is Show for event in hand.events):
        return
    paid = {claim.player for claim in hand.claims if type(claim) is Award}
    for index, event in enumerate(hand.events):
        if type(event) is Muck and event.cards and event.player in paid:
            hand.events[index] = Show(event.line, event.player, event.cards)
