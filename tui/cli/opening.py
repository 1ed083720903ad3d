"""Opening what `play` is given. It needs no Typer, so that the table can start without waiting for it."""

from pathlib import Path

from engine.core.house_rules import House
from engine.core.rulebook.feature_files import load_feature
from engine.core.saves.positions import position_of
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from proofs.laws import broken_laws
from tui.cli.output import FINE


def open_table(path: Path | None, house: House) -> int:
    from tui.app import SeaLawyer
    from tui.app.screens.table import TableScreen

    table = None
    if path and _is_scenario(path) and len(scenarios := load_feature(path, GAMES).scenarios) > 1:
        table = TableScreen(
            SavedGame(None, GAMES, house), opening=lambda screen: screen.positions.choose_among(scenarios)
        )
    elif path:
        table = TableScreen(open_game(path, house))
    app = SeaLawyer(table, house)
    app.run()
    return app.return_code or FINE


def _is_scenario(path: Path) -> bool:
    return path.suffix.lower() == ".feature"


def open_game(path: Path, house: House) -> SavedGame:
    if _is_scenario(path):
        return position_of(load_feature(path, GAMES).scenarios[0], GAMES, house, broken_laws)
    return SavedGame(path, GAMES, house, watch=broken_laws)
