"""Open and close a betting round, and hand back what nobody called."""

from collections.abc import Sequence
from operator import attrgetter

from hhparse.engine import stud
from hhparse.engine.chips_out import open_on_chips_out
from hhparse.engine.player import NOT_YET, Player
from hhparse.engine.posters import blind_seats, check_posters
from hhparse.engine.straddles import apply_straddles
from hhparse.engine.table import Betting, Table
from hhparse.engine.turns import pass_turn, waiting
from hhparse.model.events import Forced
from hhparse.model.findings import Rule
from hhparse.model.outcome import Returned
from hhparse.model.wording import listed


def open_betting(table: Table, line: int) -> None:
    """The forced bets are in, so begin the first round. Does nothing a second time."""
    if table.betting_open:
        return
    table.betting_open = True
    forced, betting = table.forced, table.betting
    if not forced.may_be_cut:
        check_posters(table, forced.posts[-1].line if forced.posts else line)
    if forced.bomb_pot:
        return
    betting.increment = _smallest_bet(table)
    if table.game.is_stud:
        betting.bring_in_due = table.hand.stakes.bring_in != 0
        stud.choose_opener(table)
        return
    betting.level = betting.full_level = forced.blind
    betting.bets = 1 if forced.blind else 0
    last_blind = forced.big_blind or _in_place_of_big_blind(table)
    table.doubted.opener |= table.doubted.button
    if table.hand.conventions.counts_chips_out:
        open_on_chips_out(table)
    if len(forced.posts) > 2 or forced.small_blind is None:
        last_blind = apply_straddles(table, last_blind)
    pass_turn(table, last_blind.index)


def _in_place_of_big_blind(table: Table) -> Player:
    forced = table.forced
    if not forced.blind or any(post.kind is Forced.BUTTON_BLIND for post in forced.posts):
        return table.players[-1]
    small_seat, big_seat = blind_seats(table)
    table.doubted.opener = forced.small_blind is None
    return big_seat if forced.small_blind or big_seat.all_in else small_seat


def start_at(table: Table, street: int) -> None:
    """Begin a hand as `street` is about to be dealt, with no blinds and no earlier play."""
    table.betting_open = table.betting.closed = True
    table.street = table.board_streets[0] = street - 1
    table.forced.blind = table.hand.stakes.big_blind or 0
    for player in table.players:
        player.held = table.game.hand_sizes[table.street] - table.round.discards


def begin(table: Table, street: int) -> None:
    """Begin a later street. The one before it must have been left."""
    doubted = table.doubted
    table.street = street
    table.betting = Betting(_smallest_bet(table))
    doubted.smaller_raise = None
    doubted.order = doubted.level = False
    doubted.opener = doubted.button
    if table.game.is_stud:
        stud.begin_street(table)
    else:
        pass_turn(table, len(table.players) - 1)


def _smallest_bet(table: Table) -> int:
    hand, blind = table.hand, table.forced.blind
    stakes = hand.stakes
    if table.fixed_limit:
        small_bet = stakes.small_bet or blind or table.forced.small_bet
        return (stakes.big_bet or 2 * small_bet) if table.round.big_bet else small_bet
    if stakes.min_bet and (table.street or not 0 < blind < stakes.min_bet):
        return stakes.min_bet
    return blind or stakes.small_bet or stakes.bring_in or hand.chip


def is_ready_to_close(table: Table) -> bool:
    """Given that nobody is to act."""
    if table.betting.closed or table.cancelled or not table.betting_open:
        return False
    return not (table.draws and table.draws.waiting and table.round.draw)


def close(table: Table) -> Sequence[Returned]:
    """End the betting. The bets that were called stay in front of the players."""
    betting = table.betting
    betting.closed = True
    betting.returned = ()
    top, called = _largest_bets(table.players)
    if top.bet > called:
        give_back(table, Returned(top.name, top.bet - called, table.street))
    if table.with_chips < 2 and (ante := table.forced.ante) is not None:
        second, top = sorted(table.players, key=attrgetter("stake"))[-2:]
        if top.stake > second.stake and second.all_in and second.stake < ante:
            give_back(table, Returned(top.name, top.stake - second.stake, table.street, True))
    return betting.returned


def _largest_bets(players: list[Player]) -> tuple[Player, int]:
    """Who has bet most, and the most that anyone else has."""
    top, second = players[0], 0
    for player in players:
        if player.bet > top.bet:
            top, second = player, top.bet
        elif player.bet > second and player is not top:
            second = player.bet
    return top, second


def give_back(table: Table, returned: Returned) -> None:
    _move_back(table, returned, returned.amount)
    table.returned.append(returned)
    table.betting.returned = [*table.betting.returned, returned]


def take_back(table: Table) -> None:
    """Undo what went back when this round closed."""
    for returned in table.betting.returned:
        _move_back(table, returned, -returned.amount)
        table.returned.pop()
    table.betting.returned = ()


def _move_back(table: Table, returned: Returned, chips: int) -> None:
    player = table.by_name[returned.player]
    player.stake -= chips
    player.stack += chips
    table.pot -= chips
    if not returned.is_ante:
        player.bet -= chips


def reopen(table: Table) -> None:
    """A record may go on betting when nobody had to, so the round had not closed after all."""
    for outcome in reversed(table.outcomes):
        if outcome.closed_round and outcome.street == table.street:
            outcome.closed_round = False
            outcome.returned = [each for each in outcome.returned if each.street < table.street]
            break
    take_back(table)
    table.betting.closed = False


def leave(table: Table, line: int, what_came: str) -> Sequence[Returned]:
    """Gather the bets, finished or not. Returns what goes back only now."""
    betting, doubted = table.betting, table.doubted
    if table.game.is_stud:
        stud.note_unknown_opener(table)
    if table.to_act is not None:
        _report_unfinished(table, line, what_came)
        table.to_act = None
    if doubted.turns:
        skipped = (table.by_name[name] for name in doubted.turns)
        doubted.in_hand |= {
            player.name
            for player in skipped
            if player.bet + _returned_to(betting, player) < betting.level
            and not (player.folded or player.all_in)
        }
        doubted.turns = frozenset()
    returned = () if betting.closed else close(table)
    for player in table.players:
        player.bet = 0
        player.acted_at = NOT_YET
    return returned


def _returned_to(betting: Betting, player: Player) -> int:
    return sum(r.amount for r in betting.returned if r.player == player.name and not r.is_ante)


def _report_unfinished(table: Table, line: int, what_came: str) -> None:
    late, doubted = waiting(table), table.doubted
    sure = [p for p in table.live_players() if not (p.all_in or p.name in doubted.in_hand)]
    if len(sure) < 2:
        # The only rival with chips may not be in the hand, and then no action was due.
        late = [player for player in late if player.bet < table.betting.level]
    for player in late:
        doubted.turns |= {player.name}
        if player.name in doubted.dealt_in:
            table.take_out(player)
    if names := [player.name for player in late if not player.folded]:
        message = f"{what_came} while {listed(names)} had still to act"
        expected = f"{names[0]} to act"
        table.report(Rule.ROUND_UNFINISHED, line, message, names[0], expected, what_came)
