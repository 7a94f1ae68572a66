from itertools import islice

from hhparse.formats.reading import hands_in
from hhparse.render.replay_record import replay_record
from hhparse.render.webpage.data import hand_data
from hhparse.replay import View, replay_hand
from tests.replays import check_accounts
from tests.support import CORPUS, needs_shared


@needs_shared
def test_the_first_hands_of_every_folder_replay_to_the_audits_result():
    replayed = 0
    for folder in sorted(path for path in CORPUS.glob("*/*") if path.is_dir()):
        for hand in islice(hands_in([str(folder)]), 8):
            # With cards hidden, few hands need the equity that would take most of the time.
            replay = replay_hand(hand, view=View(hide=True))
            check_accounts(replay)
            assert replay_record(replay)["verdict"] == hand_data(replay)["verdict"]
            replayed += 1
    assert replayed > 200
