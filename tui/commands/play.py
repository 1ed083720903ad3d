"""`sealawyer play`."""

import sys
from contextlib import closing
from pathlib import Path

from engine.core.clauses import House
from engine.core.errors import InputError
from engine.core.feature_files import load_feature
from engine.core.positions import position_of
from engine.core.saved_game import SavedGame
from engine.games import GAMES
from proofs.laws import broken_laws
from tui.narration import narrate
from tui.output import FINE, say_lines


def play(path: Path | None, house: House) -> int:
    at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if path is None and not at_terminal:
        raise InputError("The table needs a terminal.", "To pipe sentences into a game, say `sealawyer play FILE`.")
    if path and not at_terminal:
        with closing(_opened(path, house)) as game:
            _play_piped(game)
        return FINE
    from tui.app import SeaLawyer
    from tui.screens.table import TableScreen

    table = None
    if path and _is_scenario(path) and len(scenarios := load_feature(path).scenarios) > 1:
        table = TableScreen(SavedGame(None, GAMES, house), opening=lambda screen: screen.choose_among(scenarios))
    elif path:
        table = TableScreen(_opened(path, house))
    app = SeaLawyer(table, house)
    app.run()
    return app.return_code or FINE


def _is_scenario(path: Path) -> bool:
    return path.suffix.lower() == ".feature"


def _opened(path: Path, house: House) -> SavedGame:
    if _is_scenario(path):
        return position_of(load_feature(path).scenarios[0], GAMES, house, broken_laws)
    return SavedGame(path, GAMES, house, watch=broken_laws)


def _play_piped(game: SavedGame) -> None:
    """The first line that cannot be read stops it, since later ones would rest on it."""
    for number, line in enumerate(sys.stdin, 1):
        try:
            rulings = game.say(line).shown if line.strip() else ()
        except InputError as error:
            raise error.at(f"line {number}") from None
        say_lines(told for ruling in rulings for told in narrate(ruling))
