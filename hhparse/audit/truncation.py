"""A file may stop inside its last line, so that line gets no error that more text could put right.

A line ending after it proves nothing: an editor may have added one, or a client that crashed
there may have gone on with the next hand.
"""

import re
from dataclasses import replace

from hhparse.audit.rake import MOST_PLAUSIBLE_PERCENT
from hhparse.audit.readings import best_reading
from hhparse.audit.unread import could_hold_money_or_cards
from hhparse.formats.values import read_amount
from hhparse.model.claims import Claim, HandValue, Result, Totals
from hhparse.model.events import Board, Deal, Event, Forced, Post, Raise, Show, Wager
from hhparse.model.findings import Finding, Rule, Severity, Verdict
from hhparse.model.hand import Hand
from hhparse.model.house import House
from hhparse.model.money import MAX_DIGITS, UNIT, decimal_text
from hhparse.model.report import Report

_LAST_FIGURE = re.compile(r"[0-9](?:[0-9.,]| (?=[0-9]))*$")
_LONGEST_FIGURE = 60
_CARDS_IN_A_LOW = 5
_BELOW_A_MINIMUM = Rule.BET_TOO_SMALL, Rule.RAISE_TOO_SMALL
_ABOUT_CARDS = Rule.WRONG_CARD_COUNT, Rule.CARDS_CHANGED, Rule.DUPLICATE_CARD, Rule.WRONG_DRAW
_ABOUT_TOTALS = Rule.WRONG_POT_TOTAL, Rule.WRONG_SIDE_POT, Rule.WRONG_RAKE, Rule.WRONG_PAYOUT


def allow_for_truncation(report: Report, house: House) -> Report:
    """The report without the last line, if that line may be only the start of one."""
    hand, last = report.hand, report.hand.last_line
    if hand.conventions.live or hand.banked or last == hand.line:
        return report
    unread = next((finding for finding in hand.unread if finding.line == last), None)
    if unread:
        if not (hand.torn or (not hand.ended and hand.unread == [unread])):
            return report
    elif not any(_more_text_could_correct(report, error) for error in report.errors()):
        return report

    without = best_reading(_without_last_line(hand), house)
    if not unread:
        gone = [error for error in report.errors() if error not in without.findings]
        if not gone or len(without.errors()) >= len(report.errors()):
            return report
    if without.verdict is Verdict.CLEAN:
        if unread and not could_hold_money_or_cards(hand, unread):
            return report
        without.verdict = Verdict.INCOMPLETE
        message = "the record stops in the middle of this line"
        without.findings.append(Finding(Rule.CUT_SHORT, Severity.WARNING, last, message))
    if unread and not hand.torn:
        # The line was ended, so it may also be whole, in wording that we do not know.
        without.findings.append(unread)
    return without


def _without_last_line(hand: Hand) -> Hand:
    """A player's summary lines count only together. A line that may pay leaves the hand open."""
    last, conventions = hand.last_line, hand.conventions
    summed_up = {c.player for c in hand.claims if type(c) is Result and c.line == last}
    may_pay = not conventions.has_closing_line or (conventions.pays_in_summary and summed_up)
    return replace(
        hand,
        events=[event for event in hand.events if event.line < last],
        claims=[
            claim
            for claim in hand.claims
            if claim.line < last and not (type(claim) is Result and claim.player in summed_up)
        ],
        unread=[finding for finding in hand.unread if finding.line < last],
        ended=hand.ended and hand.ended_at < last and not may_pay,
    )


def _more_text_could_correct(report: Report, error: Finding) -> bool:
    hand = report.hand
    events = [event for event in hand.events[-1:] if event.line == hand.last_line]
    claims = [claim for claim in hand.claims if claim.line == hand.last_line]
    return bool(events or claims) and (
        any(_event_may_go_on(hand, event, error) for event in events)
        or any(_claim_may_go_on(report, claim, error) for claim in claims)
        or _more_digits_could_correct(report, error)
    )


def _event_may_go_on(hand: Hand, event: Event, error: Finding) -> bool:
    on_its_line, ends_in_digit = error.line == event.line, hand.source[-1][-1:].isdigit()
    if isinstance(event, Board | Deal):
        return on_its_line and error.rule in _ABOUT_CARDS and _lacks_a_bracket(hand, event)
    if isinstance(event, Post):
        # With no stakes in the header, the other blinds are judged by this one.
        return ends_in_digit and event.kind is Forced.BIG_BLIND and not hand.stakes.big_blind
    if not (isinstance(event, Wager) and on_its_line and ends_in_digit):
        return False
    # In "raises 5 to 15", the first figure vouches for the second; "raises 5" may go on "to".
    if event.by is not None:
        return event.to is not None and event.to < event.by
    may_be_first = isinstance(event, Raise) and event.amount is None
    return _is_short(error) and (may_be_first or error.rule in _BELOW_A_MINIMUM)


