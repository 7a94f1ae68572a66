"""Time whole processes against each other on a machine whose speed drifts.

Only one runs at a time, for a fraction of a second, while the others are paused. So a busy spell
slows them all alike. Pausing a process needs Linux or macOS.
"""

import os
import random
import select
import signal
import subprocess
import time
from statistics import fmean

TURN_SECONDS = 0.15


class Run:
    """One paused process, with any workers that it starts."""

    def __init__(self, command: list[str]) -> None:
        self._ended, held_open = os.pipe()
        self._process = subprocess.Popen(
            command,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            pass_fds=[held_open],
            start_new_session=True,
        )
        os.killpg(self._process.pid, signal.SIGSTOP)
        self.seconds = 0.0
        os.close(held_open)

    def take_turn(self) -> bool:
        """Returns whether it came to its end."""
        start = time.perf_counter()
        os.killpg(self._process.pid, signal.SIGCONT)
        if ended := bool(select.select([self._ended], [], [], TURN_SECONDS)[0]):
            # hhparse exits with 1 or 3 for hands that are not clean.
            if self._process.wait() not in (0, 1, 3):
                raise RuntimeError(f"{self._process.args} failed")
        else:
            os.killpg(self._process.pid, signal.SIGSTOP)
        self.seconds += time.perf_counter() - start
        return ended

    def close(self) -> None:
        if self._process.returncode is None:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
        os.close(self._ended)


def in_turns(*commands: list[str], repeats: int = 1) -> list[float]:
    """Each one's mean time by the wall clock. The quicker ones are run again until all are done."""
    runs = [Run(command) for command in commands]
    times: list[list[float]] = [[] for _ in commands]
    try:
        while min(map(len, times)) < repeats:
            # In a new order each time, since one leaves the machine warmer than another.
            for index, run in random.sample([*enumerate(runs)], len(runs)):
                if run.take_turn():
                    times[index].append(run.seconds)
                    run.close()
                    runs[index] = Run(commands[index])
    finally:
        for run in runs:
            run.close()
    return list(map(fmean, times))
