"""How the audit's time and memory grow with the archive, and what a second core adds.

    python benchmarks/scale.py FOLDER... [--hands 1000000]

No public archive is that large, so the folders' PokerStars hands are repeated, each time with new
hand ids and table names. Peak memory is read from the operating system, which needs Linux or macOS.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from itertools import count, islice
from pathlib import Path
from statistics import fmean

from speed import AUDIT, chunks_under, pokerstars_hands

TURNS = 4
_IDENTITY = re.compile(r" #(?=\d+:)|\nTable '")


def write_archive(path: Path, hands: list[str], size: int) -> None:
    copies = (
        _IDENTITY.sub(rf"\g<0>{1000 + copy}", hand, count=2) for copy in count() for hand in hands
    )
    with path.open("w", encoding="utf-8") as file:
        file.writelines(islice(copies, size))


def measure(path: Path, jobs: int) -> tuple[float, float]:
    """Seconds by the wall clock, and the megabytes of the largest process."""
    start = time.perf_counter()
    # A child's peak counts from its parent's size, so a small process stands between.
    go_between = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    command = [sys.executable, "-c", go_between, *AUDIT, "--jobs", str(jobs), str(path)]
    peak = int(subprocess.run(command, capture_output=True, check=True).stdout)
    return time.perf_counter() - start, peak / (2**20 if sys.platform == "darwin" else 2**10)


def report(size: int, jobs: int, runs: list[tuple[float, float]]) -> float:
    seconds, megabytes = fmean(run[0] for run in runs), max(run[1] for run in runs)
    print(f"{size:>9,} hands, --jobs {jobs}: {seconds:6.1f} s, {megabytes:.0f} MB", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--hands", type=int, default=1_000_000)
    arguments = parser.parse_args()
    hands = pokerstars_hands(chunks_under(arguments.folders))
    print(f"{os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "archive.txt")
        tenth = arguments.hands // 10
        write_archive(path, hands, tenth)
        # One job and two take turns, so that a busy spell on the machine slows both alike.
        turns = [[measure(path, jobs) for jobs in (1, 2)] for _ in range(TURNS)]
        one, two = (report(tenth, jobs, [turn[jobs - 1] for turn in turns]) for jobs in (1, 2))
        write_archive(path, hands, arguments.hands)
        large = report(arguments.hands, 2, [measure(path, 2)])
    print(f"Two jobs are {one / two:.2f} times as fast as one")
    print(f"Ten times the hands take {large / two:.1f} times as long")


if __name__ == "__main__":
    main()
