"""A replay as the JSON object that `replay --format jsonl` prints."""

from typing import Any

from hhparse.model.money import decimal_text
from hhparse.render.records import report_record
from hhparse.replay.steps import Replay, Step, Turn


def replay_record(replay: Replay) -> dict[str, Any]:
    steps = [_step_record(step) for step in replay.steps if step.is_event]
    return {**report_record(replay.report), "next": _turn_record(replay.next), "steps": steps}


def _step_record(step: Step) -> dict[str, Any]:
    record: dict[str, Any] = {
        "line": step.line,
        "player": step.player or None,
        "action": step.action,
        "to": _amount(step.to),
        "pot": _amount(step.pot),
        "stacks": {seat.name: _amount(seat.stack) for seat in step.seats},
        "next": _turn_record(step.next),
    }
    if step.pots and step.pots[0].equity:
        by_pot = [dict(zip(p.eligible, map(float, p.equity), strict=False)) for p in step.pots]
        record["equity"] = by_pot[0]
        record["equity_by_pot"] = [
            shares for shares, pot in zip(by_pot, step.pots, strict=True) if pot.name != "uncalled"
        ]
    return record


def _turn_record(turn: Turn | None) -> dict[str, Any] | None:
    if turn is None:
        return None
    return {
        "player": turn.player,
        "call": _amount(turn.call),
        "min_to": _amount(turn.min_to),
        "max_to": _amount(turn.max_to),
    }


def _amount(amount: int | None) -> str | None:
    return None if amount is None else decimal_text(amount)
