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
from pathlib import Path
from statistics import fmean
from subprocess import DEVNULL, PIPE

from hhparse.formats.catalogue import rooms
from hhparse.formats.chunk import Chunk
from hhparse.formats.reading import chunks_in
from hhparse.model.resources import shipped

HHPARSE = [sys.executable, "-m", "hhparse"]
AUDIT = [*HHPARSE, "audit", "--format", "jsonl"]
ONE_HAND = str(shipped("samples") / "side-pot-fault.txt")
POKERKIT = """
import sys, warnings
from pokerkit import HandHistory
warnings.simplefilter("ignore")
for turn in sys.stdin:
    for history in HandHistory.from_pokerstars(open(sys.argv[1], encoding="utf-8").read()):
        try:
            for state in history:
                pass
        except ValueError:
            pass
    print(flush=True)
"""
TURNS = 12
# With fewer, a format's time is mostly that of loading its grammar.
FEWEST_LINES = 20_000


def seconds(command: list[str], repeats: int = 5) -> float:
    """The quickest of several runs, by the wall clock."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        subprocess.run(command, stdout=DEVNULL, stderr=DEVNULL, check=False)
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
    """The two take turns, so that a busy spell on the machine slows both alike.

    In each turn, one long-lived PokerKit process does a part of the hands and we do them all.
    """
    size = -(-len(hands) // TURNS)
    theirs, runs = 0.0, []
    with tempfile.TemporaryDirectory() as scratch:
        whole, part = Path(scratch, "whole.txt"), Path(scratch, "part.txt")
        whole.write_text("".join(hands), encoding="utf-8")
        command = [sys.executable, "-c", POKERKIT, str(part)]
        with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, bufsize=0) as peer:
            for first in range(0, len(hands), size):
                part.write_text("".join(hands[first : first + size]), encoding="utf-8")
                start = time.perf_counter()
                peer.stdin.write(b"go\n")
                if not peer.stdout.readline():
                    sys.exit("PokerKit stopped. Is it installed?")
                theirs += time.perf_counter() - start
                runs.append(seconds([*AUDIT, "--jobs", "1", str(whole)], repeats=1))
    ours = fmean(runs)
    print(f"{len(hands):,} distinct PokerStars hands, one core")
    print(f"  PokerKit {theirs:6.1f} s")
    print(f"  hhparse  {ours:6.1f} s, {theirs / ours:.1f} times PokerKit's speed")


def written_lines(text: str) -> int:
    return sum(1 for line in text.split("\n") if line.strip())


def by_the_line(chunks: list[Chunk]) -> None:
    """Each format against as many lines of PokerStars, another stretch of them in each turn.

    A long input is quicker by the line, since more of its lines have been seen before.
    """
    files: dict[str, set[str]] = defaultdict(set)
    lines: Counter[str] = Counter()
    for chunk in chunks:
        if chunk.format in (*rooms(), "pokernow") and chunk.format != "pokerstars":
            files[chunk.format].add(chunk.file)
            lines[chunk.format] += written_lines(chunk.text)
    hands = pokerstars_hands(chunks)
    lines_a_hand = fmean(map(written_lines, hands))
    print("Time a line, as a multiple of PokerStars'")
    for name in [name for name in lines if lines[name] >= FEWEST_LINES]:
        size = min(round(lines[name] / lines_a_hand), len(hands))
        own, standard = [], []
        with tempfile.TemporaryDirectory() as scratch:
            part = Path(scratch, "part.txt")
            for turn in range(TURNS):
                text = "".join(hands[turn * (len(hands) - size) // (TURNS - 1) :][:size])
                part.write_text(text, encoding="utf-8")
                start_up, its_time, their_time = (
                    seconds([*AUDIT, "--jobs", "1", *paths], repeats=1)
                    for paths in ([ONE_HAND], sorted(files[name]), [str(part)])
                )
                own.append((its_time - start_up) / lines[name])
                standard.append((their_time - start_up) / written_lines(text))
        print(f"  {name:12} {fmean(own) / fmean(standard):.2f}  ({lines[name]:,} lines)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+")
    parser.add_argument("--no-peer", action="store_true", help="skip PokerKit, which takes minutes")
    arguments = parser.parse_args()
    chunks = chunks_under(arguments.folders)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    help_time, one_hand = seconds([*HHPARSE, "--help"]), seconds([*AUDIT, ONE_HAND])
    print(f"--help {help_time:.2f} s, one hand {one_hand:.2f} s")
    if not arguments.no_peer:
        against_pokerkit(pokerstars_hands(chunks))
    by_the_line(chunks)


if __name__ == "__main__":
    main()
