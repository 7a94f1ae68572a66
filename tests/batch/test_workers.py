"""Run the command as users do, in a process of its own, with batches small enough to need a pool."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest

from hhparse.batch.workers import FEWEST_BATCHES_FOR_A_POOL, map_batches
from tests.support import ROOT, run
from tests.table_log import TableLog, mispaid

posix_only = pytest.mark.skipif(sys.platform != "linux", reason="needs fork, signals and ptys")

SMALL_BATCHES = """
import multiprocessing, os, signal
from hhparse.batch import archive, work
from hhparse.cli import main
archive.BATCH_PIECES = 1
# Tests that were started in the background inherit a Ctrl-C that is ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
"""
DYING = """
multiprocessing.set_start_method("fork")
read_chunk = work.read_chunk
def fatal(chunk):
    if multiprocessing.parent_process() and "#1030:" in chunk.text and not os.path.exists({marker!r}):
        open({written!r}, "w").close()
        os.kill(os.getpid(), signal.SIGKILL)
    return read_chunk(chunk)
work.read_chunk = fatal
"""


def in_files(folder, hands, hands_a_file):
    for first in range(0, len(hands), hands_a_file):
        (folder / f"{first:05}.txt").write_text("".join(hands[first : first + hands_a_file]))
    return folder


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    log = TableLog().play(40)
    log.stacks[2] -= 7
    log.play(20)
    hands = [mispaid(log.hands[0]), *log.hands[1:], log.hands[5]]
    return in_files(tmp_path_factory.mktemp("night"), hands, 4)


@pytest.fixture(scope="module")
def on_one_core(night):
    return run("audit", night, "--format", "jsonl", "--jobs", "1")


def started(setup, *arguments, **options):
    call = [sys.executable, "-c", f"{SMALL_BATCHES}{setup}\nmain()", "audit", *map(str, arguments)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    return subprocess.Popen([*call, "--format", "jsonl", "--jobs", "2"], cwd=ROOT, **options)


def finished(setup, *arguments):
    with started(setup, *arguments) as process:
        return *process.communicate(timeout=120), process.returncode


def test_spawned_workers_give_the_same_output_in_the_same_order(night, on_one_core):
    assert "stack-jump" in on_one_core.stdout
    assert "duplicate-hand" in on_one_core.stdout
    setup = "multiprocessing.set_start_method('spawn'); work.read_chunk = None"
    assert finished(setup, night) == (on_one_core.stdout, on_one_core.stderr, 1)


def test_the_input_is_read_no_further_ahead_than_the_workers_need():
    batches = iter([[n] for n in range(61)])
    done = map_batches(sum, batches, 2, None, print)
    assert next(done) == ([0], 0)
    done.close()
    assert len(list(batches)) == 61 - FEWEST_BATCHES_FOR_A_POOL


@posix_only
def test_the_hands_of_a_dead_worker_are_audited_again(night, on_one_core, tmp_path):
    marker = str(tmp_path / "died")
    output, errors, code = finished(DYING.format(marker=marker, written=marker), night)
    assert (output, code) == (on_one_core.stdout, 1)
    assert "a worker process died" in errors


@posix_only
def test_hands_that_kill_every_worker_are_reported_as_unreadable(night, tmp_path):
    setup = DYING.format(marker=str(tmp_path / "never"), written=str(tmp_path / "died"))
    output, errors, code = finished(setup, night)
    verdicts = [json.loads(line)["verdict"] for line in output.splitlines()]
    assert (len(verdicts), code) == (61, 2)
    lost = {n for n, verdict in enumerate(verdicts) if verdict == "unreadable"}
    assert {29} <= lost <= {28, 29, 30, 31}
    assert f"{len(lost)} hands could not be audited" in errors


@posix_only
def test_a_worker_that_dies_while_sending_does_not_hang_the_run(night, on_one_core, tmp_path):
    setup = f"""
from multiprocessing.connection import Connection
multiprocessing.set_start_method("fork")
send = Connection._send
def cut_short(self, data):
    if multiprocessing.parent_process() and os.path.exists({str(tmp_path / "sent")!r}) and not os.path.exists({str(tmp_path / "died")!r}):
        open({str(tmp_path / "died")!r}, "w").close()
        # This much is the least that a pipe takes at once.
        send(self, data[:512])
        os.kill(os.getpid(), signal.SIGKILL)
    if multiprocessing.parent_process():
        open({str(tmp_path / "sent")!r}, "w").close()
    send(self, data)
