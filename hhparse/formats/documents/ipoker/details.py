"""What is being played, from the details of a session and of one of its games."""

import re
from functools import lru_cache

from hhparse.formats.values import currency_in, read_amount
from hhparse.model.conventions import Conventions, Uncalled
from hhparse.model.game import HOLDEM, SHORT_DECK_HOLDEM, Game, Limit, Stakes, omaha
from hhparse.model.hand import Hand
from hhparse.model.money import CENT, finest_unit

_MONEY = r"[^\d\s/]{0,4} ?\d(?:[\d.,]| \d{3})*(?: ?[^\d\s/]{1,4})?"
_AMOUNT = re.compile(_MONEY)
_STAKES = re.compile(rf" ({_MONEY}) ?/ ?({_MONEY})")
_THOUSANDS_POINT = re.compile(r"\.\d{3}(?!\d)")
# The client abbreviates the limit in the player's own language.
_LIMITS = {
    **dict.fromkeys(("NL", "SL", "БЛ", "No limit"), Limit.NO_LIMIT),
    **dict.fromkeys(("PL", "LP", "ПЛ", "Pot limit"), Limit.POT_LIMIT),
    **dict.fromkeys(("L", "LZ", "FL", "LH", "Л", "Limit"), Limit.FIXED),
}
_LIMIT = re.compile(rf"\b(?:{'|'.join(_LIMITS)})\b")
_HOLE_CARDS = re.compile(r"\b([56])[ -]?Cards?\b|Omaha ?([56])\b(?![.,/€$£])", re.IGNORECASE)
_TOURNAMENT_ID = re.compile(r"\(#(\d+)\)|, *(\d+)$")
_CLOCK = r"[T ]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?"
_TIMES = (
    re.compile(r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)" + _CLOCK),
    re.compile(r"(?P<day>\d\d?)[-/.](?P<month>\d\d?|[A-Za-z]{3})[-/.](?P<year>\d{4})" + _CLOCK),
)
_MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec"
_FIRST_CLIENT_TO_RETURN_BETS = 20


class OtherGame(Exception):
    """Holds the name of a game that we do not audit."""


@lru_cache(maxsize=32768)
def amount(text: str) -> int:
    """No stake is finer than a cent, so three digits after either mark are thousands."""
    if not _AMOUNT.fullmatch(text.strip()) or "-" in text:
        raise ValueError(f"{text[:40]!r} is not an amount")
    return read_amount(text, bool(_THOUSANDS_POINT.search(text)))


def describe(hand: Hand, session: dict[str, str], own: dict[str, str]) -> None:
    """Call it once the seats are known. Raises ValueError for what cannot be read."""
    game_type = own.get("gametype") or session.get("gametype")
    if not game_type:
        raise ValueError("the session does not say which game is played: it has no <gametype>")
    hand.game, hand.limit = _game(game_type)
    hand.time = _time(own.get("startdate", ""))
    hand.table = session.get("tablename", "")
    if (size := session.get("tablesize", "")).isdecimal() and len(size) < 3:
        hand.table_size = int(size)
    stakes = _STAKES.search(game_type)
    if any(session.get(tag) for tag in ("tournamentname", "tournamentcode")) or not (
        stakes or "bigblind" in session
    ):
        found = _TOURNAMENT_ID.search(hand.table)
        hand.tournament = session.get("tournamentcode") or (found[1] or found[2] if found else "")
    hand.stakes = _stakes(hand, stakes, own)
    if hand.tournament is None:
        hand.currency = currency_in(stakes[2] if stakes else session["bigblind"])
    in_cents = hand.tournament is None
    hand.chip = CENT if in_cents else finest_unit(*[seat.stack for seat in hand.seats])
    anonymous = sum(bool(re.fullmatch(r"Player \d+", s.player)) for s in hand.seats) > 0
    hand.conventions = _conventions(_uncalled(session), anonymous)
    hand.fast_fold = hand.tournament is None and "speed" in hand.table.lower().split()


@lru_cache(maxsize=256)
def _game(game_type: str) -> tuple[Game, Limit]:
    name = _STAKES.sub("", game_type)
    words = name.lower()
    if "omaha" in words:
        cards = _HOLE_CARDS.search(name)
        hi_lo = bool(re.search(r"hi[ /-]?lo|h/l", words))
        game = omaha(int(cards[1] or cards[2]) if cards else 4, hi_lo)
    elif re.search(r"six plus|6\+|short ?deck", words):
        game = SHORT_DECK_HOLDEM
    elif re.search(r"hold'?em|^lh\b", words):
        game = HOLDEM
    else:
        raise OtherGame(_LIMIT.sub("", name).strip())
    if not (limit := _LIMIT.search(name)):
        raise ValueError(f"expected NL, PL or L in the game type {game_type[:60]!r}")
    return game, _LIMITS[limit[0]]


def _stakes(hand: Hand, named: re.Match[str] | None, own: dict[str, str]) -> Stakes:
    """A session's stakes hold for a cash game; a tournament's blinds are given game by game."""
    if named and hand.tournament is None:
        small, big = amount(named[1]), amount(named[2])
        if hand.limit is Limit.FIXED:
            return Stakes(None, small, small_bet=small, big_bet=big)
        return Stakes(small, big)
    if "bigblind" in own and "smallblind" in own and hand.limit is not Limit.FIXED:
        return Stakes(amount(own["smallblind"]) or None, amount(own["bigblind"]) or None)
    return Stakes()


def _uncalled(session: dict[str, str]) -> Uncalled:
    """Older clients count an uncalled bet in its owner's win."""
    version = session.get("client_version", "").partition(".")[0][:4]
    is_recent = version.isdecimal() and int(version) >= _FIRST_CLIENT_TO_RETURN_BETS
    returns = session.get("uncalled_bet_enabled", "true" if is_recent else "false") == "true"
    return Uncalled.RETURNED if returns else Uncalled.IN_POT


@lru_cache(maxsize=8)
def _conventions(uncalled: Uncalled, anonymous: bool) -> Conventions:
    return Conventions(uncalled, prints_refunds=False, prints_rake=False, anonymous=anonymous)


def _time(text: str) -> str:
    for pattern in _TIMES:
        if found := pattern.match(text):
            year, month, day = found.group("year", "month", "day")
            if not month.isdigit():
                month = str(_MONTHS.find(month.lower()) // 3 + 1)
            clock = f"{found['hour']:0>2}:{found['minute']}:{found['second'] or '00'}"
            return f"{year}-{month:0>2}-{day:0>2} {clock}" if int(month) else ""
    return ""
