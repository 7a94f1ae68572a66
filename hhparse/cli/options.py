"""The arguments and options that several commands share."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from hhparse.rulebook.choice import HouseChoice


ALL_CLEAN, SOME_FAULTY, SOME_UNCHECKED = 0, 1, 3


class Refusal(click.ClickException):
    """A wrong call, or nothing to work on."""

    exit_code = 2


def no_hands(paths: tuple[str, ...]) -> Refusal:
    from hhparse.formats.printable import printable

    return Refusal(f"no hands found in {printable(', '.join(paths))}")


def rule_names(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> set[str]:
    if not values:
        return set()
    from difflib import get_close_matches

    from hhparse.rulebook.rules import RULES

    names = {name.lower() for value in values for name in value.replace(",", " ").split()}
    for name in sorted(names - RULES.keys()) if names else [""]:
        nearest = get_close_matches(name, RULES, 1, 0.5)
        hint = f"Did you mean {nearest[0]}?" if nearest else "`hhparse explain` lists them."
        raise click.BadParameter(f"no rule is named {name!r}. {hint}")
    return names


PATH = click.Path(exists=True, allow_dash=True)
paths_argument = click.argument("paths", nargs=-1, required=True, type=PATH, metavar="PATH...")


def _chosen_house(ctx: click.Context, param: click.Parameter, value: str | None) -> "HouseChoice":
    from hhparse.rulebook.choice import HouseError, choose_house

    try:
        return choose_house(value)
    except HouseError as error:
        raise click.BadParameter(str(error)) from error


house_option = click.option(
    "--house",
    metavar="NAME_OR_FILE",
    callback=_chosen_house,
    help="House rules: cash, tournament, a room's name or a TOML file. By default, the hand's own.",
)
