import pytest

from tests.replays import TABLES, awkward_hands
from tests.support import run


def rows(*arguments):
    result = run("list", *arguments)
    assert result.exit_code == 0
    return [line.split() for line in result.stdout.splitlines()[1:] if not line.endswith(":")]


def test_a_row_gives_the_heros_cards_and_result():
    (row,) = rows(TABLES / "heads-up.txt")
    assert " ".join(row) == "700100 2024-05-17 21:04 NL $1/$2 AhJh +$140 $282 clean"


def test_a_named_player_takes_the_heros_place():
    assert [row[5:7] for row in rows(TABLES, "--player", "ivo")] == [
        *(["8s8d", "-$141"], ["QsQhJcJs", "+$3"], ["JsTs", "+4925"])
    ]


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        (["--all-in"], {"700200", "700300", "700400", "700500"}),
        (["--min-pot", "282"], {"700100", "700200", "700300"}),
        (["--min-pot", "$200.50", "--max-pot", "282"], {"700100", "700400"}),
        (["--min-pot", "200bb"], {"700300", "700400"}),
        (["--max-pot", "100 BB", "--player", "Nadia"], {"700200", "700500"}),
        (["--verdict", "faulty"], set()),
    ],
)
def test_filters(options, ids):
    assert {row[0] for row in rows(TABLES, *options)} == ids


def test_a_faulty_hand_is_found_by_verdict_or_rule(tmp_path):
    path = awkward_hands(tmp_path)
    for options in (["--verdict", "faulty"], ["--rule", "wrong-call-amount"]):
        (row,) = rows(path, *options)
        assert (row[0], *row[-2:]) == ("700100", "faulty", "(wrong-call-amount)")
    assert "Listed 0 of 2 hands" in run("list", path, "--rule", "odd-chip").stderr


@pytest.mark.parametrize("options", [["--min-pot", "lots"], ["--rule", "odd-chips"]])
def test_a_filter_that_means_nothing_is_refused(options):
    result = run("list", TABLES, *options)
    assert result.exit_code == 2 and options[1] in result.stderr
