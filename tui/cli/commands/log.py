"""Print a saved game as a record for the players, leaving out what is still secret."""

from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from engine.core.errors import InputError
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tui.cli.options import Json
from tui.cli.output import FINE, say, say_json, say_lines
from tui.dashboards import kit_of
from tui.views.record import as_markdown, as_text, record_json, record_of


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"


def log(
    game: Annotated[Path, typer.Argument(help="A saved game.")],
    format: Annotated[Format, typer.Option(case_sensitive=False, help="How to write the record.")] = Format.TEXT,
    as_json: Json = False,
) -> int:
    if as_json and format is not Format.TEXT:
        raise InputError(f"--json and --format {format} ask for different things.", "Keep one of the two.")
    with closing(SavedGame.existing(game, GAMES)) as saved:
        record = record_of(saved, game.stem, kit_of(saved.umpire.table.game))
    if as_json:
        say_json(record_json(record))
    elif format is Format.MARKDOWN:
        say(as_markdown(record), wrap=False)
    else:
        say_lines(as_text(record))
        if record.chart:
            say()
            say(record.chart_title, "bold")
            say("\n".join(record.chart), indent=2, wrap=False)
    return FINE
