"""What every command that goes through an archive shares: workers, progress and stopping early."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from hhparse.cli.exits import ALL_CLEAN, INTERRUPTED, OWN_FAULT, SOME_FAULTY, SOME_UNCHECKED
from hhparse.cli.options import Refusal, no_hands
from hhparse.cli.output import is_closed_pipe, tell

if TYPE_CHECKING:
    from hhparse.batch.archive import Archive
    from hhparse.batch.audited import Audited
    from hhparse.render.progress import ProgressBar

T = TypeVar("T")


@contextmanager
def running(
    archive: "Archive[T]",
    jobs: int | None = None,
    scheduler: str | None = None,
    *,
    prints: bool = False,
    bar: "ProgressBar | None" = None,
) -> "Iterator[Iterator[Audited[T]]]":
    """Gives the hands in input order. Call `check_finished` afterwards.

    `prints` says that results go to standard output meanwhile, where they would garble a progress
    bar on the same screen. A caller that passes its own `bar` hides it before printing.
    """
    from hhparse.render.progress import ProgressBar

    bar = bar or ProgressBar(archive)
    watched = sys.stderr.isatty() and not (prints and sys.stdout.isatty())

    def warn(message: str) -> None:
        bar.hide()
        tell(f"Warning: {message}.")

    try:
        with _stopping_gently(archive), closing(archive.audited(jobs, scheduler, warn)) as hands:
            yield bar.following(hands) if watched else hands
    except KeyboardInterrupt:
        archive.interrupted = True
    finally:
        bar.hide()


@contextmanager
def _stopping_gently(archive: "Archive[Any]") -> Iterator[None]:
    """Ctrl-C lets the hands that are done be written whole. A second one stops at once."""

    def stop(*_: object) -> None:
        again, archive.interrupted = archive.interrupted, True
        if again or archive.waiting:
            raise KeyboardInterrupt

    in_main_thread = threading.current_thread() is threading.main_thread()
    if not in_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def check_finished(archive: "Archive[Any]") -> None:
    """Exit if the run was interrupted, lost its workers or found no hands."""
    if archive.interrupted:
        tell("Interrupted: the rest of the input was not audited.")
        sys.exit(INTERRUPTED)
    if archive.failure:
        raise Refusal(archive.failure)
    if not archive.tally.hands:
        raise no_hands(tuple(map(str, archive.inputs)))


def tell_unread_files(archive: "Archive[Any]") -> None:
    files = archive.tally.unread_files
    for file in files.first:
        tell(f"Not read: {file.name}: {file.reason}")
    if more := files.count - len(files.first):
        tell(f"Not read: {more:,} more files")


def exit_code(archive: "Archive[Any]") -> int:
    """By the verdicts so far."""
    from hhparse.model.findings import Verdict

    tally = archive.tally
    verdicts = tally.verdicts()
    if tally.own_faults:
        return OWN_FAULT
    if verdicts[Verdict.FAULTY] or (archive.options.house.strict and tally.warned):
        return SOME_FAULTY
    if set(verdicts) != {Verdict.CLEAN} or tally.unread_files.count:
        return SOME_UNCHECKED
    return ALL_CLEAN


@contextmanager
def verdict_despite_closed_pipe(archive: "Archive[Any]") -> Iterator[None]:
    """Exit by the verdicts if the reader of the output leaves, but with 0 only if all were seen."""
    try:
        yield
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        if archive.complete:
            sys.exit(exit_code(archive))
        tell("Stopped: the output was closed, so the rest of the input was not audited.")
        sys.exit(exit_code(archive) or SOME_UNCHECKED)
