"""What the commands for Evil Stevie's Pirate Game share."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from engine.core.errors import InputError
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from engine.stevie import GAME
from engine.stevie.pieces import Ledger

Campaign = Annotated[Path, typer.Argument(help="A saved game of Evil Stevie's Pirate Game.")]


def ledger_in(path: Path) -> Ledger:
    with closing(SavedGame.existing(path, GAMES)) as game:
        table = game.umpire.table
    if not isinstance(table, Ledger):
        raise InputError(f"It is a game of {table.game}.", f"This command is for {GAME}.", str(game.path))
    return table
