"""Presses keys at random, looking for a crash: python -m tests.fuzzers.monkey [FIRST_SEED [RUNS]]

Each run starts somewhere in a whole game, at some size of screen, and ends by reopening the saved game.
"""

import asyncio
import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from engine.core.prompt.shorthand import expand, sure
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from proofs.bots.random_play import any_saying
from proofs.laws import broken_laws
from tests.benchmarks.keystrokes import SET_UP, evening
from tests.support.at_the_table import Referee
from tui.app import SeaLawyer
from tui.app.screens.play import FAULT
from tui.app.screens.table import TableScreen
from tui.dashboards import kit_of

KEYS = (
    "f1 f2 f3 f4 f5 f7 f8 tab up down enter enter escape escape pageup ctrl+z ctrl+y ctrl+o ctrl+r ctrl+n ctrl+g ctrl+s"
)
LINES = (
    "note [/b]",
    "remind x until zzz",
    "done 3",
    "why 4",
    "amend 5",
    "amend 1",
    "ask a hav",
    "join",
    "?",
    ";",
    "s2",
)
SIZES = ((80, 24), (160, 50), (140, 36), (40, 10), (10, 3))


def any_line(random, umpire):
    facts = [form for form in umpire.forms if form.sentence.about]
    forms = [form for form in umpire.forms if form.sentence in umpire.table.game.sentences]
    if not umpire.table.players:
        return random.choice(LINES)
    return random.choice(
        (
            random.choice(LINES),
            random.choice(evening())[0],
            f"amend {random.randint(1, 40)}",
            f"nobody knows whether {any_saying(random, umpire.table, random.choice(facts))}",
            str(any_saying(random, umpire.table, random.choice(facts))),
            f"{any_saying(random, umpire.table, random.choice(forms))}!",
        )
    )


async def run(seed, steps=60):
    random, path = Random(seed), Path(f"{seed}.sea")
    game = SavedGame(path, GAMES, watch=broken_laws)
    game.say(*SET_UP)
    for typed, _ in evening()[: random.randint(0, 90)]:
        game.say(*sure(expand(typed, game.prompt, kit_of(GAMES[0]).habits)).lines)
    async with SeaLawyer(TableScreen(game)).run_test(size=random.choice(SIZES), notifications=True) as pilot:
        referee = Referee(pilot, None)
        for _ in range(steps):
            if random.random() < 0.5:
                await referee.press(random.choice(KEYS.split()))
            else:
                await referee.press("ctrl+u")
                await referee.enter(any_line(random, game.umpire))
            assert FAULT not in referee.screen, (seed, referee.screen)
    with closing(SavedGame.existing(path, GAMES)) as reopened:
        was, now = ({name: cell.stored for name, cell in g.umpire.table.layout().items()} for g in (game, reopened))
        assert was == now, seed


if __name__ == "__main__":
    first, runs = (*map(int, sys.argv[1:]), 0, 20)[0], int(sys.argv[2]) if sys.argv[2:] else 20
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for seed in range(first, first + runs):
            asyncio.run(run(seed))
    print(f"{runs} runs, no crash")
