"""`sealawyer` with no command, and the options that come before one."""

from importlib.metadata import version
from typing import Annotated

import typer

from engine.core.errors import InputError
from tui.cli.output import say
from tui.cli.usage.games import play
from tui.cli.usage.options import Houses, app


@app.callback(invoke_without_command=True)
def sealawyer(
    context: typer.Context,
    house: Houses = None,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A rules engine for pirate tabletop games. With no command, it opens the referee's table."""
    if show_version:
        say(f"sealawyer {version('sealawyer')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play(None, house)
    elif house:
        raise InputError("--house came before the command.", f"Put it after `{context.invoked_subcommand}`.")