def _claim_may_go_on(report: Report, claim: Claim, error: Finding) -> bool:
    hand = report.hand
    open_ended = hand.conventions.open_ended
    if isinstance(claim, Totals):
        lacks_deductions = open_ended or claim.rake is None
        return lacks_deductions and error.rule in _ABOUT_TOTALS and not _is_over(error)
    if isinstance(claim, HandValue):
        end, low = hand.source[-1][-1:], claim.description.low if claim.description else ()
        in_a_name = (hand.torn or open_ended) and end.isalpha()
        in_a_low = 0 < len(low) < _CARDS_IN_A_LOW and end.isalnum()
        is_misdescribed = (error.rule, error.line) == (Rule.WRONG_HAND_DESCRIPTION, claim.line)
        return is_misdescribed and (in_a_name or in_a_low)
    if isinstance(claim, Result) and (claim.won is not None or claim.lost):
        # The line may go on to the player's other board or half.
        is_own = error.rule == Rule.WRONG_PAYOUT and error.player == claim.player
        wins_in_parts = len(report.prizes) > len(report.pots)
        on_summary = any(type(c) is Result and c.line == error.line for c in hand.claims)
        return is_own and wins_in_parts and on_summary and _is_short(error)
    return False


def _is_short(error: Finding) -> bool:
    return _shortfall(error) > 0


def _is_over(error: Finding) -> bool:
    return _shortfall(error) < 0


def _shortfall(error: Finding) -> int:
    """How much more the printed figure should be. A loss is printed without its sign."""
    expected, found = error.expected_amount or 0, error.found_amount or 0
    return found - expected if expected < 0 else expected - found


def _lacks_a_bracket(hand: Hand, dealt: Board | Deal) -> bool:
    """Of `[Kd 8c 3h] [2s]`, or stud's `[Kd 8c] [2s]`, the first alone reads as the new cards."""
    if hand.game.is_stud and len(_cards(dealt)) < hand.game.hand_sizes[0] and not dealt.earlier:
        return True
    before = [e for e in hand.events[:-1] if isinstance(e, Board | Deal) and type(e) is type(dealt)]
    seen = {card for event in before for card in _cards(event)}
    seen.update(*(e.cards for e in hand.events if type(e) is Show and e.player == dealt.player))
    return not dealt.earlier and set(_cards(dealt)) <= seen


def _cards(dealt: Board | Deal) -> tuple[str, ...]:
    return dealt.cards + dealt.up if isinstance(dealt, Deal) else dealt.cards


def _more_digits_could_correct(report: Report, error: Finding) -> bool:
    """Whether the figure that ends the line is the start of one that makes up the shortfall."""
    hand = report.hand
    figure = _LAST_FIGURE.search(hand.source[-1][-_LONGEST_FIGURE:].rstrip())
    if not (figure and _is_short(error)):
        return False
    try:
        printed = read_amount(figure[0])
    except ValueError:
        return False
    whole = printed + _shortfall(error)
    wholes = [whole, *_other_limit_bets(report, error, printed)]
    if any(_digits(decimal_text(each)).startswith(_digits(figure[0])) for each in wholes):
        return True
    # Where no rake is printed, any amount a plausible rake short of the pot would do.
    if error.rule != Rule.WRONG_PAYOUT or hand.conventions.prints_rake or not figure[0].isdigit():
        return False
    least = whole - whole * MOST_PLAUSIBLE_PERCENT // 100
    return any(
        printed * 10**more <= whole and least < (printed + UNIT) * 10**more
        for more in range(MAX_DIGITS)
    )


def _other_limit_bets(report: Report, error: Finding, printed: int) -> list[int]:
    """Beside the limit itself, a bet may be an all-in for less, or stud's optional big bet."""
    if error.rule != Rule.WRONG_LIMIT_SIZE:
        return []
    stack = next(seat.stack for seat in report.hand.seats if seat.player == error.player)
    left = stack - report.put_in.get(error.player or "", 0)
    big_bet = [2 * (printed + _shortfall(error))] if report.hand.game.is_stud else []
    return [printed + left, *big_bet] if left < _shortfall(error) else big_bet


def _digits(figure: str) -> str:
    return "".join(filter(str.isdigit, figure))
