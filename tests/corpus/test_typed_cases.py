"""The shared typed hands, with their answers in the terms of `replay --format jsonl`."""

import json
import tomllib

import pytest

from tests.support import SHARED, needs_shared, run

_FILE = SHARED / "cases" / "typed.toml"
CASES = tomllib.loads(_FILE.read_text(encoding="utf-8"))["case"] if _FILE.is_file() else []


@needs_shared
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_case_holds(case):
    hand = json.loads(run("replay", "-", "--format", "jsonl", stdin=case["text"]).stdout)
    turn = hand["next"] or {}
    own = [step for step in hand["steps"] if step["player"] == case.get("ruled", [None])[0]]
    found = {
        "errors": [f["rule"] for f in hand["findings"] if f["severity"] == "error"],
        "mentions": [r for r in case.get("mentions", []) if any(f["rule"] == r for f in hand["findings"])],
        "next": [turn.get(key) or "-" for key in ("player", "call", "min_to", "max_to")],
        "ruled": own and [own[-1][key] for key in ("player", "action", "to")],
        "pots": [[pot["amount"], *sorted(pot["eligible"])] for pot in hand["pots"]],
        "net": hand["net"],
        "owed": hand["owed"],
    }  # fmt: skip
    expected = {"errors": []} | {key: case[key] for key in found if key in case}
    assert {key: found[key] for key in expected} == expected
