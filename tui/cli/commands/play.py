"""Open the referee's table."""

import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from engine.core.errors import InputError
from engine.core.reading.files import read_open_file
from engine.core.saves.journal import MovedSave
from engine.core.saves.saved_game import SavedGame
from tui.cli.opening import open_game, open_table
from tui.cli.options import Houses, house_of
from tui.cli.output import FINE, say, say_lines
from tui.views.rulings import narrate


def play(
    file: Annotated[
        Path | None, typer.Argument(help="A saved game, the name for a new one, or a feature file.")
    ] = None,
    houses: Houses = None,
) -> int:
    house = house_of(houses)
    if sys.stdin.isatty() and sys.stdout.isatty():
        return open_table(file, house)
    if file is None:
        raise InputError("The table needs a terminal.", "To pipe sentences into a game, say `sealawyer play FILE`.")
    lines = _redirected_lines() if stat.S_ISREG(os.fstat(sys.stdin.fileno()).st_mode) else _live_lines()
    with closing(open_game(file, house)) as game:
        try:
            _play_piped(game, lines)
        finally:
            # A pipe cannot say `keep FILE`, and a deleted game would go with the process.
            if news := game.rescue():
                say(news, error=True)
    return FINE


def _redirected_lines() -> list[str]:
    return read_open_file(sys.stdin.buffer, "The file of sentences").split("\n")


def _live_lines() -> Iterator[str]:
    """Each line is played as it comes, so there is no whole file to tell an encoding from."""
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="surrogateescape", closefd=False) as pipe:
        for number, line in enumerate(pipe, 1):
            if re.search("[\0\udc80-\udcff]", line):
                hint = "Send UTF-8, or put the lines in a file and say `sealawyer play GAME < FILE`."
                raise InputError("It is not UTF-8 text.", hint, f"line {number}")
            yield line


def _play_piped(game: SavedGame, lines: Iterable[str]) -> None:
    """The first line that cannot be read stops it, since later ones would rest on it."""
    for number, line in enumerate(lines, 1):
        try:
            rulings = game.say(line).shown if line.strip() else ()
        except MovedSave as error:
            raise InputError(error.message, "Play on from this line in the new file.", f"line {number}") from None
        except InputError as error:
            raise error.at(f"line {number}") from None
        say_lines(told for ruling in rulings for told in narrate(ruling, game.umpire.house))
