"""`stack-jump` and `wrong-button-move`: does one hand follow from the one before it?

No room marks a gap in its log, so each check leans on the other. Stacks that carry over show that
no hand is missing, and so does a button that moved on by one.
"""

from datetime import datetime

from hhparse.audit.across.trace import Player, Sitting
from hhparse.model.findings import Finding, Severity
from hhparse.model.money import decimal_text, money_text

# After a longer pause, players may have left and come back, or taken an add-on at the break.
_LONGEST_PAUSE = 300


def check_succession(earlier: Sitting, later: Sitting) -> list[Finding]:
    """The findings belong to the later hand."""
    after = earlier.after
    if not after:
        return []
    jumped = [p for p, stack in later.before.items() if after.get(p, stack) != stack]
    moved_on = _button_moved_on(earlier, later)
    if moved_on and not jumped:
        return []
    suspects = [player for player in jumped if not _explained(player, earlier, later)]
    if (moved_on and not suspects) or _pause(earlier, later) > _LONGEST_PAUSE:
        return []
    steady = [p for p in later.before if p in after and p not in jumped and p[0] in earlier.dealt]
    if moved_on:
        no_gap = len(steady) >= len(suspects) and _rises(jumped, earlier, later) <= len(steady)
        return [_stack_jump(player, earlier, later) for player in suspects] if no_gap else []
    winners = [player for player in steady if after[player] > earlier.before[player]]
    if not suspects and len(steady) >= 2 and winners and not _rises(jumped, earlier, later):
        return [_wrong_button(earlier, later)]
    return []


def _rises(jumped: list[Player], earlier: Sitting, later: Sitting) -> int:
    return sum(later.before[player] > earlier.after[player] for player in jumped)


def _explained(player: Player, earlier: Sitting, later: Sitting) -> bool:
    number = player[0]
    if earlier.lines[number][1] in earlier.excused or later.lines[number][1] in later.excused:
        return True
    in_cash_game = later.table[1] is None
    rose = later.before[player] > earlier.after[player]
    return rose and (in_cash_game or not earlier.after[player])


def _pause(earlier: Sitting, later: Sitting) -> float:
    try:
        start, end = (datetime.fromisoformat(each.order[0]) for each in (earlier, later))
        return (end - start).total_seconds()
    except (ValueError, TypeError):
        return 0


def _next_seat(seats: list[int], seat: int) -> int:
    return min([each for each in seats if each > seat] or seats)


def _button_moved_on(earlier: Sitting, later: Sitting) -> bool:
    if earlier.button is None or later.button is None:
        return True
    if later.button == _next_seat(later.dealt, earlier.button):
        return True
    if earlier.big_blind is None or later.big_blind is None:
        return earlier.dealt != later.dealt
    return earlier.dealt != later.dealt and later.big_blind == _next_seat(
        later.dealt, earlier.big_blind
    )


def _stack_jump(player: Player, earlier: Sitting, later: Sitting) -> Finding:
    line, name = later.lines[player[0]]
    expected, found = earlier.after[player], later.before[player]
    had, has, change = (
        money_text(amount, later.currency) for amount in (expected, found, abs(found - expected))
    )
    message = (
        f"{name} ended {_called(earlier)} with {had}, but begins this one with {has}: "
        f"{change} {'more' if found > expected else 'less'}"
    )
    figures = decimal_text(expected), decimal_text(found)
    return Finding("stack-jump", Severity.WARNING, line, message, name, *figures)


def _wrong_button(earlier: Sitting, later: Sitting) -> Finding:
    due = _next_seat(later.dealt, earlier.button or 0)
    went = "stayed there" if later.button == earlier.button else f"went to seat {later.button}"
    message = (
        f"the button was on seat {earlier.button} in {_called(earlier)}, "
        f"and {went} instead of moving to seat {due}"
    )
    seats = f"seat {due}", f"seat {later.button}"
    return Finding("wrong-button-move", Severity.WARNING, later.button_line, message, None, *seats)


def _called(sitting: Sitting) -> str:
    hand_id = sitting.order[2]
    return f"hand {hand_id}" if hand_id else "the hand before"
