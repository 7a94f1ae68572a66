from tests.mutation import clean_chunks, digit_in_front, last_digit_up, mutate_amounts
from tests.support import CORPUS, audit_paths, needs_shared

pytestmark = needs_shared
FOLDER = CORPUS / "pokernow"


def test_every_hand_is_clean_with_no_finding():
    reports = audit_paths(FOLDER)
    headers = sum(log.read_bytes().count(b"-- starting hand #") for log in FOLDER.rglob("*.csv"))
    assert len(reports) == headers == 1910
    assert [r.hand.line for r in reports if r.verdict != "clean" or r.findings] == []


def test_a_changed_amount_is_noticed():
    sample = clean_chunks(FOLDER / "cash-2024", FOLDER / "antes-2025", most=40)
    assert mutate_amounts(sample, digit_in_front).caught >= 0.99
    # Nothing else in the log vouches for the size of a bet that was raised.
    missed = mutate_amounts(sample, last_digit_up).missed
    assert [line for line in missed if " bets " not in line and " raises to " not in line] == []
