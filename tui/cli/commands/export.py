"""Print a saved game as a feature file, leaving out what is still secret."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from engine.core.saves.positions import scenario_text
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tui.cli.options import Json
from tui.cli.output import FINE, say, say_json


def export(
    game: Annotated[Path, typer.Argument(help="A saved game.")],
    secrets: Annotated[bool, typer.Option("--secrets", help="Keep what is still secret, such as a stash.")] = False,
    as_json: Json = False,
) -> int:
    with closing(SavedGame.existing(game, GAMES)) as saved:
        feature = scenario_text(saved, game.stem, secrets=secrets)
    if as_json:
        say_json({"feature": feature})
    else:
        say(feature.rstrip("\n"), wrap=False)
    return FINE
