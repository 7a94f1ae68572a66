"""The work of one worker: read and audit a batch of hands, and run a job on each report."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from typing import TypeVar

from hhparse.audit.verdict import audit_hand
from hhparse.batch.across.sequence import check_within_batch
from hhparse.batch.across.snapshot import Snapshot, snapshot_of
from hhparse.batch.audited import Audited, AuditedBatch, summarise
from hhparse.batch.parts import Piece, read_piece
from hhparse.formats.chunk import Chunk
from hhparse.formats.reading import own_fault_message, read_chunk
from hhparse.formats.sources import Skipped
from hhparse.model.findings import Finding, Rule, Severity
from hhparse.model.hand import Hand
from hhparse.model.report import Report
from hhparse.rulebook.choice import HouseChoice

T = TypeVar("T")

# Each step runs over a group before the next begins, which keeps its code in the processor's cache.
_HANDS_A_GROUP = 64

Batch = list[Piece]
Job = Callable[[Report], T]
"""Run on the report of every hand, unreadable ones too. It and its results must pickle."""


@dataclass(frozen=True, slots=True)
class AuditOptions:
    house: HouseChoice = field(default_factory=HouseChoice)
    ignored: frozenset[str] = frozenset()


def read_batch(batch: Batch) -> list[Chunk | Skipped]:
    return [found for piece in batch for found in read_piece(piece)]


def audit_batch(batch: Batch, options: AuditOptions, job: Job[T]) -> AuditedBatch[T]:
    """A bug of ours makes one hand unreadable, and costs no other."""
    hands: list[Audited[T]] = []
    snapshots: list[Snapshot | None] = []
    found = read_batch(batch)
    chunks = ((index, each) for index, each in enumerate(found) if isinstance(each, Chunk))
    while group := list(islice(chunks, _HANDS_A_GROUP)):
        read = [(index, hand) for index, chunk in group for hand in read_chunk(chunk)]
        reports = [(index, audit_safely(hand, options)) for index, hand in read]
        done = [(index, *_run_safely(job, report)) for index, report in reports]
        hands += [summarise(report, value, index) for index, report, value in done]
        snapshots += [snapshot_of(each, options.house.for_hand(each.hand)) for _, each, _ in done]
    audited = check_within_batch(hands, snapshots, options.ignored)
    audited.skipped = [each for each in found if isinstance(each, Skipped)]
    return audited


def _run_safely(job: Job[T], report: Report) -> tuple[Report, T]:
    try:
        return report, job(report)
    except Exception as error:
        report = _report_of_crash(report.hand, error)
        return report, job(report)


def audit_safely(hand: Hand, options: AuditOptions) -> Report:
    try:
        return audit_hand(hand, options.house.for_hand(hand), options.ignored)
    except Exception as error:
        return _report_of_crash(hand, error)


def _report_of_crash(hand: Hand, error: Exception) -> Report:
    bare = Hand(hand.file, hand.line, hand.source, hand.site, hand_id=hand.hand_id)
    bare.refusal = Finding(
        Rule.UNREAD_LINE, Severity.WARNING, hand.line, own_fault_message(error), own_fault=True
    )
    return audit_hand(bare)


def no_job(report: Report) -> None:
    """For a run that needs only what every `Audited` holds."""
