"""The Winning Poker Network: ACR, Black Chip Poker and YaPoker."""

from itertools import zip_longest

from hhparse.formats.text.room import Room, Unsupported
from hhparse.model.claims import Award, CashOut, Result, RunningPot, Totals
from hhparse.model.conventions import Conventions, Uncalled
from hhparse.model.events import Board
from hhparse.model.game import Street
from hhparse.model.hand import Hand


def _finish(hand: Hand, header: dict[str, str]) -> None:
    hand.table = hand.table.removeprefix("Table '").removesuffix("'")
    hand.fast_fold = hand.table.startswith("Blitz")
    boards = {event.line: event for event in hand.events if type(event) is Board}
    if not boards:
        return
    _sort_stated_pots(hand, boards)
    if hand.game.hi_lo and any(board.run for board in boards.values()):
        _drop_high_halves(hand)
    cashed_out = {claim.player for claim in hand.claims if type(claim) is CashOut}
    if cashed_out and cashed_out - {c.player for c in hand.claims if type(c) is Result}:
        # Only the summary says what a cashed-out hand won.
        hand.ended = False


def _sort_stated_pots(hand: Hand, boards: dict[int, Board]) -> None:
    """The pots are listed under each street and again at the showdown, each board's half apart."""
    lists: dict[int, list[RunningPot]] = {}
    for claim in hand.claims:
        if type(claim) is RunningPot:
            lists.setdefault(_heading(hand, claim.line), []).append(claim)
    first_stated: dict[Street, int] = {}
    at_showdown = []
    for heading, pots in lists.items():
        if heading in boards:
            line = first_stated.setdefault(boards[heading].street, pots[0].line)
            if boards[heading].run:
                for pot in pots:
                    pot.line = line
        elif "SHOW DOWN" in hand.source_line(heading):
            at_showdown.append([pot.amount for pot in pots])
            hand.claims = [claim for claim in hand.claims if claim not in pots]
    totals = next((claim for claim in hand.claims if type(claim) is Totals), None)
    if totals:
        totals.pots = tuple(map(sum, zip_longest(*at_showdown, fillvalue=0)))


def _heading(hand: Hand, line: int) -> int:
    while line > hand.line and not hand.source_line(line).lstrip().startswith("*** "):
        line -= 1
    return line


def _drop_high_halves(hand: Hand) -> None:
    """With two boards, the summary of a hi-lo hand leaves out what the low hands won."""
    for player in {claim.player for claim in hand.claims if type(claim) is Award}:
        own = [claim for claim in hand.claims if claim.player == player]
        results = [claim for claim in own if type(claim) is Result]
        collected = sum(claim.amount for claim in own if type(claim) is Award)
        if sum(result.won or 0 for result in results) < collected:
            for result in results:
                result.won, result.lost = None, False


ROOMS = (
    Room(
        name="wpn",
        grammar="wpn",
        opening=r"(?:Game )?Hand #\d+ - ",
        house="wpn",
        conventions=Conventions(
            uncalled=Uncalled.EITHER, total_is_net=True, pots_are_net=False, pays_in_summary=True
        ),
        closing=("result_won",),
        finish=_finish,
    ),
    Unsupported(
        name="wpn-old",
        title="The Winning Poker Network's format from before mid-2019",
        opening=r"Game started at: \d{4}/",
    ),
)
