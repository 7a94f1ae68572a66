"""The real command, on a real pseudo-terminal."""

import os
import re
import select
import signal
import struct
import subprocess
import sys

import pytest

from tests.replays import awkward_hands
from tests.support import ROOT

termios = pytest.importorskip("termios", reason="pseudo-terminals need a POSIX system")
fcntl = pytest.importorskip("fcntl")

ENTER_SCREEN, LEAVE_SCREEN, SHOW_CURSOR, HOME = "\x1b[?1049h", "\x1b[?1049l", "\x1b[?25h", "\x1b[H"
PATIENCE = 60


class Terminal:
    def __init__(self, *arguments, **variables):
        self.ours, self.theirs = os.openpty()
        self.resize(80, 24)
        self.modes = termios.tcgetattr(self.theirs)
        self.output = b""
        unset = ("COLUMNS", "LINES", "NO_COLOR", "PYTHONIOENCODING")
        env = {name: value for name, value in os.environ.items() if name not in unset}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "hhparse", "replay", "--step", *arguments],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs),
            cwd=ROOT,
            env={**env, "TERM": "xterm-256color", "PYTHONUTF8": "1", **variables},
            start_new_session=True,
            preexec_fn=self._take_control,
        )

    @staticmethod
    def _take_control():
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def resize(self, columns, rows):
        fcntl.ioctl(self.ours, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def press(self, keys):
        os.write(self.ours, keys.encode())

    def _read_until(self, done):
        while not done(text := self.output.decode(errors="replace")):
            assert select.select([self.ours], [], [], PATIENCE)[0], text[-3000:]
            self.output += os.read(self.ours, 65536)
        return text

    def screen_with(self, words):
        """Waits for a whole new frame that has these words."""
        start = len(self.output.decode(errors="replace"))

        def frame(text):
            return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", text[start:].rpartition(HOME)[2])

        return frame(self._read_until(lambda text: words in frame(text) and "quit" in frame(text)))

    def restored_with(self):
        self._read_until(lambda text: SHOW_CURSOR in text and LEAVE_SCREEN in text)
        code = self.process.wait(PATIENCE)
        assert termios.tcgetattr(self.theirs) == self.modes
        assert b"Traceback" not in self.output
        return code


@pytest.fixture
def start(tmp_path):
    started = []

    def start(*options, **variables):
        started.append(Terminal(str(awkward_hands(tmp_path)), *options, **variables))
        return started[-1]

    yield start
    for terminal in started:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.ours)
        os.close(terminal.theirs)


def test_it_steps_survives_a_resize_and_quits(start):
    terminal = start()
    screen = terminal.screen_with("10 players at the table")
    assert ENTER_SCREEN.encode() in terminal.output and len(screen.splitlines()) == 24
    assert "[bold]x" in screen and "</script><!--" in screen
    terminal.press("\x1b[C\x1b[C\x1b[D")
    terminal.screen_with("» Everyone antes 25")
    terminal.press("\x1b[B")
    terminal.screen_with("» Flop Q♣ 9♦ 4♠")
    for columns, rows in ((50, 18), (140, 40)):
        terminal.resize(columns, rows)
        lines = terminal.screen_with("» Flop").splitlines()
        assert (len(lines[0]), len(lines)) == (columns, rows)
    terminal.press("nf")
    terminal.screen_with("error[wrong-call-amount]")
    terminal.press("q")
    assert terminal.restored_with() == 0


def test_ctrl_c_restores_the_terminal(start):
    terminal = start("--hand", "700100", NO_COLOR="1", PYTHONIOENCODING="ascii")
    terminal.screen_with("2 players at the table")
    terminal.press("p")
    terminal.screen_with("10 players at the table")
    assert b"38;5" not in terminal.output and b"48;5" not in terminal.output
    terminal.press("\x03")
    assert terminal.restored_with() == 130


def test_being_told_to_stop_restores_the_terminal(start):
    terminal = start()
    terminal.screen_with("10 players at the table")
    terminal.process.terminate()
    assert terminal.restored_with() == 128 + signal.SIGTERM
