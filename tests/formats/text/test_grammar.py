"""The patterns derived from each grammar read exactly what Lark reads."""

import random

from hhparse.formats.reading import hands_in
from hhparse.formats.text import reference
from hhparse.formats.text.grammar import MASKS, grammar_named
from hhparse.formats.text.phrasebook import Phrasebook
from hhparse.formats.text.reader import _READERS
from tests.support import CORPUS, SAMPLES, needs_shared


def lines_parsed_in(monkeypatch, *paths):
    """One line of each shape that reading these files hands to a grammar."""
    shapes = {}
    phrase = Phrasebook.read

    def recording(book, key):
        line = key.strip()
        if parsed := book.grammar.parse(book.start, line):
            shapes.setdefault(
                (book.grammar.name, book.start, parsed[0], *(n for n, _ in parsed[1])), line
            )
        return phrase(book, key)

    with monkeypatch.context() as patch:
        patch.setattr(Phrasebook, "read", recording)
        _READERS.clear()
        list(hands_in(map(str, paths)))
        _READERS.clear()
    return [(shape[0], shape[1], line) for shape, line in shapes.items()]


def mutated(line, chance):
    at = chance.randrange(len(line))
    insert = chance.choice(["", "", " ", "1", "x", "(", line[at] * 2])
    return line[:at] + insert + line[at + 1 :]


def disagreements(lines):
    return [
        (name, line, ours, theirs)
        for name, start, line in lines
        if (ours := grammar_named(name).parse(start, line))
        != (theirs := reference.parse(name, start, line))
    ]


def test_on_the_samples_and_mutations_of_them(monkeypatch):
    lines = lines_parsed_in(monkeypatch, SAMPLES / "rooms")
    chance = random.Random(1)
    changed = [
        (name, start, mutated(line, chance)) for name, start, line in lines for _ in range(2)
    ]
    assert len({name for name, _, _ in lines}) >= 9
    assert disagreements(lines + changed) == []


def test_the_smaller_parser_explains_a_players_line_as_the_whole_one_does(monkeypatch):
    chance = random.Random(2)
    lines = [
        (name, start, line[0] + mutated(line[1:], chance))
        for name, start, line in lines_parsed_in(monkeypatch, SAMPLES / "rooms")
        if line[0] in MASKS
    ]
    smaller = [reference.diagnose.__wrapped__(*line) for line in lines]
    parser = reference._parser
    monkeypatch.setattr(reference, "_parser", lambda *arguments: parser(*arguments[:3], ""))
    assert len(lines) > 100
    assert [reference.diagnose.__wrapped__(*line) for line in lines] == smaller


@needs_shared
def test_on_every_shape_of_line_in_the_corpus(monkeypatch):
    rooms = [
        path
        for path in CORPUS.iterdir()
        if path.is_dir() and path.name not in ("ohh", "phh", "ipoker")
    ]
    lines = lines_parsed_in(monkeypatch, *rooms)
    assert len(lines) > 500
    assert disagreements(lines) == []
