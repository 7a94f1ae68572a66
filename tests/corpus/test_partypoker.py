from tests.corpus.room_figures import least_caught, verdicts_and_faults
from tests.mutation import clean_chunks, digit_in_front, mutate_amounts
from tests.support import CORPUS, needs_shared

pytestmark = needs_shared
ROOM = CORPUS / "partypoker"

FAULTS = {
    # A name was made anonymous in the seat list but not in the play.
    "NLHE-1-EUR-STT-201211.tourno.missing.txt": "bad-seating",
    "PLO-2max-USD-0.50-1.00-201601.unknown.preamble.txt": "bad-seating",
    "PLO8-6max-USD-1.00-2.00-201601.preamble.fatal.txt": "bad-seating",
    # Three folds are logged in reverse order.
    "LHE-Freeroll-MTT-201207.txt": "out-of-turn",
    # Millions of chips are printed rounded, and no longer add up.
    "NLHE-MTT-USD-100-9-202104.anon.txt": "wrong-side-pot",
    "NLHE-MTT-USD-50-5-202104.anon.txt": "false-all-in",
    "NLHE-MTT-USD-50-5-202104.bad.math.txt": "false-all-in",
}


def test_real_hands():
    # One hand was never dealt, because a player left.
    assert verdicts_and_faults(ROOM / "cash-2009") == ({"clean": 999, "incomplete": 1}, {})
    assert verdicts_and_faults(ROOM / "cash-2012") == ({"clean": 20}, {})


def test_oddities():
    verdicts, faults = verdicts_and_faults(ROOM / "oddities")
    assert verdicts == {"clean": 82, "faulty": 7, "unsupported": 1}  # Double Hold'em
    assert {file: rule for (file, _), rule in faults.items()} == FAULTS


def test_a_digit_in_front_of_an_amount_is_noticed():
    sample = clean_chunks(ROOM / "cash-2009", most=25)
    assert mutate_amounts(sample, digit_in_front).caught >= 0.99


def test_one_cent_is_noticed_where_the_rake_is_printed():
    assert least_caught(*(ROOM / "oddities").glob("PLO-6max-USD-0.10-0.25-2026*")) >= 0.99
