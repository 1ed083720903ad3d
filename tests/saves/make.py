"""Makes a sample of each game in this version's format: python tests/saves/make.py FOLDER

Run it at a release whose format is new. Beside each save it writes what that version took the game to be.
"""

import json
import sys
from contextlib import closing
from pathlib import Path

import features
from engine.core.house import load_house
from engine.core.rulebook.feature_files import load_feature
from engine.core.saves.journal import FORMAT
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES

ROOT = Path(features.__file__).parents[1]


def evening(file, last):
    """A scenario's steps, up to and with the first that begins so."""
    steps = [step.text for step in load_feature(ROOT / "features" / file).scenarios[0].steps if not step.checks]
    return steps[: next(n for n, step in enumerate(steps) if step.startswith(last)) + 1]


def merchants():
    """With the default variants."""
    return [
        "",
        "Anne starts in Havana as an English captain in a sloop",
        "Zoë starts in Tortuga as a French captain in a flute",
        "Anne gains 40 gold",
        "Anne stashes 17 gold",
        "Anne buys 7 Spanish favors",
        "Zoë buys 9 French favors",
        "Zoë gains 1 Spanish bounty",
        "Anne has Influence 2",
        "Anne begins a port action",
        "Anne invests and claims the port",
    ]


def make(path, house, lines, fact, amended):
    """The last of the lines is left waiting for an answer."""
    opening, *lines, waiting = lines
    with closing(SavedGame(path, GAMES, load_house([ROOT / "examples" / house], GAMES), opening=opening)) as game:
        for line in lines:
            game.say(line)
        game.note("Zoë brought the rum")
        game.end_reminder(game.note("Feed the parrot", reminds=True).number)
        game.note("Wind the clock", reminds=True)
        game.say(fact)
        game.undo()
        game.redo()
        game.amend(game.amendment(game.say(fact).number, [amended]).correction)
        game.amend(game.amendment(game.say(fact).number, [amended]).replay)
        game.say(waiting)
        assert game.umpire.waiting, game.umpire.last
    with closing(SavedGame.existing(path, GAMES)) as game:
        standing = [entry.number for entry in game.standing]
        return {"entries": len(game.entries), "standing": standing, "cells": game.umpire.table.cells.values}


SAMPLES = {
    "merchants": lambda: ("deep-pockets.toml", merchants(), "Zoë has 4 gold", "Zoë has 6 gold"),
    "stevie": lambda: (
        "stevie-greedy-council.toml",
        evening("stevie/evening.feature", "Anne gives chase"),
        "Marie has 4 gold",
        "Marie has 6 gold",
    ),
    "piratewars": lambda: (
        "piratewars-roomy-launches.toml",
        evening("piratewars/evening.feature", "the octopus grabs"),
        "Marie has 4 figures at base 1",
        "Marie has 3 figures at base 1",
    ),
    "pyrates": lambda: (
        "pyrates-tight-ship.toml",
        evening("pyrates/whole-evening.feature", "Anne drives the crew"),
        "Marie has 1 dog point",
        "Marie has 2 dog points",
    ),
    "reckoning": lambda: (
        "reckoning-tough-ships.toml",
        evening("reckoning/base/whole-evening.feature", "Marie places a cube"),
        "Piet has 4 coins aboard",
        "Piet has 6 coins aboard",
    ),
}

if __name__ == "__main__":
    for name in sys.argv[2:] or SAMPLES:
        path = Path(sys.argv[1]) / f"format-{FORMAT}-{name}.sea"
        path.with_suffix(".json").write_text(json.dumps(make(path, *SAMPLES[name]())) + "\n", encoding="utf-8")
