import pytest

from tests.corpus.room_figures import least_caught, verdicts_and_faults
from tests.support import CORPUS, needs_shared

pytestmark = needs_shared
ROOM = CORPUS / "wpn"


@pytest.mark.parametrize(
    ("folder", "verdicts"),
    [
        ("cash-2023", {"clean": 140}),
        ("sng-2021", {"clean": 5}),
        ("oddities", {"clean": 5, "unsupported": 20}),  # the old format
    ],
)
def test_real_hands(folder, verdicts):
    assert verdicts_and_faults(ROOM / folder) == (verdicts, {})


def test_a_changed_amount_is_noticed():
    assert least_caught(ROOM / "cash-2023", ROOM / "sng-2021") >= 0.99
