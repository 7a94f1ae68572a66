"""GGPoker and the other rooms of its network."""

from dataclasses import replace
from itertools import pairwise

from hhparse.formats.text.room import Room, Unsupported
from hhparse.model.cards import ACE
from hhparse.model.claims import FinalBoard, HandValue, Result, SideDeal
from hhparse.model.game import Limit, omaha
from hhparse.model.hand import Hand


def _finish(hand: Hand, header: dict[str, str]) -> None:
    hand.fast_fold = hand.hand_id.startswith("RC")
    if "POT_LIMIT_OMAHA" in header:
        hand.game = omaha(int(header.get("HOLE_COUNT", 4)))
        if hand.limit is Limit.NO_LIMIT and "NO_LIMIT" not in header:
            hand.limit = Limit.POT_LIMIT
    kinds = set(map(type, hand.claims))
    if HandValue in kinds:
        _turn_lowest_straights(hand)
        _join_labels_to_boards(hand)
    if SideDeal in kinds:
        _part_pot_from_cash_out(hand)


def _turn_lowest_straights(hand: Hand) -> None:
    """`Ace to Ten` runs down, like every other straight, but `Ace to Five` runs up."""
    top = 9 if hand.game.short_deck else 5
    for claim in hand.claims:
        if type(claim) is HandValue and (said := claim.description):
            if said.ranks == (ACE,) and said.low_end == top:
                claim.description = replace(said, ranks=(top,), low_end=ACE)


def _join_labels_to_boards(hand: Hand) -> None:
    boards = [claim for claim in hand.claims if type(claim) is FinalBoard]
    for label, board in pairwise(boards):
        if not label.cards:
            board.run = label.run
    hand.claims = [c for c in hand.claims if type(c) is not FinalBoard or c.cards]


def _part_pot_from_cash_out(hand: Hand) -> None:
    """`won ($0) ..., EV Cashout ($5)` is the player's share of the pot and the house's top-up."""
    for result in hand.claims:
        if type(result) is Result and result.won == 0 and result.side_deal:
            deals = [c for c in hand.claims if type(c) is SideDeal and c.player == result.player]
            result.won = result.side_deal - sum(deal.amount for deal in deals)
            result.side_deal = None


ROOMS = (
    Room(
        name="ggpoker", grammar="ggpoker", opening=r"Poker Hand #", house="ggpoker", finish=_finish
    ),
    Unsupported(
        name="ggpoker-summary",
        title="A GGPoker tournament summary, which holds no hands,",
        opening=r"Tournament #\d+, .{1,200}\nBuy-in: ",
    ),
)
