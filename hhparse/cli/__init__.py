"""The `hhparse` command. Each subcommand is a module, imported only when it is run."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

import click

from hhparse.cli.exits import INTERRUPTED, OWN_FAULT, WRONG_CALL
from hhparse.cli.output import discard_unwritable_output, is_closed_pipe

_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_COMMANDS = {
    "audit": "Check that every hand was played and paid by the rules.",
    "report": "Sum up one player's archive: results, rake, all-in luck, the deal.",
    "replay": "Replay one hand, with what was legal at each point.",
    "list": "List hands, to find the one to replay.",
    "convert": "Write hands as PHH, Open Hand History or PokerStars text.",
    "export": "Write hands as flat tables, in CSV or Parquet.",
    "parse": "Print each hand's typed events as JSON.",
    "explain": "Read the rulebook, or one rule with an example.",
    "pots": "Build the main and side pots from what each player put in.",
    "quiz": "Practise with fresh drills.",
    "app": "Open the app in your browser.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"hhparse.cli.{cmd_name}_command").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(_COMMANDS.items()))

    def main(self, args: Sequence[str] | None = None, *rest: Any, **settings: Any) -> Any:
        _prepare_streams()
        _collect_garbage_seldom()
        # Given no arguments, Click takes them from Windows and expands every one, so that the name
        # `Ca$$h` becomes `Ca$h`. Wildcards are expanded in paths alone, by `existing_paths`.
        args = list(map(_with_home, sys.argv[1:] if args is None else args))
        try:
            try:
                return super().main(args, *rest, **settings)
            finally:
                _flush_unless_closed()
        except OSError as error:
            _fail(f"Error: {_in_words(error)}", WRONG_CALL)
        except Exception as error:
            if os.environ.get("HHPARSE_TRACEBACK"):
                raise
            cause = f"{type(error).__name__}: {error}"
            advice = "Set HHPARSE_TRACEBACK=1 to see where."
            _fail(f"hhparse has a fault of its own ({cause}).\n{advice}", OWN_FAULT)
        finally:
            discard_unwritable_output()

    def invoke(self, ctx: click.Context) -> Any:
        """Click would answer Ctrl-C and a closed pipe with 1, which means a faulty hand."""
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            _fail("Interrupted.", INTERRUPTED)
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            # As in `list | head`. A command whose code is a verdict catches this itself.
            sys.exit(0)


def _prepare_streams() -> None:
    """Python gives None for a stream that is closed. Writing to stdout's stand-in fails."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character of someone's name must not end the run.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def _collect_garbage_seldom() -> None:
    """Hands make almost no reference cycles, and Python's search for them visits every cache."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # It would search once more as it exits.
    atexit.register(gc.freeze)


def _with_home(argument: str) -> str:
    """Windows shells leave `~` to the program."""
    return os.path.expanduser(argument) if argument.startswith(("~/", "~\\")) else argument


def _flush_unless_closed() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        if not is_closed_pipe(error):
            raise


def _in_words(error: OSError) -> str:
    if error.filename:
        return f"{error.filename}: {error.strerror}"
    if error.errno in (errno.EBADF, errno.ENOSPC, errno.EFBIG):
        return f"the output could not be written: {error.strerror}"
    return error.strerror or str(error)


def _fail(message: str, code: int) -> NoReturn:
    with suppress(OSError):
        click.echo(message, err=True)
    sys.exit(code)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hhparse", prog_name="hhparse")
def main() -> None:
    """Tell whether a poker hand was played and paid by the rules, and show why."""
