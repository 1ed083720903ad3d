"""The command for a damaged save."""

from pathlib import Path
from typing import Annotated

import typer

from tui.cli.usage.options import Json, app


@app.command()
def recover(
    game: Annotated[Path, typer.Argument(help="A damaged saved game. It is only read.")],
    new: Annotated[Path, typer.Argument(help="The name for the copy.")],
    json: Json = False,
) -> None:
    """Copy the sound entries of a damaged saved game to a new one."""
    from tui.cli.commands.recover import recover

    raise typer.Exit(recover(game, new, json))
