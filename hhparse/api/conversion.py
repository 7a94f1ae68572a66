"""Build the library's records from the commands' JSON objects, so that the two cannot differ."""

from decimal import Decimal
from typing import Any

from hhparse.api.records import Audit, Event, Finding, Hand, Pot, Replay, Step, Turn

Json = dict[str, Any]


def audit_from(record: Json) -> Audit:
    return Audit(
        **_identity(record),
        verdict=record["verdict"].value,
        pots=tuple(
            Pot(amount=Decimal(p["amount"]), eligible=p["eligible"]) for p in record["pots"]
        ),
        net={name: Decimal(amount) for name, amount in record["net"].items()},
        owed={name: Decimal(amount) for name, amount in record["owed"].items()},
        unchecked=tuple(record["unchecked"]),
        findings=tuple(map(_finding, record["findings"])),
    )


def replay_from(record: Json) -> Replay:
    steps = tuple(map(_step, record["steps"]))
    return Replay(audit=audit_from(record), steps=steps, next=_turn(record["next"]))


def hand_from(record: Json) -> Hand:
    return Hand(
        **_identity(record),
        game=record["game"],
        stacks={seat["player"]: _amount(seat.get("stack")) for seat in record["seats"]},
        events=tuple(map(_event, record["events"])),
        findings=tuple(map(_finding, record["findings"])),
    )


def _identity(record: Json) -> Json:
    return {key: record[key] for key in ("file", "line", "hand_id", "site")}


def _finding(record: Json) -> Finding:
    keys = ("rule", "line", "player", "message", "expected", "found")
    return Finding(severity=record["severity"].value, **{key: record[key] for key in keys})


def _step(record: Json) -> Step:
    return Step(
        line=record["line"],
        player=record["player"],
        action=record["action"],
        to=_amount(record["to"]),
        pot=_amount(record["pot"]),
        stacks={name: _amount(stack) for name, stack in record["stacks"].items()},
        next=_turn(record["next"]),
        equity=record.get("equity", {}),
    )


def _turn(record: Json | None) -> Turn | None:
    if record is None:
        return None
    return Turn(
        player=record["player"],
        call=Decimal(record["call"]),
        min_to=_amount(record["min_to"]),
        max_to=_amount(record["max_to"]),
    )


def _event(record: Json) -> Event:
    figures = {key: _amount(record.get(key)) for key in ("amount", "to", "by")}
    return Event(
        type=record["type"],
        line=record["line"],
        player=record.get("player"),
        all_in=record.get("all_in", False),
        cards=tuple(card for card in record.get("cards", ()) if isinstance(card, str)),
        **figures,
    )


def _amount(text: object) -> Decimal | None:
    return Decimal(text) if isinstance(text, str) and text[-1:].isdigit() else None
