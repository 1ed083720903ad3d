"""Counts the keys of a whole game: python -m tests.benchmarks.keystrokes

An action is a line that the referee begins, with every answer that it then asks for: dice, skills and demands.
Every letter, space and Enter is a key. A line of four tokens counts as one action.
"""

from pathlib import Path
from statistics import mean, median

from engine.core.prompt.shorthand import expand, sure
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tui.dashboards import kit_of

EVENING = Path(__file__).parents[1] / "data" / "evenings" / "four-players.txt"
SET_UP = (
    "the Spanish navy starts in Caracas",
    "the Dutch navy starts in Curaçao",
    "the small pirate starts in Trinidad",
    "the small pirate draws Dutch and Spanish bounties",
    "Anne starts in Nassau as an English captain in a sloop",
    "Marie starts in Tortuga as a French captain in a flute",
    "Piet starts in Curaçao as a Dutch captain in a flute",
    "Diego starts in Havana as a Spanish captain in a sloop",
)


def evening(path=EVENING):
    """Pairs of what is typed and what must then be shown."""
    lines = (line for line in path.read_text(encoding="utf-8").splitlines() if line and not line.startswith("#"))
    return [tuple(part.strip() for part in line.split("|")) for line in lines]


def keys_per_action():
    """In shorthand, and in whole sentences."""
    game = SavedGame(None, GAMES)
    game.say(*SET_UP)
    short, whole = [], []
    for typed, _ in evening():
        if not game.umpire.waiting:
            short.append(0)
            whole.append(0)
        meant = sure(expand(typed, game.prompt, kit_of(GAMES[0]).habits))
        game.say(*meant.lines)
        short[-1] += len(typed) + 1
        whole[-1] += len(str(meant)) + 1
    return short, whole


if __name__ == "__main__":
    for name, keys in zip(("Shorthand", "Whole sentences"), keys_per_action(), strict=True):
        print(
            f"{name}: median {median(keys):g} keys, mean {mean(keys):.1f}, most {max(keys)}, over {len(keys)} actions"
        )
