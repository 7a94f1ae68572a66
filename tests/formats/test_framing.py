import json
import re
from dataclasses import replace
from io import BytesIO

import pytest

from hhparse.formats import catalogue, decoding, framing, limits
from hhparse.formats.catalogue import document_named, rooms
from hhparse.formats.reading import OWN_FAULT, hands_in_text
from hhparse.formats.text.grammar import GrammarError
from hhparse.formats.text.reader import RoomReader
from hhparse.formats.text.room import Room
from tests.support import SAMPLES, audit_all, run
from tests.table_log import TableLog

HANDS = TableLog().play(3).hands
TEXT = "".join(HANDS)
RESAVED = {
    "no blank lines": re.sub("\n+", "\n", TEXT),
    "doubled lines": TEXT.replace("\n", "\n\n"),
    "indented": "Title\n" + re.sub("(?m)^", "\t  ", TEXT),
    "trailing spaces": TEXT.replace("\n", "  \n"),
    "a mark before each hand": "".join(f"\ufeff{hand}" for hand in HANDS),
    "an e-mail": f"From: someone\nSubject: my hands\n\nHello,\n\n{TEXT}Regards\n",
    "no last line ending": TEXT.rstrip(),
}


def outcomes(text):
    return [(r.hand.hand_id, r.verdict, r.net, r.findings) for r in audit_all(text)]


def verdicts(text):
    return [report.verdict for report in audit_all(text)]


@pytest.mark.parametrize("block", [97, 1 << 18])
@pytest.mark.parametrize("how", RESAVED)
def test_layout_does_not_change_the_result(how, block, monkeypatch):
    expected = outcomes(TEXT)
    monkeypatch.setattr(decoding, "BLOCK_BYTES", block)
    assert outcomes(RESAVED[how]) == expected
    lines = RESAVED[how].split("\n")
    assert all("PokerStars" in lines[hand.line - 1] for hand in hands_in_text(RESAVED[how]))


def test_rooms_may_be_mixed_in_one_file():
    texts = [path.read_text("utf-8") for path in sorted((SAMPLES / "rooms").glob("*.txt"))]
    apart = [(r.hand.site, r.verdict) for text in texts for r in audit_all(text)]
    assert len({site for site, _ in apart}) > 5
    assert [(r.hand.site, r.verdict) for r in audit_all("".join(texts))] == apart


def test_the_hand_after_one_cut_short_is_still_read():
    cut = HANDS[0][: HANDS[0].index("Ann: raises")]
    assert verdicts(cut + HANDS[1]) == ["incomplete", "clean"]


@pytest.mark.parametrize(
    ("padding", "limit"),
    [
        ("Bob is connected\n" * (limits.HAND_LINES + 1), "5,000 lines"),
        ("Bob is connected\n" * 200_000, "1,000,000 characters"),
        ("x" * 3_000_000 + "\n", "1,000,000 characters"),
    ],
    ids=["many lines", "many characters", "one endless line"],
)
def test_a_hand_past_a_limit_is_refused_and_the_next_keeps_its_place(padding, limit):
    text = HANDS[0] + HANDS[1].replace("*** SUMMARY", padding + "*** SUMMARY") + HANDS[2]
    first, huge, last = hands_in_text(text)
    assert limit in huge.refusal.message
    assert (first.refusal, last.refusal) == (None, None)
    assert last.line == text.count("\n") - HANDS[2].count("\n") + 1


def test_hands_are_found_after_a_great_deal_of_other_text():
    (hand,) = hands_in_text("Dear diary\n" * 150_000 + HANDS[0])
    assert (hand.line, hand.refusal) == (150_001, None)


def test_a_document_that_never_ends_a_hand_is_refused_early():
    blocks = iter(['{"ohh": {"spec_version": "1.4", "notes": [\n', *["0" * 300_000 + ",\n"] * 1000])
    (chunk,) = framing.chunks("endless.ohh", blocks)
    assert "the rest of this file was not read" in chunk.context[1]
    assert len(list(blocks)) > 950


def test_a_json_file_on_one_long_line_loses_no_hand():
    text = run("convert", "-", "--to", "ohh", stdin=HANDS[0]).stdout
    hand = json.dumps(json.JSONDecoder().raw_decode(text)[0])
    count = 2 * limits.HAND_CHARACTERS // len(hand)
    blocks = decoding.text_blocks(BytesIO(f"[{', '.join([hand] * count)}]".encode()))
    assert [chunk.format for chunk in framing.chunks("all.json", blocks)] == ["ohh"] * count


@pytest.mark.parametrize(
    ("opening", "fault"),
    [
        (r"(Toy|Game) hand", "has a capturing group"),
        (r"Toy [hand", "is not a pattern"),
        (r"(?:Toy hand)?", "matches every line"),
    ],
)
def test_a_bad_opening_is_refused_by_its_rooms_name(opening, fault, monkeypatch):
    with_toy = {"toy": Room("toy", "pokerstars", opening), **rooms()}
    monkeypatch.setattr(catalogue, "rooms", lambda: with_toy)
    with pytest.raises(GrammarError, match=f"the opening of toy {fault}"):
        catalogue.openings.__wrapped__()


def crash(*_):
    raise KeyError("\x1b[2J")


def test_a_readers_crash_costs_one_hand(monkeypatch):
    read = RoomReader.read_first
    monkeypatch.setattr(
        RoomReader, "read_first", lambda s, c, *r: crash() if "#1002" in c.text else read(s, c, *r)
    )
    assert verdicts(TEXT) == ["clean", "unreadable", "clean"]
    message = list(hands_in_text(TEXT))[1].refusal.message
    assert message.startswith(OWN_FAULT)
    assert message.isprintable()


def test_a_splitters_crash_is_reported_as_our_own(monkeypatch):
    monkeypatch.setattr(framing, "documents", lambda: [replace(document_named("phh"), split=crash)])
    (hand,) = hands_in_text("variant = 'NT'\nantes = []\nactions = []\n", "one.phh")
    assert hand.refusal.message.startswith(OWN_FAULT)
