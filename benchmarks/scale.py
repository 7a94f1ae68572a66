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

from speed import AUDIT, chunks_under, pokerstars_hands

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--hands", type=int, default=1_000_000)
    arguments = parser.parse_args()
    hands = pokerstars_hands(chunks_under(arguments.folders))
    print(f"{os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "archive.txt")
        times = []
        tenth = arguments.hands // 10
        for size, jobs in ((tenth, 1), (tenth, 2), (arguments.hands, 2)):
            write_archive(path, hands, size)
            seconds, megabytes = measure(path, jobs)
            times.append(seconds)
            print(
                f"{size:>9,} hands, --jobs {jobs}: {seconds:6.1f} s, {megabytes:.0f} MB", flush=True
            )
    print(f"Two jobs are {times[0] / times[1]:.2f} times as fast as one")
    print(f"Ten times the hands take {times[2] / times[1]:.1f} times as long")


if __name__ == "__main__":
    main()
