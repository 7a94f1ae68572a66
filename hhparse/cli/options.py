"""The arguments and options that several commands share."""

from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from hhparse.rulebook.choice import HouseChoice


class Refusal(click.ClickException):
    """A wrong call, or nothing to work on."""

    exit_code = 2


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
