"""Time whole hhparse processes beside PokerKit, on the same real hands, in one run.

    python benchmarks/speed.py FOLDER...

The folders hold hand histories. Their distinct PokerStars no-limit hold'em hands, which both tools
read, are timed against PokerKit; every text format is also timed by the line.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean

from hhparse.formats.catalogue import rooms
from hhparse.formats.chunk import Chunk
from hhparse.formats.reading import chunks_in
from hhparse.model.resources import shipped

HHPARSE = [sys.executable, "-m", "hhparse"]
AUDIT = [*HHPARSE, "audit", "--format", "jsonl"]
POKERKIT = """
import sys, warnings
from pokerkit import HandHistory
warnings.simplefilter("ignore")
for history in HandHistory.from_pokerstars(open(sys.argv[1], encoding="utf-8").read()):
    try:
        for state in history:
            pass
    except ValueError:
        pass
"""
# With fewer, a format's time is mostly that of loading its grammar.
FEWEST_LINES = 20_000


def seconds(command: list[str], repeats: int = 3) -> float:
    """The quickest of several runs, by the wall clock."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
        times.append(time.perf_counter() - start)
    return min(times)


def chunks_under(folders: list[str]) -> list[Chunk]:
    return [found for found in chunks_in(folders) if isinstance(found, Chunk)]


def pokerstars_hands(chunks: list[Chunk]) -> list[str]:
    """Each distinct hand once, without the dividers and footers between hands."""
    by_header = {}
    for chunk in chunks:
        header = chunk.text.partition("\n")[0]
        if header.startswith("PokerStars ") and " Hold'em No Limit " in header:
            by_header[header] = chunk.text.partition("\n\n")[0].rstrip() + "\n\n\n\n"
    return list(by_header.values())


def against_pokerkit(hands: list[str]) -> None:
    """We run over and over beside PokerKit's one pass, so a busy machine slows both alike."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as beside:
        file = Path(scratch, "pokerstars.txt")
        file.write_text("".join(hands), encoding="utf-8")
        peer = beside.submit(seconds, [sys.executable, "-c", POKERKIT, str(file)], repeats=1)
        runs = []
        while not (runs and peer.done()):
            runs.append(seconds([*AUDIT, "--jobs", "1", str(file)], repeats=1))
    ours, theirs = fmean(runs), peer.result()
    print(f"{len(hands):,} distinct PokerStars hands, one core each")
    print(f"  PokerKit {theirs:6.1f} s")
    print(f"  hhparse  {ours:6.1f} s (mean of {len(runs)}), {theirs / ours:.1f} times as fast")


def by_the_line(chunks: list[Chunk], start_up: float) -> None:
    files: dict[str, set[str]] = defaultdict(set)
    lines: Counter[str] = Counter()
    for chunk in chunks:
        files[chunk.format].add(chunk.file)
        lines[chunk.format] += sum(1 for line in chunk.text.split("\n") if line.strip())
    cost = {
        name: (seconds([*AUDIT, "--jobs", "1", *sorted(files[name])]) - start_up) / count
        for name, count in lines.items()
        if count >= FEWEST_LINES and (name in rooms() or name == "pokernow")
    }
    print("Time a line, as a multiple of PokerStars'")
    for name in sorted(cost, key=cost.__getitem__):
        print(f"  {name:12} {cost[name] / cost['pokerstars']:.2f}  ({lines[name]:,} lines)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--no-peer", action="store_true", help="skip PokerKit, which takes minutes")
    arguments = parser.parse_args()
    chunks = chunks_under(arguments.folders)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    one_hand = seconds([*AUDIT, str(shipped("samples") / "side-pot-fault.txt")], repeats=5)
    print(f"--help {seconds([*HHPARSE, '--help'], repeats=5):.2f} s, one hand {one_hand:.2f} s")
    if not arguments.no_peer:
        against_pokerkit(pokerstars_hands(chunks))
    by_the_line(chunks, one_hand)


if __name__ == "__main__":
    main()
