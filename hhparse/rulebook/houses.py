"""The house rules that ship with hhparse."""

from dataclasses import replace
from typing import Any

from hhparse.model.findings import Severity
from hhparse.model.house import House


class HouseError(ValueError):
    """The house rules that the user named cannot be used. The message says why."""


CASH = House(
    name="cash",
    title="Robert's Rules of Poker",
    book="cash",
    heads_up_cap="lifted",
    exact_completion=True,
    straddle_is="new-minimum",
    button_moves="dead",
    odd_chip="left-of-button",
    shows_first="river-aggressor",
    show_order=Severity.NOTE,
)
TOURNAMENT = replace(
    CASH,
    name="tournament",
    title="TDA 2024",
    book="tournament",
    heads_up_cap="kept",
    straddles="none",
)

# Few rooms publish their rules, so what no hand or page confirms is only a warning.
ONLINE = House(
    name="online",
    title="an online room's usual rules",
    may_seat_newcomers=True,
    may_cover_for_less=True,
    unsure=frozenset({"over-raise-cap", "raise-not-reopened", "odd-chip"}),
)


def _room(name: str, title: str, **habits: Any) -> House:
    return replace(ONLINE, name=name, title=title, **habits)


POKERSTARS = House(
    name="pokerstars",
    title="PokerStars",
    odd_chip="left-of-button",
    shows_first="river-aggressor",
    cash_out_at_equity=True,
    # Seen in real hands of 2021: certain winners bear a quarter more rake than the others.
    rake_surcharge=25,
)

HOUSES = {
    house.name: house
    for house in (
        CASH,
        TOURNAMENT,
        ONLINE,
        POKERSTARS,
        House(
            "phh",
            "Poker Hand History",
            raise_cap=4,
            may_cover_for_less=True,
            unsure=frozenset({"over-raise-cap"}),
        ),
        _room("ggpoker", "GGPoker", odd_chip="left-of-button", may_seat_newcomers=False),
        _room("pokernow", "PokerNow"),
        _room("winamax", "Winamax"),
        _room("ignition", "Ignition, Bovada and Bodog"),
        _room("wpn", "Winning Poker Network"),
        _room("888poker", "888poker"),
        _room("partypoker", "partypoker"),
        _room("coinpoker", "CoinPoker"),
        _room("ipoker", "iPoker"),
    )
}
