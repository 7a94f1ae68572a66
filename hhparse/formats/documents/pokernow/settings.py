"""What the rest of a log says about each hand: its stakes, and whether it is a tournament's."""

import re
from dataclasses import dataclass

from hhparse.formats.documents.pokernow.rows import STACKS
from hhparse.model.sendable import Sendable

_CHANGE = re.compile(
    r"The game['’]s (small blind|big blind|ante) was changed "
    r"from (\d{1,15}(?:\.\d\d)?) to (\d{1,15}(?:\.\d\d)?)\."
)
_TOURNAMENT = re.compile(r'" (?:is in the tournament|will start to play in this table) with ')


@dataclass(slots=True)
class Settings(Sendable):
    stakes: dict[str, str]
    """The small blind, big blind and ante as printed, for those that the log gives."""
    tournament: bool


def settings_of(stretches: list[str]) -> list[Settings]:
    """Given each hand's entries, oldest first. A change takes effect with the next hand dealt."""
    tournament = False
    stakes: list[dict[str, str]] = []
    current: dict[str, str] = {}
    for entries in stretches:
        stakes.append(dict(current))
        dealt = False
        for entry in entries.split("\n") if "The " in entries else ():
            if entry[:4] != "The ":
                dealt = dealt or entry.startswith(STACKS)
            elif _TOURNAMENT.search(entry):
                tournament = True
            elif change := _CHANGE.fullmatch(entry):
                name, old, new = change.groups()
                if current.get(name) != old:
                    _revise(stakes, name, current.get(name), old)
                current[name] = new
                if not dealt:
                    stakes[-1][name] = new
    return [Settings(each, tournament) for each in stakes]


def _revise(stakes: list[dict[str, str]], name: str, believed: str | None, old: str) -> None:
    """A first change tells what the stake was until then. A later surprise leaves it unknown."""
    for each in reversed(stakes):
        if each.get(name) != believed:
            return
        if believed is None:
            each[name] = old
        else:
            del each[name]
