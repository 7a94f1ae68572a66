"""Fill in a hand from the fields of its header and table lines."""

from functools import lru_cache

from hhparse.formats.text.room import Room
from hhparse.formats.values import currency_in, read_amount
from hhparse.model.findings import Finding, Severity
from hhparse.model.game import HOLDEM, SHORT_DECK_HOLDEM, Game, Limit, Stakes, omaha
from hhparse.model.hand import Hand

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_SETTING = (
    *("OMAHA", "HOLE_COUNT", "HI_LO", "SHORT_DECK"),
    *("POT_LIMIT", "POT_LIMIT_PREFLOP", "FIXED_LIMIT"),
    *("SMALL", "BIG", "ANTE", "BUTTON_BLIND", "CAP"),
)


def apply_header(hand: Hand, facts: dict[str, str], room: Room) -> None:
    """Raises ValueError for an impossible figure."""
    field = facts.get
    hand.hand_id = field("HAND_ID", "")
    hand.table = field("TABLE", "")
    hand.tournament = field("TOURNAMENT_ID", "" if "TOURNAMENT" in facts else None)
    hand.fast_fold = "FAST_FOLD" in facts
    hand.bomb_pot = "BOMB_POT" in facts
    if "TABLE_SIZE" in facts:
        hand.table_size = int(facts["TABLE_SIZE"])
    if "BUTTON" in facts:
        hand.button = int(facts["BUTTON"])
    if "YEAR" in facts:
        clock = field("CLOCK", "00:00")
        clock = clock.zfill(8) if clock.count(":") == 2 else f"{clock:0>5}:00"
        hand.time = f"{_date(facts['YEAR'], facts['MONTH'], facts['DAY'])} {clock}"
        hand.zone = field("ZONE", "")
    if "OTHER_GAME" in facts:
        message = f"{facts['OTHER_GAME']} is a game that hhparse does not audit"
        hand.refusal = Finding("unsupported-game", Severity.WARNING, hand.line, message)
    hand.game, hand.limit, hand.stakes, hand.currency = _setting(
        tuple(map(field, _SETTING)), room.decimal_comma, room.limit_stakes_are_blinds
    )


@lru_cache(maxsize=1024)
def _date(year: str, month: str, day: str) -> str:
    if not month.isdigit():
        if month[:3].lower() not in _MONTHS:
            raise ValueError(f"{month!r} is not a month")
        month = str(_MONTHS.index(month[:3].lower()) + 1)
    return f"{year}-{month:0>2}-{day:0>2}"


@lru_cache(maxsize=1024)
def _setting(
    texts: tuple[str | None, ...], decimal_comma: bool, limit_stakes_are_blinds: bool
) -> tuple[Game, Limit, Stakes, str]:
    facts = {name: text for name, text in zip(_SETTING, texts, strict=True) if text is not None}
    game = SHORT_DECK_HOLDEM if "SHORT_DECK" in facts else HOLDEM
    if "OMAHA" in facts:
        game = omaha(int(facts.get("HOLE_COUNT", 4)), "HI_LO" in facts)
    limit = Limit.NO_LIMIT
    if "FIXED_LIMIT" in facts:
        limit = Limit.FIXED
    elif "POT_LIMIT" in facts:
        limit = Limit.POT_LIMIT
    elif "POT_LIMIT_PREFLOP" in facts:
        limit = Limit.POT_LIMIT_PREFLOP
    small, big, ante, button_blind, cap = (
        read_amount(facts[name], decimal_comma) if name in facts else None for name in _SETTING[-5:]
    )
    if limit is Limit.FIXED and not limit_stakes_are_blinds:
        stakes = Stakes(None, small, ante, small_bet=small, big_bet=big, cap=cap)
    else:
        stakes = Stakes(small, big, ante, button_blind=button_blind, cap=cap)
    return game, limit, stakes, currency_in(facts.get("BIG") or facts.get("ANTE", ""))