Connection._send = cut_short
"""
    output, errors, _ = finished(setup, night)
    assert output == on_one_core.stdout
    assert "a worker process died" in errors


@posix_only
@pytest.mark.parametrize("forks", [0, 1])
def test_a_failed_fork_gets_one_line_and_one_core(night, on_one_core, forks):
    setup = f"""
multiprocessing.set_start_method("fork")
fork, allowed = os.fork, [True] * {forks}
def scarce():
    if not allowed:
        raise BlockingIOError(11, "Resource temporarily unavailable")
    return allowed.pop() and fork()
os.fork = scarce
"""
    warning = (
        "Warning: worker processes cannot be started (Resource temporarily unavailable), "
        "so only one core is used.\n"
    )
    assert finished(setup, night) == (on_one_core.stdout, warning + on_one_core.stderr, 1)


@posix_only
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_ctrl_c_while_the_workers_start_gets_one_line(night, method):
    setup = f"""
multiprocessing.set_start_method({method!r})
start = multiprocessing.process.BaseProcess.start
def interrupted(self):
    start(self)
    os.killpg(0, signal.SIGINT)
multiprocessing.process.BaseProcess.start = interrupted
"""
    with started(setup, night, start_new_session=True) as process:
        _, errors = process.communicate(timeout=120)
    assert errors == "Interrupted: the rest of the input was not audited.\n"
    assert process.returncode == 130


@pytest.fixture(scope="module")
def long_night(tmp_path_factory):
    return in_files(tmp_path_factory.mktemp("long"), TableLog().play(5000).hands, 20)


@posix_only
def test_ctrl_c_stops_the_workers_and_reports_what_was_done(long_night):
    with started("", long_night, start_new_session=True, bufsize=1) as process:
        first = process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        done = [json.loads(line) for line in [first, *process.stdout]]
        errors = process.stderr.read()
    assert (process.returncode, len(done) < 5000) == (130, True)
    assert f"{len(done):,} hands: {len(done):,} clean\nInterrupted" in errors
    assert "Traceback" not in errors


@posix_only
def test_a_closed_pipe_stops_the_workers(long_night):
    with started("", long_night) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read().splitlines() == [
            "Stopped: the output was closed, so the rest of the input was not audited."
        ]
    assert process.returncode == 3


@posix_only
def test_a_terminal_gets_a_progress_bar(night, on_one_core):
    screen, terminal = os.openpty()
    setup = "from hhparse.render import progress; progress.FIRST_AFTER_SECONDS = 0"
    with started(setup, night, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as process:
        output, _ = process.communicate(timeout=120)
    shown = os.read(screen, 100_000).decode()
    os.close(screen)
    os.close(terminal)
    assert re.search(r"1 hand .*\d%", shown)
    assert output == on_one_core.stdout


@pytest.fixture
def cluster():
    distributed = pytest.importorskip("distributed")
    # With its dashboard off, a node still serves its status, by default on every interface.
    loopback = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    scheduler = {"cls": distributed.Scheduler, "options": {**loopback, "port": 0}}
    worker = {"cls": distributed.Worker, "options": {**loopback, "nthreads": 1}}
    with distributed.SpecCluster({"only": worker}, scheduler) as cluster:
        yield cluster


def test_a_dask_cluster_gives_the_same_output(night, on_one_core, cluster):
    setup = "work.read_chunk = None"
    result = finished(setup, night, "--scheduler", cluster.scheduler_address)
    assert result == (on_one_core.stdout, on_one_core.stderr, 1)


def test_without_dask_the_option_says_what_to_install(night, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    result = run("audit", night, "--scheduler", "never-used://")
    assert result.exit_code == 2
    assert "hhparse[dask]" in result.stderr


def test_a_dask_cluster_exports_the_same_tables(night, cluster, tmp_path):
    run("export", night, "-o", tmp_path / "here", "--jobs", "1")
    run("export", night, "-o", tmp_path / "there", "--scheduler", cluster.scheduler_address)
    here, there = (sorted((tmp_path / name).iterdir()) for name in ("here", "there"))
    assert len(here) == 5
    assert [file.read_bytes() for file in here] == [file.read_bytes() for file in there]


def test_a_dask_cluster_gives_the_same_report(night, cluster):
    call = "report", night, "--player", "Ann", "--format", "json"
    here, there = run(*call, "-j", 1), run(*call, "--scheduler", cluster.scheduler_address)
    assert json.loads(here.stdout)["hands"] == 60
    assert here.stdout == there.stdout
