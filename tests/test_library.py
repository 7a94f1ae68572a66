import io
from decimal import Decimal

import pytest

import hhparse
from tests.support import SAMPLES

FAULT = SAMPLES / "side-pot-fault.txt"
TYPED = "No-limit hold'em 1/2\nPlayers: Sam 200, Bea 200, Uma 200, Dan 200\nUma raises to 6\n"


def test_every_public_name_is_there():
    assert all(getattr(hhparse, name).__name__ == name for name in hhparse.__all__)
    assert not hasattr(hhparse, "records")


def test_audit_a_path():
    (audit,) = hhparse.audit_hands(FAULT)
    assert (audit.hand_id, audit.verdict) == ("1001", "faulty")
    assert audit.pots[1] == hhparse.Pot(amount=Decimal(300), eligible=("Bob", "Cy"))
    assert audit.net == {"Ann": 400, "Bob": -200, "Cy": -200}
    assert audit.owed == {"Ann": -300, "Bob": 300}
    assert [(f.rule, f.line, f.player) for f in audit.findings] == [
        ("ineligible-winner", 20, "Ann")
    ]


def test_replay_a_stream():
    (replay,) = hhparse.replay_hands(io.StringIO(TYPED), house="tournament")
    assert replay.next == hhparse.Turn(player="Dan", call=6, min_to=10, max_to=200)
    assert (replay.steps[-1].action, replay.steps[-1].pot) == ("raise", 9)
    assert replay.audit.verdict == "incomplete"


def test_parse_keeps_the_figures_as_printed():
    (hand,) = hhparse.parse_hands(FAULT)
    shove = next(event for event in hand.events if event.type == "raise")
    assert (shove.line, shove.amount, shove.by, shove.to, shove.all_in) == (10, None, 48, 50, True)
    assert hand.stacks["Cy"] == 260


def test_a_folder_is_parsed_and_audited_alike():
    assert (
        len(list(hhparse.parse_hands(SAMPLES / "rooms")))
        == len(list(hhparse.audit_hands(SAMPLES / "rooms")))
        > 20
    )


def test_explain():
    assert "raise" in hhparse.explain_rule("raise-too-small").text


def test_a_wrong_call_fails_at_once(tmp_path):
    with pytest.raises(FileNotFoundError):
        hhparse.audit_hands(tmp_path / "missing.txt")
    with pytest.raises(ValueError, match="tornament"):
        hhparse.audit_hands(FAULT, house="tornament")
