"""Hands that go through each step together get the results that they would get alone."""

import random
from dataclasses import replace

from hhparse.audit.verdict import audit_hand, audit_together, house_for
from hhparse.formats.chunk import Chunk
from hhparse.formats.reading import OWN_FAULT, chunks_in, read_chunk, read_chunks
from hhparse.formats.text.reader import RoomReader
from hhparse.model.findings import Verdict
from tests.support import SAMPLES
from tests.table_log import TableLog


def chunks_of_samples():
    """Runs of each format and a shuffle of them all, whole and cut short."""
    whole = [found for found in chunks_in([str(SAMPLES)]) if isinstance(found, Chunk)]
    cut = [replace(chunk, text=chunk.text[: len(chunk.text) // 2]) for chunk in whole]
    return whole + random.Random(1).sample(whole + cut, 2 * len(whole))


def result(report):
    return report.verdict, report.findings, report.owed, report.net, report.outcomes


def test_chunks_read_together_give_the_same_hands():
    chunks = chunks_of_samples()
    assert read_chunks(chunks) == [read_chunk(chunk) for chunk in chunks]


def test_hands_audited_together_get_the_same_reports():
    hands = [hand for chunk in chunks_of_samples() for hand in read_chunk(chunk)]
    together = audit_together([(hand, house_for(hand, None)) for hand in hands], ())
    assert {report.verdict for report in together} >= set(Verdict) - {Verdict.UNSUPPORTED}
    assert list(map(result, together)) == [result(audit_hand(hand)) for hand in hands]


def test_a_crash_in_reading_a_group_costs_one_hand(tmp_path, monkeypatch):
    read = RoomReader.read_first

    def flawed(reader, chunks, *rest):
        if any("#1002" in chunk.text for chunk in chunks):
            raise KeyError
        return read(reader, chunks, *rest)

    monkeypatch.setattr(RoomReader, "read_first", flawed)
    (tmp_path / "three.txt").write_text("".join(TableLog().play(3).hands))
    (first,), (second,), (third,) = read_chunks(list(chunks_in([str(tmp_path)])))
    assert (first.refusal, third.refusal) == (None, None)
    assert second.refusal.message.startswith(OWN_FAULT)
