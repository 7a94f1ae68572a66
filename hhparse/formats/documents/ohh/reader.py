"""Read one Open Hand History object."""

from dataclasses import replace
from datetime import UTC, datetime

from hhparse.formats.chunk import Chunk
from hhparse.formats.documents._structured import Fields, Unreadable, distinct_names
from hhparse.formats.documents.ohh.objects import CutShort, parse
from hhparse.formats.documents.ohh.pots import read_pots
from hhparse.formats.documents.ohh.rounds import Names, deal, read_rounds, word
from hhparse.model.conventions import Conventions, Uncalled
from hhparse.model.currencies import SIGN_OF
from hhparse.model.events import Deal, Muck, Show
from hhparse.model.game import Limit, Stakes, omaha
from hhparse.model.hand import Hand, Seat
from hhparse.model.money import CENT, finest_unit

_CONVENTIONS = Conventions(
    uncalled=Uncalled.EITHER, prints_refunds=False, pots_are_net=False, effective_all_ins=True
)
_GAMES = ("holdem", "omaha", "omahahilo")
_OTHER_GAMES = {"stud": "stud", "studhilo": "stud hi-lo", "draw": "draw poker"}
_LIMITS = {"nl": Limit.NO_LIMIT, "pl": Limit.POT_LIMIT, "fl": Limit.FIXED}
_MOST_LISTED = 100


def read(chunk: Chunk) -> Hand:
    hand = Hand(chunk.file, chunk.line, chunk.text.rstrip().split("\n"), "ohh", _CONVENTIONS)
    try:
        fields = parse(chunk)
        hand.hand_id = fields.text("game_number")
        game = word(fields.text("game_type"))
        if game in _OTHER_GAMES:
            message = f"{_OTHER_GAMES[game]} is a game that hhparse does not audit"
            refused = chunk.refused("ohh", "unsupported-game", message, fields.line_of("game_type"))
            hand.refusal = refused.refusal
        elif game in _GAMES:
            _read_hand(hand, fields, game)
        else:
            raise fields.wrong("game_type", "Holdem, Omaha, OmahaHiLo, Stud, StudHiLo or Draw")
    except Unreadable as error:
        hand.refusal = error.finding
    except CutShort:
        message = "the record stops before the hand's object closes"
        hand.refusal = chunk.refused("ohh", "cut-short", message, hand.last_line).refusal
    return hand


def _read_hand(hand: Hand, fields: Fields, game: str) -> None:
    _describe(hand, fields)
    _read_stakes(hand, fields)
    names = _seat_players(hand, fields)
    read_rounds(hand, fields.tables("rounds", needed=True), names)
    read_pots(hand, fields.tables("pots"), names)
    if game != "holdem":
        hand.game = omaha(_omaha_hole_cards(hand), hi_lo=game == "omahahilo")
    stakes = hand.stakes
    hand.chip = finest_unit(stakes.small_blind or 0, *(seat.stack for seat in hand.seats))
    if hand.currency:
        hand.chip = min(hand.chip, CENT)


def _describe(hand: Hand, fields: Fields) -> None:
    flags = {word(str(flag)) for flag in fields.array("flags")}
    hand.table = fields.text("table_name")
    hand.table_size = fields.whole("table_size")
    hand.time = _time(fields.text("start_date_utc"))
    hand.zone = "UTC" if hand.time else ""
    hand.fast_fold = "fast" in flags
    hand.bomb_pot = "bombpot" in flags
    hand.conventions = replace(
        hand.conventions, early_folds=hand.fast_fold, anonymous="anonymous" in flags
    )
    if fields.flag("tournament"):
        info = fields.get("tournament_info")
        hand.tournament = info.text("tournament_number") if isinstance(info, Fields) else ""
    else:
        hand.currency = SIGN_OF.get(fields.text("currency").upper(), "")


def _time(text: str) -> str:
    try:
        moment = datetime.fromisoformat(text)
        moment = moment.astimezone(UTC) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        return ""
    return moment.replace(tzinfo=None).isoformat(" ", "seconds")


def _read_stakes(hand: Hand, fields: Fields) -> None:
    limit = fields.get("bet_limit")
    if not isinstance(limit, Fields):
        raise fields.wrong("bet_limit", "an object with a `bet_type`")
    if (kind := word(limit.text("bet_type"))) not in _LIMITS:
        raise limit.wrong("bet_type", "NL, PL or FL")
    hand.limit = _LIMITS[kind]
    hand.stakes = Stakes(
        small_blind=fields.amount("small_blind_amount"),
        big_blind=fields.amount("big_blind_amount") or None,
        ante=fields.amount("ante_amount") or None,
        cap=limit.amount("bet_cap") or None,
    )
    if not hand.stakes.small_blind and not hand.stakes.big_blind:
        hand.stakes = replace(hand.stakes, small_blind=None)


def _seat_players(hand: Hand, fields: Fields) -> Names:
    players = fields.tables("players", needed=True)
    if len(players) > _MOST_LISTED:
        raise Unreadable(fields.line_of("players"), f"`players` lists {len(players)} players")
    ids = [player.text("id") for player in players]
    given = distinct_names((each.text("name") for each in players), (f"id {each}" for each in ids))
    names = Names()
    for player, id_, name in zip(players, ids, given, strict=True):
        if not id_ or id_ in names:
            raise player.wrong("id", "a number that no other player has")
        if (number := player.whole("seat")) is None:
            raise player.wrong("seat", "a whole number")
        names[id_] = name
        stack, away = player.needed_amount("starting_stack"), player.flag("is_sitting_out")
        bounty = player.amount("player_bounty") or None
        hand.seats.append(Seat(player.line_of("starting_stack"), name, number, stack, away, bounty))
        if player.get("cards"):
            deal(hand, player, name)
    hand.button, hand.button_line = fields.whole("dealer_seat"), fields.line_of("dealer_seat")
    hand.hero = names.get(fields.text("hero_player_id"))
    return names


def _omaha_hole_cards(hand: Hand) -> int:
    """The format has one name for Omaha with four, five or six cards, so the cards must tell."""
    held = {
        event.player: len(event.cards)
        for event in reversed(hand.events)
        if isinstance(event, Deal | Show | Muck) and 4 <= len(event.cards) <= 6
    }
    return max((4, 5, 6), key=list(held.values()).count)
