"""`prices` and `standings`."""

import sys
from contextlib import closing
from pathlib import Path

from engine.core.errors import InputError
from engine.core.reading.files import read_text
from engine.core.saves.saved_game import SavedGame
from engine.core.text import counted
from engine.games import GAMES
from engine.stevie import GAME
from engine.stevie import standings as table_of
from engine.stevie.pieces import Ledger
from engine.stevie.price_list import read_price_list
from tui.cli.output import FINE, say, say_json


def prices(path: Path, file: Path, as_json: bool) -> int:
    price_list = read_price_list(read_text(file), str(file))
    # Opening a game to play would start one where there is none.
    with closing(SavedGame.existing(path, GAMES)) as game:
        _ledger(game)
    with closing(SavedGame(path, GAMES)) as game:
        game.say(*price_list.sentences)
    for title in price_list.titles:
        say(f"Passed over as a title: {title}.", "dim", error=True)
    if as_json:
        say_json({"set": price_list.sentences, "skipped": price_list.others})
        return FINE
    say(f"Set {counted(len(price_list.sentences), 'price')}.")
    if price_list.others:
        say('These rows were not used. What the ledger does not count is "Anne spends 5 gold with the Sutler".')
    for other in price_list.others:
        say(other, indent=2)
    return FINE


def standings(path: Path, as_json: bool) -> int:
    with closing(SavedGame.existing(path, GAMES)) as game:
        ledger = _ledger(game)
        if as_json:
            keys = [column.lower() for column in table_of.COLUMNS]
            say_json([dict(zip(keys, row, strict=True)) for row in table_of.standings(ledger)])
        else:
            sys.stdout.write(table_of.as_csv(ledger))
    return FINE


def _ledger(game: SavedGame) -> Ledger:
    table = game.umpire.table
    if not isinstance(table, Ledger):
        raise InputError(f"It is a game of {table.game}.", f"This command is for {GAME}.", str(game.path))
    return table
