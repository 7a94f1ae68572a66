"""How the audit's time and memory grow with the archive, and what a second core adds.

    python benchmarks/scale.py FOLDER... [--hands 1000000]

No public archive is that large, so the folders' PokerStars hands are repeated, each time with new
hand ids and table names.
"""

import argparse
import os
import re
import sys
import tempfile
from itertools import count, islice
from pathlib import Path

from speed import AUDIT, chunks_under, pokerstars_hands
from turns import in_turns

# A child's peak counts from its parent's size, so a small process stands between.
GO_BETWEEN = """
import resource, subprocess, sys
code = subprocess.run(sys.argv[2:]).returncode
open(sys.argv[1], "a").write(f"{resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss} ")
sys.exit(code)
"""
MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10
_IDENTITY = re.compile(r" #(?=\d+:)|\nTable '")


def write_archive(path: Path, hands: list[str], size: int) -> None:
    copies = (
        _IDENTITY.sub(rf"\g<0>{1000 + copy}", hand, count=2) for copy in count() for hand in hands
    )
    with path.open("w", encoding="utf-8") as file:
        file.writelines(islice(copies, size))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--hands", type=int, default=1_000_000)
    arguments = parser.parse_args()
    hands = pokerstars_hands(chunks_under(arguments.folders))
    print(f"{os.cpu_count()} cores")
    trials = [(arguments.hands // 10, 1), (arguments.hands // 10, 2), (arguments.hands, 2)]
    with tempfile.TemporaryDirectory() as scratch:
        commands, peaks = [], []
        for size, jobs in trials:
            archive, peak = Path(scratch, f"{size}.txt"), Path(scratch, f"{size}-{jobs}.peak")
            write_archive(archive, hands, size)
            audit = [*AUDIT, "--jobs", str(jobs), str(archive)]
            commands.append([sys.executable, "-c", GO_BETWEEN, str(peak), *audit])
            peaks.append(peak)
        one, two, large = times = in_turns(*commands)
        for (size, jobs), seconds, peak in zip(trials, times, peaks, strict=True):
            megabytes = max(map(int, peak.read_text().split())) / MEGABYTE
            print(f"{size:>9,} hands, --jobs {jobs}: {seconds:6.1f} s, {megabytes:.0f} MB")
    print(f"Two jobs are {one / two:.2f} times as fast as one")
    print(f"Ten times the hands take {large / two:.2f} times as long")


if __name__ == "__main__":
    main()
