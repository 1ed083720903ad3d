"""The commands for a campaign of Evil Stevie's Pirate Game."""

from pathlib import Path
from typing import Annotated

import typer

from tui.cli.usage.options import Json, app

Campaign = Annotated[Path, typer.Argument(help="A saved game of Evil Stevie's Pirate Game.")]


@app.command()
def prices(
    game: Campaign,
    file: Annotated[Path, typer.Argument(help="A CSV file with the columns Item, Sells and, if he buys back, Buys.")],
    json: Json = False,
) -> None:
    """Read the Sutler's prices into a game of Evil Stevie."""
    from tui.cli.commands import stevie

    raise typer.Exit(stevie.prices(game, file, json))


@app.command()
def standings(game: Campaign, json: Json = False) -> None:
    """Print the standings of a game of Evil Stevie as CSV."""
    from tui.cli.commands import stevie

    raise typer.Exit(stevie.standings(game, json))
