"""Copy the sound entries of a damaged saved game to a new one."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from engine.core.saves import recovery
from engine.games import GAMES
from tui.cli.options import Json
from tui.cli.output import FINE, say, say_json


def recover(
    game: Annotated[Path, typer.Argument(help="A damaged saved game. It is only read.")],
    new: Annotated[Path, typer.Argument(help="The name for the copy.")],
    as_json: Json = False,
) -> int:
    done = recovery.recover(game, new, GAMES)
    if as_json:
        say_json({**asdict(done), "file": str(new)})
    else:
        say(f"{done} {game} was left as it is, and the copy is {new}.")
    return FINE
