"""The table's speed, each figure beside its yardstick: python -m tests.benchmarks.table_speed

Times are CPU time, the median of several runs. The screen is Textual's headless one, at 80x24.
"""

import asyncio
import gc
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from textual.events import Key

from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from proofs.laws import broken_laws
from tests.benchmarks.keystrokes import SET_UP
from tui.app import SeaLawyer
from tui.app.screens.table import TableScreen

ROUTINE = ("Anne leaves port", "Anne sails to Havana", "Marie gains 1 gold", "Anne sails to Nassau", "Anne enters port")

# It reports once a frame that holds the words has been drawn.
_FIRST_FRAME = """
import os, sys, time
from textual.app import App

def display(self, screen, renderable):
    if renderable is not None and {words!r} in "".join(row.text for row in screen._compositor.render_strips()):
        print(time.process_time(), file=sys.__stderr__, flush=True)
        os._exit(0)

run, App._display = App.run, display
App.run = lambda self: run(self, headless=True, size=(80, 24))
sys.stdin.isatty = sys.stdout.isatty = lambda: True
{start}
"""
_SEALAWYER = "from tui.cli import main; main()"


def first_frame(folder, start, words, *arguments):
    """From the start of the process."""
    command = [sys.executable, "-c", _FIRST_FRAME.format(start=start, words=words), *arguments]
    # As when it is installed, the source is compiled once.
    settings = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    settings["PYTHONPYCACHEPREFIX"] = str(folder / "compiled")
    return float(subprocess.run(command, capture_output=True, text=True, timeout=120, env=settings).stderr)


def game_of(length, folder):
    game = SavedGame(None, GAMES)
    game.say(*SET_UP)
    for line in islice(cycle(ROUTINE), length):
        game.say(line)
    game.copy(path := folder / f"{length}.sea").close()
    return path


def opening(path):
    gc.collect()
    start = time.process_time()
    with closing(SavedGame(path, GAMES)):
        return time.process_time() - start


async def sentence(path):
    """From Enter until the ruling is saved and the screen is idle again."""
    times = []
    async with SeaLawyer(TableScreen(SavedGame(path, GAMES, watch=broken_laws))).run_test(size=(80, 24)) as pilot:
        for line in islice(cycle(ROUTINE), 10):
            pilot.app.focused.value = line
            await pilot.pause()
            start = time.process_time()
            pilot.app.post_message(Key("enter", "\r"))
            await pilot.pause()
            await pilot.pause()
            times.append(time.process_time() - start)
    return median(times)


def side_by_side(*measures, runs=7):
    """In turn, so that a busy moment weighs on each alike. The first run only warms up."""
    rounds = [[measure() for measure in measures] for _ in range(runs + 1)]
    return [median(times) for times in zip(*rounds[1:], strict=True)]


def report(what, ours, theirs, target):
    print(f"{what}: {ours * 1000:.0f} ms against {theirs * 1000:.0f} ms, {ours / theirs:.2f} times (at most {target})")


def main():
    import resource

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        short, long = (game_of(length, folder) for length in (500, 5000))
        empty, welcome, table = side_by_side(
            lambda: first_frame(folder, "App().run()", ""),
            lambda: first_frame(folder, _SEALAWYER, "Start a"),
            lambda: first_frame(folder, _SEALAWYER, "Diego", "play", short),
        )
        report("First frame of `sealawyer`, against an empty app", welcome, empty, 2)
        report("First frame of a game of 500 entries", table, empty, 2)
        report("Opening 5,000 entries, against 500", *side_by_side(lambda: opening(long), lambda: opening(short)), 10)
        late, early = side_by_side(lambda: asyncio.run(sentence(long)), lambda: asyncio.run(sentence(short)))
        report("A sentence at entry 5,000, against 500", late, early, 1.25)
        print(f"Most memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB (at most 200)")


if __name__ == "__main__":
    main()
