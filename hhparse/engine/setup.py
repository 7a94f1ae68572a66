"""Lay a table for a record: who is dealt in, in what order, and who has which blind.

A record tells these only by what happens later, so this step reads ahead and the machine need not.
"""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter

from hhparse.engine.player import Player
from hhparse.engine.posters import blind_seats
from hhparse.engine.table import Draws, Table
from hhparse.model.claims import Result
from hhparse.model.events import AddToPot, Board, Cancel, Deal, Event, Fold, Forced, Post
from hhparse.model.findings import Rule
from hhparse.model.game import Limit, short_deck
from hhparse.model.hand import Hand, Seat
from hhparse.model.house import House

MOST_PLAYERS = 10

_number = attrgetter("number")
# Looking up a member of an enum is slow before Python 3.12.
_SMALL, _BIG, _ANTE, _BRING_IN = Forced.SMALL_BLIND, Forced.BIG_BLIND, Forced.ANTE, Forced.BRING_IN
_NO_LIMIT, _FIXED_LIMIT = Limit.NO_LIMIT, Limit.FIXED
_DEAD = (Forced.ANTE, Forced.TABLE_ANTE, Forced.DEAD_BLIND)


def set_up(hand: Hand, house: House) -> Table:
    """With fewer than two players, no hand could be played at such a table."""
    game = hand.game
    if game.short_deck and house.trips_beat_straight is not None:
        game = short_deck(house.trips_beat_straight)
    table = Table(hand, house, game)
    table.no_limit = hand.limit is _NO_LIMIT
    table.fixed_limit = hand.limit is _FIXED_LIMIT
    table.forced.bomb_pot = hand.bomb_pot
    if game.has_discards:
        table.draws = Draws()
    if game.rounds[0].board:
        table.board_streets[0] = -1
    if _seat_players(table) and not hand.conventions.live:
        _expect_recorded_posts(table)
    return table


def _seat_players(table: Table) -> bool:
    hand = table.hand
    seats, events = hand.seats, hand.events
    names = {seat.player for seat in seats}
    if len(names) < len(seats) or len({seat.number for seat in seats}) < len(seats):
        _report_shared_seat(table)
        return False
    mentioned = {event.player for event in events}
    mentioned.discard("")
    if not mentioned <= names:
        stranger = next(event for event in events if event.player not in {"", *names})
        message = f"{stranger.player} has no seat"
        table.report(Rule.BAD_SEATING, stranger.line, message, stranger.player)
        return False
    dealt = sorted(seats if mentioned == names else _dealt_in(table, mentioned), key=_number)

    first = 0
    if not table.game.is_stud:
        table.button = hand.button if hand.button is not None else _button_by_blinds(dealt, events)
        first = bisect_right(dealt, table.button, key=_number)
    held, by_name = table.game.hand_sizes[0], table.by_name
    for index, seat in enumerate(dealt[first:] + dealt[:first]):
        by_name[seat.player] = Player(seat.player, seat.number, index, seat.stack, held)
    table.players = list(by_name.values())
    table.unfolded = table.with_chips = len(dealt)
    if cap := hand.stakes.cap:
        for player in table.players:
            player.behind = max(player.stack - cap, 0)
            player.stack -= player.behind
    return _check_size(table, dealt)


def _dealt_in(table: Table, mentioned: set[str]) -> list[Seat]:
    hand = table.hand
    seats = [s for s in hand.seats if s.player in mentioned or (s.stack and not s.sitting_out)]
    if not hand.conventions.lists_idle_seats:
        return seats
    if not hand.ended:
        table.doubted.dealt_in = frozenset(seat.player for seat in seats) - mentioned
        return seats
    # Who was dealt in is a fact that some rooms state only in the summary.
    folded = {claim.player for claim in hand.claims if type(claim) is Result and claim.folded}
    return [seat for seat in seats if seat.player in mentioned or seat.player in folded]


def _button_by_blinds(dealt: list[Seat], events: list[Event]) -> int:
    names = [seat.player for seat in dealt]
    for kind in (Forced.BUTTON_BLIND, Forced.SMALL_BLIND, Forced.BIG_BLIND):
        for event in events:
            if type(event) is Post and event.kind is kind:
                on_button = kind is Forced.BUTTON_BLIND or (
                    kind is Forced.SMALL_BLIND and len(dealt) == 2
                )
                place = names.index(event.player)
                return dealt[place if on_button else place - 1].number
    return dealt[-1].number if dealt else 0


def _report_shared_seat(table: Table) -> None:
    seats = table.hand.seats
    for index, seat in enumerate(seats):
        for other in seats[:index]:
            if other.number == seat.number:
                message = f"{other.player} and {seat.player} are both in seat {seat.number}"
            elif other.player == seat.player:
                message = f"{seat.player} has two seats, {other.number} and {seat.number}"
            else:
                continue
            table.report(Rule.BAD_SEATING, seat.line, message, seat.player)
            return


