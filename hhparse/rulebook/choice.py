"""Which house rules a hand is judged by."""

from dataclasses import dataclass, field, replace
from typing import Any

from hhparse.model.hand import Hand
from hhparse.model.house import House
from hhparse.rulebook.houses import HOUSES


class HouseError(ValueError):
    """The house rules that the user named cannot be used. The message says why."""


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
            self._resolved[name] = replace(HOUSES[name], **self.changes)
        return self._resolved[name]


def choose_house(name_or_file: str | None) -> HouseChoice:
    if name_or_file is None or name_or_file in HOUSES:
        return HouseChoice(name_or_file)
    raise HouseError(f"no house rules are named {name_or_file!r}: choose from {', '.join(HOUSES)}")
