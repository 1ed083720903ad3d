"""`sealawyer export`."""

from contextlib import closing
from pathlib import Path

from engine.core.saves.positions import scenario_text
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tui.cli.output import FINE, say, say_json


def export(path: Path, secrets: bool, as_json: bool) -> int:
    with closing(SavedGame.existing(path, GAMES)) as game:
        feature = scenario_text(game, path.stem, secrets=secrets)
    if as_json:
        say_json({"feature": feature})
    else:
        say(feature.rstrip("\n"), wrap=False)
    return FINE
