import pytest

from tests.corpus.room_figures import least_caught, verdicts_and_faults
from tests.support import CORPUS, needs_shared

pytestmark = needs_shared
ROOM = CORPUS / "ggpoker"


@pytest.mark.parametrize(
    ("folder", "verdicts"),
    [
        ("cash-2024", {"clean": 850}),
        ("omaha-2022", {"clean": 1627}),
        ("rush-2025", {"clean": 4165}),
        ("spins-2025", {"clean": 151}),
        ("oddities", {"clean": 200}),
    ],
)
def test_real_hands(folder, verdicts):
    assert verdicts_and_faults(ROOM / folder) == (verdicts, {})


def test_a_changed_amount_is_noticed():
    assert least_caught(ROOM / "cash-2024", ROOM / "oddities") >= 0.99
