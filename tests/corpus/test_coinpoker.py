import pytest

from tests.corpus.room_figures import least_caught, verdicts_and_faults
from tests.support import CORPUS, needs_shared

pytestmark = needs_shared
ROOM = CORPUS / "coinpoker"


@pytest.mark.parametrize(
    ("folder", "verdicts"),
    [
        ("cash-2026", {"clean": 60}),
        ("mixed-2026", {"clean": 2505}),
    ],
)
def test_real_hands(folder, verdicts):
    assert verdicts_and_faults(ROOM / folder) == (verdicts, {})


def test_a_changed_amount_is_noticed():
    assert least_caught(ROOM / "cash-2026") >= 0.99
