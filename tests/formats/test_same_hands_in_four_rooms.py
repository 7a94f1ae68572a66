"""The samples of these rooms end on the same two tournament hands, each in its own wording."""

import pytest

from hhparse.model.findings import Verdict
from tests.formats.sample_hands import Sample, clean_net, pots
from tests.support import audit_all

pytestmark = pytest.mark.parametrize("room", ["ggpoker", "winamax", "wpn", "coinpoker"])


def test_the_sample_is_clean(room):
    sample = Sample(room)
    found = [(report.hand.site, report.findings) for report in audit_all(sample.text)]
    assert found == [(room, [])] * len(sample.hands)


def test_a_walk(room):
    assert clean_net(Sample(room).audit(1005)) == {"Ann": "-25", "Bob": "25", "Cy": "0", "Dee": "0"}


def test_antes_that_start_mid_file(room):
    sample = Sample(room)
    before, after = audit_all(sample.hand(1005) + "\n" + sample.hand(1006))
    assert (clean_net(before)["Dee"], clean_net(after)["Dee"]) == ("0", "-10")
    assert after.hand.tournament == "4242"


def test_three_tied_winners_of_two_pots(room):
    report = Sample(room).audit(1006)
    even, odd = ("3.33", "3.34") if room == "coinpoker" else ("3", "4")
    assert pots(report) == ["940", "600"]
    assert clean_net(report) == {"Ann": even, "Bob": odd, "Cy": even, "Dee": "-10"}


@pytest.mark.parametrize(
    "name", ["sevenfolds", "Big T (host)", "Seat 3", "50", "Zoé collected", "Bob Jr"]
)
def test_an_awkward_name(room, name):
    assert clean_net(Sample(room).audit(1006, ("Dee", name)))[name] == "-10"


def test_a_log_saved_mid_hand_is_never_faulty(room):
    assert Sample(room).verdicts_when_cut() == {Verdict.INCOMPLETE, Verdict.CLEAN}


def test_a_log_torn_before_the_turn_card(room):
    text = Sample(room).hand(1006)
    (report,) = audit_all(text[: text.index("]", text.index("TURN")) + 1])
    assert report.verdict is Verdict.INCOMPLETE
