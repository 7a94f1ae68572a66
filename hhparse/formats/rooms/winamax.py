"""Winamax."""

import re

from hhparse.formats.text.room import Room, Unsupported
from hhparse.model.claims import HandValue
from hhparse.model.conventions import Conventions, Uncalled
from hhparse.model.events import Forced, Post, Show
from hhparse.model.hand import Hand

_TOURNAMENT_TABLE = re.compile(r"\(([0-9]+)\)#[0-9]+$")


def _finish(hand: Hand, header: dict[str, str]) -> None:
    if hand.tournament is None:
        _join_missed_blinds(hand)
    elif numbered := _TOURNAMENT_TABLE.search(hand.table):
        hand.tournament = numbered[1]
    if hand.game.hi_lo:
        _drop_low_descriptions(hand)


def _join_missed_blinds(hand: Hand) -> None:
    """Both missed blinds may be logged as one small blind, and then a big blind of nothing."""
    posts = [event for event in hand.events if type(event) is Post]
    for small, big in zip(posts, posts[1:], strict=False):
        both = small.kind is Forced.DEAD_BLIND and big.kind is Forced.MISSED_BLINDS
        if both and small.player == big.player and big.amount == 0:
            small.kind = Forced.MISSED_BLINDS
            hand.events.remove(big)


def _drop_low_descriptions(hand: Hand) -> None:
    """A hand is shown a second time for its low, which is worded like a high card."""
    shows = [event for event in hand.events if type(event) is Show]
    first = {show.player: show.line for show in reversed(shows)}
    again = {show.line for show in shows} - set(first.values())
    hand.claims = [c for c in hand.claims if type(c) is not HandValue or c.line not in again]


ROOMS = (
    Room(
        name="winamax",
        grammar="winamax",
        opening=r"Winamax Poker - ",
        house="winamax",
        conventions=Conventions(uncalled=Uncalled.IN_POT, prints_refunds=False, total_is_net=True),
        finish=_finish,
    ),
    Unsupported(
        name="winamax-summary",
        title="A Winamax tournament summary, which holds no hands,",
        opening=r"Winamax Poker - Tournament summary",
        priority=-1,
    ),
)
