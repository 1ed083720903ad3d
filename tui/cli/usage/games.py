"""The referee's commands."""

from pathlib import Path
from typing import Annotated

import typer

from tui.cli.usage.options import Houses, Json, app, house_of


@app.command()
def play(
    file: Annotated[
        Path | None, typer.Argument(help="A saved game, the name for a new one, or a feature file.")
    ] = None,
    house: Houses = None,
) -> None:
    """Open the referee's table."""
    from tui.cli.commands.play import play

    raise typer.Exit(play(file, house_of(house)))


@app.command()
def export(
    game: Annotated[Path, typer.Argument(help="A saved game.")],
    secrets: Annotated[bool, typer.Option("--secrets", help="Keep what is still secret, such as a stash.")] = False,
    json: Json = False,
) -> None:
    """Print a saved game as a feature file, leaving out what is still secret."""
    from tui.cli.commands.export import export

    raise typer.Exit(export(game, secrets, json))


@app.command()
def review(
    game: Annotated[Path, typer.Argument(help="A saved game.")], house: Houses = None, json: Json = False
) -> None:
    """Judge a saved game again, and show the first ruling that would differ."""
    from tui.cli.commands.review import review

    raise typer.Exit(review(game, house_of(house), json))
