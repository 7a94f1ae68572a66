"""Find the account of a hand that has the fewest errors, so that one cause gives one finding.

A wrong amount was either really played, or misprinted in a record that is otherwise right. And a
header or a line may mean something other than it says. Replaying the hand each way shows which.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from hhparse.audit.reconcile import reconcile
from hhparse.audit.repairs import repairs
from hhparse.audit.rounding import allow_for_rounding
from hhparse.engine.doubted import Correction
from hhparse.model.conventions import Doubt, weighed
from hhparse.model.events import Event, Forced, Post, Raise, Wager
from hhparse.model.findings import Finding, Rule, Severity, Verdict
from hhparse.model.game import Limit, Stakes, short_deck
from hhparse.model.hand import Hand
from hhparse.model.house import House
from hhparse.model.report import Report

_MOST_MISPRINTS = 3
_MOST_CORRECTIONS_TRIED = 4
_BLINDS = Forced.SMALL_BLIND, Forced.BIG_BLIND


@dataclass(frozen=True, slots=True)
class _Reading:
    """Another way to take the record."""

    hand: Hand
    finding: Finding | None = None
    """What is wrong with the record, if this is the way."""
    doubt: Doubt | None = None


def best_reading(hand: Hand, house: House) -> Report:
    """Where another reading leaves no error, the report holds the hand as it was really played."""
    best = _with_misprints_corrected(hand, house, _MOST_MISPRINTS)
    if not best.findings or _misfit(best) == (0, False) or hand.conventions.live:
        return best
    as_recorded, held = best, house.doubts_about(hand.conventions)
    for reading in _other_readings(hand, best.errors(), held):
        report = _with_misprints_corrected(reading.hand, house, _MOST_MISPRINTS)
        if reading.finding:
            report.findings.append(weighed(reading.finding, reading.doubt, held))
        if _misfit(report) < _misfit(best):
            best = report
    if len(best.errors()) > 1:
        best = _with_one_line_repaired(as_recorded, house) or best
    if best.errors():
        best.hand = hand
        allow_for_rounding(best, house)
    return best


def _misfit(report: Report) -> tuple[int, bool]:
    """How many errors it has, and whether it stops short."""
    return len(report.errors()), report.verdict is not Verdict.CLEAN


def _with_misprints_corrected(hand: Hand, house: House, most: int) -> Report:
    best, corrections = reconcile(hand, house)
    if not corrections or not most or hand.conventions.live:
        return best
    as_recorded = best.errors()
    for correction in corrections[:_MOST_CORRECTIONS_TRIED]:
        if len(best.errors()) <= 1:
            break
        report = _with_misprints_corrected(_corrected(hand, correction), house, most - 1)
        since = hand.when(correction.event.line) if correction.event else -1
        later = (error for error in as_recorded if hand.when(error.line) >= since)
        cause = next((error for error in later if error not in report.findings), None)
        if cause and len(report.errors()) + 1 < len(best.errors()):
            report.findings.append(cause)
            report.hand, best = hand, report
    return best


def _with_one_line_repaired(as_recorded: Report, house: House) -> Report | None:
    hand = as_recorded.hand
    first = min(as_recorded.errors(), key=lambda error: hand.when(error.line))
    for events, condition in repairs(hand, first, as_recorded.outcomes):
        report, _ = reconcile(replace(hand, events=events), house)
        if report.verdict is Verdict.CLEAN and not report.errors():
            why = f"The rest of the record is right {condition}."
            report.findings.append(replace(first, details=(*first.details, why)))
            return report
    return None


def _corrected(hand: Hand, correction: Correction) -> Hand:
    if correction.stakes:
        return replace(hand, stakes=correction.stakes)
    if correction.event is None:
        return replace(hand, events=[correction.correct, *hand.events])
    events = [correction.correct if each is correction.event else each for each in hand.events]
    return replace(hand, events=events)


def _other_readings(
    hand: Hand, errors: list[Finding], held: frozenset[Doubt]
) -> Iterator[_Reading]:
    if hand.conventions.counts_chips_out:
        # Other software writes PokerKit's format, and may have counted from the full blind.
        conventions = replace(hand.conventions, counts_chips_out=False)
        yield _Reading(replace(hand, conventions=conventions))
    yield from _at_another_level(hand, errors)
    yield from _with_a_rounder_big_bet(hand, errors)
    yield from _with_blinds_first(hand)
    if errors and hand.game.short_deck and Doubt.OWN_SHORT_DECK in held:
        game = short_deck(not hand.game.trips_beat_straight)
        yield _Reading(replace(hand, game=game), errors[0], Doubt.OWN_SHORT_DECK)


def _at_another_level(hand: Hand, errors: list[Finding]) -> Iterator[_Reading]:
    """The forced bets agree with one another, but not with a tournament's header."""
    first = next((error for error in errors if error.rule == Rule.WRONG_FORCED_BET), None)
    if hand.tournament is None or first is None:
        return
    stated, posted = hand.stakes, _stakes_posted(hand)
    if posted is None or not (stated.big_blind and posted.big_blind):
        return
    money, blinds = hand.money, (stated.big_blind, posted.big_blind)
    if min(blinds) < max(blinds) <= 2 * min(blinds):
        said, paid = f"a big blind of {money(stated.big_blind)}", money(posted.big_blind)
    elif min(blinds) == max(blinds) and stated.ante and posted.ante != stated.ante:
        said, paid = f"an ante of {money(stated.ante)}", money(posted.ante or 0)
        posted = replace(stated, ante=posted.ante)
    else:
        return
    message = f"the header gives {said}, but the hand is played with {paid}"
    finding = replace(first, message=message, details=())
    yield _Reading(replace(hand, stakes=posted), finding, Doubt.OTHER_LEVEL)


