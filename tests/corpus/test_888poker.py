from hhparse.formats.reading import read_chunk
from hhparse.model.events import Bet, Raise, Wager
from tests.corpus.room_figures import verdicts_and_faults
from tests.mutation import clean_chunks, digit_in_front, mutate_amounts
from tests.support import CORPUS, audit_paths, errors, needs_shared

pytestmark = needs_shared
ROOM = CORPUS / "888"


def test_cash_hands():
    assert verdicts_and_faults(ROOM / "cash-2020") == ({"clean": 2073}, {})


def test_snap_hands():
    assert verdicts_and_faults(ROOM / "snap-2020") == ({"clean": 620}, {})


def test_oddities():
    reports = audit_paths(ROOM / "oddities")
    rest = {
        (report.hand.hand_id, report.verdict.value, *errors(report))
        for report in reports
        if report.verdict.value != "clean" or report.hand.unread
    }
    assert len(reports) == 259
    assert rest == {
        ("315882986", "unreadable"),  # every name is blank
        ("424764397", "incomplete"),  # nobody is paid
        ("489318468", "faulty", "wrong-payout"),  # 500 chips of the side pot go to nobody
    }


def test_a_digit_in_front_of_an_amount_is_noticed_unless_the_bet_went_uncalled():
    # No line returns an uncalled bet, so a larger one is just another legal hand.
    def last_bet_was_called(chunk):
        wagers = [event for event in read_chunk(chunk)[0].events if isinstance(event, Wager)]
        return not wagers or type(wagers[-1]) not in (Bet, Raise)

    sample = filter(last_bet_was_called, clean_chunks(ROOM / "snap-2020", most=100))
    assert mutate_amounts(sample, digit_in_front).caught >= 0.99
