"""`hhparse convert`"""

import os
import shutil
import stat
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import click

from hhparse.cli.options import Refusal, house_option, paths_argument

if TYPE_CHECKING:
    from hhparse.rulebook.choice import HouseChoice

_FAULTY, _LEFT_OUT = 1, 3


@click.command("convert")
@paths_argument
@click.option(
    "--to",
    required=True,
    type=click.Choice(["phh", "ohh", "pokerstars"], case_sensitive=False),
    help="The format to write.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, readable=False, allow_dash=True),
    default="-",
    metavar="FILE",
    help="Write to this file, rather than to standard output.",
)
@click.option("--force", is_flag=True, help="Overwrite FILE if it exists.")
@house_option
def command(
    paths: tuple[str, ...], to: str, output: str, force: bool, house: "HouseChoice"
) -> None:
    """Write hands as PHH, Open Hand History or PokerStars text.

    A hand that is not clean, or that the format cannot express, is left out and named on standard
    error. Exits with 0 if every hand was written, 1 if one was faulty, 3 if one was left out for
    another reason, and 2 for a wrong call or no hands.
    """
    from hhparse.convert.conversion import laid_out
    from hhparse.model.wording import counted

    _check_output(output, paths, force)
    tally: Counter[str] = Counter()
    texts = _converted(paths, to, house, tally)
    _write(laid_out(texts, to, numbered=output.lower().endswith(".phhs")), output, force)
    if not tally:
        raise Refusal(f"no hands found in {', '.join(paths)}")
    written, left_out = tally["written"], tally["faulty"] + tally["other"]
    summary = f"{counted(written, 'hand')} converted"
    summary += f", {left_out:,} left out" if left_out else ""
    if output != "-":
        summary += f"; {output} was written" if written else f"; {output} was not written"
    if to == "phh" and written > 1 and output.lower().endswith(".phh"):
        summary += "\nOther programs expect a file of several PHH hands to end in .phhs."
    click.echo(summary, err=True)
    sys.exit(_FAULTY if tally["faulty"] else _LEFT_OUT if left_out else 0)


def _converted(
    paths: tuple[str, ...], to: str, house: "HouseChoice", tally: Counter[str]
) -> Iterator[str]:
    from hhparse.convert.conversion import convert_hand
    from hhparse.formats.reading import hands_in

    for hand in hands_in(paths):
        conversion = convert_hand(hand, to, house)
        which = f"hand {hand.hand_id}" if hand.hand_id else "this hand"
        if conversion.text:
            tally["written"] += 1
            for unread in hand.unread:
                warning = f"{which} is converted without this line, which could not be read"
                click.echo(f"{hand.file}:{unread.line}: {warning}", err=True)
            yield conversion.text
        else:
            tally["faulty" if conversion.report.verdict == "faulty" else "other"] += 1
            place = f"{hand.file}:{conversion.line}"
            click.echo(f"{place}: {which} is left out: {conversion.reason}", err=True)


def _check_output(output: str, paths: tuple[str, ...], force: bool) -> None:
    file = Path(output)
    if output == "-":
        if _is_an_input(_status(sys.stdout), paths):
            raise Refusal("standard output goes to one of the files to be read: send it elsewhere")
    elif file.exists():
        if _is_an_input(file.stat(), paths):
            raise Refusal(f"{output} is one of the files to be read, and those are never changed")
        if not force:
            raise Refusal(f"{output} already exists: add --force to overwrite it")
    elif not file.parent.is_dir():
        raise Refusal(f"cannot write {output}: there is no folder {file.parent}")


def _status(stream: IO[Any]) -> os.stat_result | None:
    try:
        return os.fstat(stream.fileno())
    except (OSError, ValueError):
        return None


def _is_an_input(output: os.stat_result | None, paths: tuple[str, ...]) -> bool:
    if output is None or not stat.S_ISREG(output.st_mode):
        return False
    for name in paths:
        files = Path(name).rglob("*") if Path(name).is_dir() else [Path(name)]
        found = [_status(sys.stdin)] if name == "-" else (f.stat() for f in files if f.is_file())
        if any(each and os.path.samestat(each, output) for each in found):
            return True
    return False


def _write(pieces: Iterator[str], output: str, force: bool) -> None:
    """A file is opened only once every hand is read, so a run that fails leaves it as it was."""
    from tempfile import TemporaryFile

    encoded = (piece.encode("utf-8", "replace") for piece in pieces)
    if output == "-":
        sys.stdout.buffer.writelines(encoded)
        sys.stdout.buffer.flush()
        return
    with TemporaryFile() as spool:
        spool.writelines(encoded)
        if spool.tell():
            spool.seek(0)
            with open(output, "wb" if force else "xb") as file:
                shutil.copyfileobj(spool, file)
