from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.fuzz.harness import damaged, exercise, seeds

FOUND = sorted(Path(__file__).with_name("found").glob("*"))


@pytest.fixture(autouse=True)
def crashes_are_raised(monkeypatch):
    monkeypatch.setenv("HHPARSE_TRACEBACK", "1")


@settings(max_examples=400)
@given(st.integers(0, 2**32))
def test_a_damaged_sample_never_crashes(number):
    chance = Random(number)
    name, text = chance.choice(seeds())
    exercise(name, damaged(text, chance).encode("utf-8"))


@settings(max_examples=150)
@given(st.integers(0, 2**32), st.binary(max_size=200) | st.text(max_size=80).map(str.encode))
def test_any_bytes_within_a_sample_never_crash(number, noise):
    chance = Random(number)
    name, text = chance.choice(seeds())
    at = chance.choice((0, chance.randrange(len(text))))
    exercise(name, text[:at].encode() + noise + text[at:].encode())


@pytest.mark.parametrize("path", FOUND, ids=lambda path: path.name)
def test_what_the_fuzzer_once_found_stays_mended(path):
    exercise(path.name, path.read_bytes())