def _stakes_posted(hand: Hand) -> Stakes | None:
    """None if the forced bets make no level."""
    stacks = {seat.player: seat.stack for seat in hand.seats}
    paid: dict[Forced, set[int]] = {kind: set() for kind in (*_BLINDS, Forced.ANTE)}
    for post in hand.events:
        if type(post) is Post and post.amount and post.player in stacks:
            stacks[post.player] -= post.amount
            if post.kind in paid and stacks[post.player] > 0:
                paid[post.kind].add(post.amount)
    if any(len(amounts) > 1 for amounts in paid.values()):
        return None
    small, big, ante = (min(amounts, default=None) for amounts in paid.values())
    big = big or (2 * small if small else hand.stakes.big_blind)
    same_small, same_big = small == hand.stakes.small_blind, big == hand.stakes.big_blind
    if small and big and (same_small != same_big or not 2 * big <= 5 * small <= 3 * big):
        return None
    return Stakes(small, big, ante if hand.stakes.ante else None)


def _with_a_rounder_big_bet(hand: Hand, errors: list[Finding]) -> Iterator[_Reading]:
    """Blinds of 0.06/0.12 may go with bets of 0.12 and 0.25, and 1/2 with bets of 2 and 5."""
    stakes = hand.stakes
    first = next((error for error in errors if error.rule == Rule.WRONG_LIMIT_SIZE), None)
    if first and hand.limit is Limit.FIXED and stakes.big_bet is None:
        double, bet = first.expected_amount or 0, first.found_amount or 0
        if double < bet <= double * 5 // 4:
            played = replace(hand, stakes=replace(stakes, big_bet=bet))
            yield _Reading(played, replace(first, details=()), Doubt.UNSTATED_BIG_BET)


def _with_blinds_first(hand: Hand) -> Iterator[_Reading]:
    """A bet or raise is logged before the blinds."""
    events = hand.events
    blinds = [event for event in events if type(event) is Post and event.kind in _BLINDS]
    early = next((event for event in events if isinstance(event, Wager)), None)
    if not (blinds and early) or events.index(early) > (last := events.index(blinds[-1])):
        return
    message = f"{early.player} {type(early).__name__.lower()}s before the blinds are posted"
    finding = Finding(Rule.OUT_OF_TURN, Severity.ERROR, early.line, message, early.player)
    others = [event for event in events if event is not early]
    for place in range(last, min(last + len(hand.seats) + 1, len(events))):
        moved = [*others[:place], early, *others[place:]]
        yield _Reading(replace(hand, events=moved), finding)
    if type(early) is Raise and early.to:
        posted = [_as_missed_blinds(hand, early, event) for event in events]
        yield _Reading(replace(hand, events=posted), finding, Doubt.POST_AS_RAISE)


def _as_missed_blinds(hand: Hand, early: Raise, event: Event) -> Event:
    """Winamax then also puts the returning player's name on the small blind."""
    if event is early:
        return Post(early.line, early.player, Forced.MISSED_BLINDS, early.to)
    if type(event) is Post and (event.player, event.kind) == (early.player, Forced.SMALL_BLIND):
        playing = {each.player for each in hand.events}
        seats = [seat for seat in hand.seats if seat.player in playing]
        due = min(seats, key=lambda seat: (seat.number <= (hand.button or 0), seat.number))
        return replace(event, player=due.player)
    return event
