"""`sealawyer` itself: the options that come before a command, and the loading of the command that is asked for."""

from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_group

from engine.core.errors import InputError
from tui.cli.commands import COMMANDS
from tui.cli.options import Houses
from tui.cli.output import FINE, say


class _LazyCommands(TyperGroup):
    """A command has only its name and its help until it is asked for, so that none waits for another's imports."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if (name := args[0]) in COMMANDS:
            command, help = _load(name), self.commands[name].help
            holder = typer.Typer(rich_markup_mode=None)
            if isinstance(command, typer.Typer):
                holder.add_typer(command, name=name, help=help)
            else:
                holder.command(name, help=help)(command)
            self.add_command(get_group(holder).commands[name])
        return super().resolve_command(ctx, args)


def _load(name: str) -> Any:
    return getattr(import_module(f"tui.cli.commands.{name}"), name)


def _docstring(name: str) -> str:
    """Read without importing the file."""
    return (Path(__file__).parent / "commands" / f"{name}.py").read_text(encoding="utf-8").split('"""')[1]


def _exit(code: int, **options: object) -> None:
    raise typer.Exit(code)


app = typer.Typer(cls=_LazyCommands, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for _name in COMMANDS:
    app.command(_name, help=_docstring(_name))(lambda: None)


@app.callback(invoke_without_command=True, result_callback=_exit)
def sealawyer(
    context: typer.Context,
    houses: Houses = None,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> int:
    """A rules engine for pirate tabletop games. With no command, it opens the referee's table."""
    if show_version:
        say(f"sealawyer {version('sealawyer')}")
        raise typer.Exit
    if context.invoked_subcommand and houses:
        raise InputError("--house came before the command.", f"Put it after `{context.invoked_subcommand}`.")
    return FINE if context.invoked_subcommand else _load("play")(None, houses)