def _check_size(table: Table, dealt: list[Seat]) -> bool:
    hand, count = table.hand, len(dealt)
    if count < 2:
        table.cancelled = any(type(event) is Cancel for event in hand.events)
        if (hand.ended or hand.conventions.live) and not table.cancelled:
            line = hand.seats[-1].line if hand.seats else hand.line
            message = f"a hand needs at least two players, and this one has {count}"
            table.report(Rule.BAD_SEATING, line, message, None, "2 to 10", str(count))
        return False
    most = min(hand.table_size or MOST_PLAYERS, MOST_PLAYERS)
    if count > most:
        message = f"{count} players are dealt in at a table that seats at most {most}"
        line = hand.seats[most].line
        table.report(Rule.BAD_SEATING, line, message, None, f"2 to {most}", str(count))
    if table.button is not None and table.button > max(MOST_PLAYERS, dealt[-1].number):
        message = f"the button is on seat {table.button}, which this table does not have"
        table.report(Rule.BAD_SEATING, hand.button_line or hand.line, message)
        table.doubted.button = True
    return True


def _expect_recorded_posts(table: Table) -> None:
    hand, forced = table.hand, table.forced
    posts = [event for event in hand.events if type(event) is Post]
    if table.game.is_stud:
        posts = [post for post in posts if post.kind is not _BRING_IN]
    expect_posts(table, posts)

    # A post may come too late, so the betting opens after the last one that precedes the play.
    forced.last_post, first_play = None, None
    for event in hand.events:
        if type(event) is Post and event.kind is not _BRING_IN:
            forced.last_post = event
        elif not _precedes_betting(event):
            first_play = event
            break
    forced.may_be_cut = first_play is None and not hand.ended
    if type(first_play) is Cancel:
        forced.last_post = None
    elif type(first_play) is Board and forced.ante is not None:
        forced.bomb_pot |= all(post.kind in _DEAD or not post.amount for post in posts)
    if not (forced.small_blind and forced.big_blind):
        others = {event.player for event in hand.events if type(event) not in (Fold, Deal)}
        forced.only_fold = frozenset(table.by_name.keys() - others)


def _precedes_betting(event: Event) -> bool:
    return type(event) in (Deal, AddToPot) or (type(event) is Board and not event.street)


def expect_posts(table: Table, posts: Sequence[Post]) -> None:
    """Tell the blinds proper from those that newcomers post. Call it before the first post."""
    forced = table.forced
    forced.posts = posts
    forced.last_post = posts[-1] if posts else None
    by_kind: dict[Forced, list[str]] = {}
    for post in posts:
        by_kind.setdefault(post.kind, []).append(post.player)
    _assign_blinds(table, by_kind.get(_SMALL, []), by_kind.get(_BIG, []))
    forced.blind = _full_blind(table)
    if (antes := by_kind.get(_ANTE)) and not _is_for_the_table(table, set(antes)):
        forced.ante = table.hand.stakes.ante or _usual_ante(table)


def _assign_blinds(table: Table, small: list[str], big: list[str]) -> None:
    forced = table.forced
    small_seat, big_seat = blind_seats(table)
    if small_seat.name in small:
        forced.small_blind = small_seat
    elif small:
        blinds = (Forced.SMALL_BLIND, Forced.BIG_BLIND)
        first = next(post for post in forced.posts if post.kind in blinds)
        if first.kind is Forced.SMALL_BLIND or len(table.players) == 2:
            forced.small_blind = table.by_name[small[0]]
    if big_seat.name in big and (forced.small_blind or small_seat.name not in big):
        forced.big_blind = big_seat
    elif big:
        forced.big_blind = small_seat if small_seat.name in big else table.by_name[big[0]]


def _full_blind(table: Table) -> int:
    stakes, posts = table.hand.stakes, table.forced.posts
    if table.game.is_stud:
        return 0
    if stated := stakes.big_blind or stakes.button_blind:
        return stated
    kinds = (Forced.BIG_BLIND, Forced.BUTTON_BLIND)
    posted = [(p.amount or 0, table.by_name[p.player]) for p in posts if p.kind in kinds]
    antes = {p.player: p.amount or 0 for p in posts if p.kind in (Forced.ANTE, Forced.TABLE_ANTE)}
    table.doubted.blind = stakes.big_blind is None and all(
        amount + antes.get(player.name, 0) >= player.stack for amount, player in posted
    )
    return max((amount for amount, _ in posted), default=0)


def _is_for_the_table(table: Table, payers: set[str]) -> bool:
    """A lone ante from the big blind or the button is paid for everyone."""
    if len(payers) > 1 or table.game.is_stud:
        return False
    big_blind = table.forced.big_blind or blind_seats(table)[1]
    on_button = len(table.players) > 2 and table.players[-1].name in payers
    return on_button or big_blind.name in payers


def _usual_ante(table: Table) -> int:
    """Where no header states it, the ante is what most players with chips to spare paid."""
    antes = [post for post in table.forced.posts if post.kind is Forced.ANTE]
    paid = [post.amount or 0 for post in antes]
    spare = [p.amount or 0 for p in antes if (p.amount or 0) < table.by_name[p.player].stack]
    return max(spare, key=spare.count) if spare else max(paid)
