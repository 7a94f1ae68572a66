"""Which house rules a hand is judged by."""

from dataclasses import dataclass, field, replace
from os.path import isfile
from pathlib import Path
from typing import Any

from hhparse.model.findings import Severity
from hhparse.model.hand import Hand
from hhparse.model.house import House
from hhparse.rulebook.houses import HOUSES, HouseError

__all__ = ["HouseChoice", "HouseError", "choose_house"]

# A rule that was only a guess for some room is certain once the user has set it.
_CONFIRMED_BY = {
    "raise_cap": "over-raise-cap",
    "heads_up_cap": "over-raise-cap",
    "odd_chip": "odd-chip",
}


@dataclass(slots=True)
class HouseChoice:
    """What `--house` asked for. With no `base`, `changes` apply to each hand's own house."""

    base: str | None = None
    changes: dict[str, Any] = field(default_factory=dict)
    _resolved: dict[str, House] = field(default_factory=dict)

    def for_hand(self, hand: Hand) -> House:
        return self.extending(hand.house)

    def extending(self, default: str) -> House:
        name = self.base or default
        if name not in self._resolved:
            self._resolved[name] = _changed(HOUSES[name], self.changes)
        return self._resolved[name]


def _changed(base: House, changes: dict[str, Any]) -> House:
    if not changes:
        return base
    confirmed = {rule for key, rule in _CONFIRMED_BY.items() if key in changes}
    implied: dict[str, Any] = {"title": f"based on {base.title}", "unsure": base.unsure - confirmed}
    if "shows_first" in changes:
        implied["show_order"] = Severity.ERROR
    return replace(base, **implied | changes)


def choose_house(name_or_file: str | None) -> HouseChoice:
    if name_or_file is None:
        return HouseChoice()
    if name_or_file.lower() in HOUSES:
        return HouseChoice(name_or_file.lower())
    from hhparse.rulebook.house_file import read_house_file
    from hhparse.rulebook.house_values import suggestion

    path = Path(name_or_file)
    if not isfile(path) and not path.suffix and len(path.parts) < 2:
        hint = suggestion(name_or_file.lower(), HOUSES, "Give a TOML file, or one of")
        raise HouseError(f"no house rules are named '{name_or_file}'. {hint}")
    changes = {"name": path.stem} | read_house_file(path)
    return HouseChoice(changes.pop("extends", None), changes)
