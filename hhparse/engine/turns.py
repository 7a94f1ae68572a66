"""Whose turn it is, and what to make of an action out of turn."""

from hhparse.engine.chips_out import report_opener
from hhparse.engine.options import top_rival_bet
from hhparse.engine.player import NOT_YET, Player
from hhparse.engine.table import Table
from hhparse.model.conventions import Doubt
from hhparse.model.events import Check, Event, Fold, Wager
from hhparse.model.findings import Rule, Severity


def pass_turn(table: Table, after: int) -> None:
    """Give the turn to the first player left of seat index `after` who has still to act."""
    table.to_act = None
    if table.unfolded < 2:
        return
    level, players = table.betting.level, table.players
    # Counting up from a negative index goes round the table.
    index = after - len(players)
    while index < after:
        index += 1
        player = players[index]
        if player.acted_at < level and player.folded_on is None and not player.all_in:
            if player.name in table.doubted.turns or player.name in table.doubted.in_hand:
                continue
            # With everyone else all-in, a player who has them covered has nothing to decide.
            if table.with_chips > 1 or player.bet < top_rival_bet(table, player):
                table.to_act = player
            if player is not table.betting.acts_last:
                return


def waiting(table: Table) -> list[Player]:
    """Everyone who has still to act in this round, in order."""
    if table.to_act is None:
        return []
    first, betting = table.to_act.index, table.betting
    doubted = table.doubted.turns | table.doubted.in_hand
    queue = [
        player
        for player in table.players[first:] + table.players[:first]
        if player.acted_at < betting.level
        and not (player.folded or player.all_in or player.name in doubted)
    ]
    return sorted(queue, key=lambda player: player is betting.acts_last)


def nobody_acted(table: Table) -> bool:
    return all(player.acted_at == NOT_YET for player in table.players)


def admit(table: Table, player: Player, event: Event) -> bool:
    """Deal with an action by someone who is not `to_act`. Returns whether to judge its size."""
    doubted, name, due = table.doubted, player.name, table.to_act
    if player.folded or player.all_in:
        _admit_outsider(table, player, event)
        return False
    if name in doubted.in_hand or name in doubted.turns:
        doubted.in_hand -= {name}
        return not doubted.order
    still_to_act = player.acted_at < table.betting.level
    if doubted.order and not still_to_act:
        return False
    if type(event) is Fold and table.hand.conventions.early_folds:
        return True

    if due is None:
        could_have_passed = still_to_act and table.unfolded > 1 and table.with_chips == 1
        if could_have_passed or (table.unfolded == 1 and not isinstance(event, Wager)):
            return True
        message = f"{name} acts after the betting {table.round.when} has ended"
        expected, skipped = "nobody", []
    else:
        queue = waiting(table)
        skipped = queue[: queue.index(player)] if player in queue else []
        if still_to_act and _may_go_first(table, player, due, event, skipped):
            table.to_act = player
            return True
        message, expected = f"{name} acts when it is {due.name}'s turn", due.name

    doubt = Doubt.EARLY_FOLD if type(event) is Fold else None
    why = _why_opener(table, due)
    table.report(Rule.OUT_OF_TURN, event.line, message, name, expected, name, *why, doubt=doubt)
    if doubt and table.holds(doubt):
        return True
    doubted.turns |= {name, *(other.name for other in skipped)}
    doubted.order = True
    doubted.level |= isinstance(event, Wager)
    return False


def _may_go_first(
    table: Table, player: Player, due: Player, event: Event, skipped: list[Player]
) -> bool:
    doubted = table.doubted
    if doubted.order or (doubted.opener and nobody_acted(table)):
        report_opener(table, player, due, event.line)
        return True
    if player.name in doubted.other_openers and nobody_acted(table):
        return True
    if skipped and all(other.name in doubted.dealt_in for other in skipped):
        for other in skipped:
            table.take_out(other)
        return True
    return False


def _why_opener(table: Table, due: Player | None) -> list[str]:
    if due and due.up and table.street and nobody_acted(table):
        return [f"The best upcards open the betting, and {due.name} shows {' '.join(due.up)}."]
    return []


def _admit_outsider(table: Table, player: Player, event: Event) -> None:
    name, doubted = player.name, table.doubted
    if name in doubted.in_hand or name in doubted.stacks:
        pass
    elif player.folded_on is not None:
        message = f"{name} acts after folding {table.game.rounds[player.folded_on].when}"
        table.report(Rule.NOT_IN_HAND, event.line, message, name)
        doubted.in_hand |= {name}
    elif type(event) is Fold and not player.wagered and not table.street:
        message = f"{name} was all-in on a forced bet while away, and the room folded the hand"
        table.report(Rule.NOT_IN_HAND, event.line, message, name, severity=Severity.NOTE)
    elif not (type(event) is Check and table.hand.conventions.all_in_checks):
        table.report(Rule.NOT_IN_HAND, event.line, f"{name} acts while all-in", name)
        doubted.stacks |= {name}
    if player.folded and isinstance(event, Wager):
        player.folded_on = None
        table.unfolded += 1
        table.with_chips += not player.all_in
