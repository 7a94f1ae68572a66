from itertools import islice

import pytest

from hhparse.convert.conversion import TARGETS, convert_hand
from hhparse.formats.reading import hands_in
from hhparse.model.findings import Verdict
from tests.convert.reference import assert_pokerkit_agrees, assert_same_results
from tests.support import CORPUS, needs_shared

pytestmark = needs_shared


@pytest.mark.parametrize(
    "folder", sorted(CORPUS.glob("*/*")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_real_hands_keep_their_results_in_every_target(folder):
    for hand in islice(hands_in([str(folder)]), 0, 40, 5):
        for to in TARGETS:
            conversion = convert_hand(hand, to)
            if conversion.text:
                assert_same_results(conversion)
                if to == "phh":
                    assert_pokerkit_agrees(conversion)
            elif conversion.report.verdict is Verdict.CLEAN:
                assert "cannot express" in conversion.reason or "--house" in conversion.reason
