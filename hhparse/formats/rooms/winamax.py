"""Winamax."""

import re
from itertools import pairwise

from hhparse.formats.rooms._showdown import NAMED_LOW
from hhparse.formats.text.room import Room, Unsupported
from hhparse.model.claims import HandValue, Result
from hhparse.model.conventions import Conventions, Uncalled
from hhparse.model.events import Board, Forced, Post, Raise, Show
from hhparse.model.hand import Hand

_TOURNAMENT_TABLE = re.compile(r"\(([0-9]+)\)#[0-9]+$")
_ROUNDED_TOTAL = re.compile(r"[0-9][kM] ")


def _finish(hand: Hand, header: dict[str, str]) -> None:
    posts = [event for event in hand.events if type(event) is Post]
    _measure_first_raise(hand, posts)
    if hand.tournament is None:
        _join_missed_blinds(hand, posts)
    elif numbered := _TOURNAMENT_TABLE.search(hand.table):
        hand.tournament = numbered[1]
    if hand.ended and _ROUNDED_TOTAL.search(hand.source_line(hand.ended_at)):
        hand.unchecked += ("the total pot, which the record gives rounded",)
    if hand.game.hi_lo:
        _drop_low_descriptions(hand)
        hand.ended = hand.ended and not _stops_between_halves(hand)


def _measure_first_raise(hand: Hand, posts: list[Post]) -> None:
    """It may be counted from a short big blind, or from a call and its dead blind together."""
    blind = hand.stakes.big_blind or 0
    marks = [post.amount for post in posts if post.all_in and post.kind is Forced.BIG_BLIND]
    marks += [blind + (post.amount or 0) for post in posts if post.kind is Forced.DEAD_BLIND]
    if marks:
        first = next((event for event in hand.events if type(event) in (Raise, Board)), None)
        if type(first) is Raise and first.to and first.to - (first.by or 0) in marks:
            first.by = first.to - blind


def _join_missed_blinds(hand: Hand, posts: list[Post]) -> None:
    """Both missed blinds may be logged as one small blind, and then a big blind of nothing."""
    for small, big in pairwise(posts):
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
    if again:
        hand.unchecked += (NAMED_LOW,)


def _stops_between_halves(hand: Hand) -> bool:
    """The summary has a line for each half that a player showed, and they count only together."""
    last = hand.claims[-1].player
    shown = sum(type(event) is Show and event.player == last for event in hand.events)
    return 0 < sum(type(claim) is Result and claim.player == last for claim in hand.claims) < shown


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
