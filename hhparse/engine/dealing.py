"""Apply what is dealt, discarded and shown."""

from hhparse.engine import betting, draws, rounds, stud
from hhparse.engine.cards import report_change, report_count, reveal, take
from hhparse.engine.doubted import BOARD
from hhparse.engine.table import Table
from hhparse.model.cards import Cards
from hhparse.model.events import Board, Deal, Discard, Event, Muck, NewStreet, Show
from hhparse.model.findings import Rule, Severity
from hhparse.model.outcome import Outcome


def deal(table: Table, event: Deal) -> Outcome:
    player, cards = table.by_name[event.player], event.cards
    if table.game.is_stud:
        stud.deal(table, player, event)
    elif table.draws and player.name in table.draws.to_replace:
        draws.replace_cards(table, player, event)
    elif cards:
        if len(cards) < player.held and not player.cards and not event.earlier:
            what = f"{player.name} is dealt"
            report_count(table, event.line, player.name, what, len(cards), player.held)
        reveal(table, player, event.earlier + cards, event.line)
    return Outcome(event, table.street)


def show(table: Table, event: Show) -> Outcome:
    player = table.by_name[event.player]
    reveal(table, player, event.cards, event.line)
    player.shown, player.mucked = True, False
    table.showing.append(event)
    return Outcome(event, table.street)


def muck(table: Table, event: Muck) -> Outcome:
    player = table.by_name[event.player]
    betting_to_come = player.bet < table.betting.level or table.street < table.game.last_street
    if player is table.to_act and betting_to_come:
        return betting.fold(table, event)
    reveal(table, player, event.cards, event.line)
    if not player.shown:
        player.mucked = True
        table.showing.append(event)
    return Outcome(event, table.street)


def new_street(table: Table, event: NewStreet) -> Outcome:
    if event.street > table.game.last_street:
        _report_extra_street(table, event)
    elif event.street > table.street:
        if event.street > table.street + 1 and not table.hand.conventions.live:
            _report_wrong_street(table, event.line, event.street, table.street)
        return _begin_street(table, event, event.street)
    elif event.street < table.street:
        _report_wrong_street(table, event.line, event.street, table.street)
    return Outcome(event, table.street)


def discard(table: Table, event: Discard) -> Outcome:
    """The first discard begins a draw that the record does not announce."""
    outcome = Outcome(event, table.street)
    if draws.begins_draw(table, event):
        outcome = _begin_street(table, event, table.street + 1)
    draws.discard(table, table.by_name[event.player], event)
    return outcome


def board(table: Table, event: Board) -> Outcome:
    street, game = event.street, table.game
    if street > game.last_street or not (game.board_sizes[-1] or game.is_stud):
        _report_extra_street(table, event)
        return Outcome(event, table.street)
    is_new = street > table.street
    outcome = _begin_street(table, event, street) if is_new else Outcome(event, table.street)
    table.pot_at[event.line] = table.pot
    if game.is_stud:
        stud.share_card(table, event)
    else:
        _lay_board(table, event)
    return outcome


def _begin_street(table: Table, event: Event, street: int) -> Outcome:
    title = table.game.rounds[street].title
    rounds.open_betting(table, event.line)
    if table.unfolded < 2:
        message = f"{title} is dealt after everyone but one player has folded"
        table.report(Rule.WRONG_CARD_COUNT, event.line, message, severity=Severity.WARNING)
    if table.draws:
        draws.finish_draw(table, event.line)
        draws.assume_discards(table)
    outcome = Outcome(event, street)
    outcome.returned = rounds.leave(table, event.line, f"{title} is dealt")
    rounds.begin(table, street)
    table.pot_at[event.line] = table.pot
    if table.draws:
        draws.begin_street(table)
    return outcome


def _lay_board(table: Table, event: Board) -> None:
    street, run, cards, line = event.street, event.run, event.cards, event.line
    this_round = table.game.rounds[street]
    size_before = table.game.board_sizes[street] - this_round.board
    while run >= len(table.boards):
        table.boards.append(table.boards[0][:size_before])
        table.board_streets.append(street - 1)
    before, earlier = table.boards[run], event.earlier
    if street == 1 and size_before:
        # A Courchevel flop may be printed with the card that was turned up before the betting.
        table.board_streets[run] = max(table.board_streets[run], 0)
        if len(cards) == size_before + this_round.board:
            earlier, cards = cards[:size_before], cards[size_before:]

    if street != table.board_streets[run] + 1:
        _report_wrong_street(table, line, street, table.board_streets[run])
    elif cards and len(cards) != this_round.board:
        what = f"{this_round.title} has"
        report_count(table, line, BOARD, what, len(cards), this_round.board)
    elif earlier and earlier != before:
        before = _check_earlier(table, before, earlier, size_before, line)
    table.board_streets[run] = street
    table.boards[run] = before + cards
    take(table, cards, BOARD, line)


def _check_earlier(table: Table, before: Cards, earlier: Cards, size: int, line: int) -> Cards:
    """Returns the board so far. A typed hand may name on a later street what it left out."""
    may_add = table.hand.conventions.live or table.game.rounds[0].board
    if may_add and len(before) < len(earlier) == size:
        take(table, tuple(card for card in earlier if card not in before), BOARD, line)
        return earlier
    if sorted(earlier) != sorted(before):
        report_change(table, line, BOARD, "the board was", before, earlier)
    return before


def _report_wrong_street(table: Table, line: int, street: int, after: int) -> None:
    if BOARD not in table.doubted.cards:
        rounds_ = table.game.rounds
        message = f"{rounds_[street].title} is dealt after {rounds_[max(after, 0)].title}"
        table.report(Rule.WRONG_CARD_COUNT, line, message)
        table.doubted.cards |= {BOARD}


def _report_extra_street(table: Table, event: Event) -> None:
    message = f"this deals a street that {table.game.name} does not have"
    table.report(Rule.WRONG_CARD_COUNT, event.line, message)
    table.doubted.cards |= {BOARD}
