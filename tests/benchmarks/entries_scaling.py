"""Ten times the entries, against the time taken: python -m tests.benchmarks.entries_scaling [SHORT]

Times are this process's CPU time, without start-up, each the least of a few runs taken in turn. It exits with 1 if
a game ten times as long costs more than twelve times as much.
"""

import gc
import io
import sys
import tempfile
import time
from contextlib import closing, redirect_stdout
from itertools import cycle, islice
from pathlib import Path
from unittest.mock import patch

from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tests.benchmarks.keystrokes import SET_UP
from tests.benchmarks.table_speed import ROUTINE
from tui import cli

LIMIT = 12


def command(*words):
    with patch.object(sys, "argv", ["sealawyer", *map(str, words)]), redirect_stdout(io.StringIO()):
        try:
            cli.main()
        except SystemExit as ended:
            if ended.code:
                raise


def piped_play(path):
    path.unlink(missing_ok=True)
    with path.with_suffix(".txt").open() as lines, patch.object(sys, "stdin", lines):
        command("play", path)


def opening(path):
    SavedGame(path, GAMES).close()


def amending(path):
    """The preview for the first entry after the set-up, which judges all the rest again."""
    with closing(SavedGame.existing(path, GAMES)) as game:
        game.amendment(len(SET_UP) + 2, ["Marie gains 2 gold", ROUTINE[0]])


MEASURES = {
    "Piped play": (piped_play, 2),
    "Opening": (opening, 9),
    "export": (lambda path: command("export", path), 5),
    "review": (lambda path: command("review", path), 3),
    "Amending": (amending, 2),
}


def seconds(measure, path):
    gc.collect()
    start = time.process_time()
    measure(path)
    return time.process_time() - start


def main(short):
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder) / f"{length}.sea" for length in (short, 10 * short)]
        for path in paths:
            lines = islice((*SET_UP, *islice(cycle(ROUTINE), 10 * short)), int(path.stem) - 1)
            path.with_suffix(".txt").write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        for name, (measure, runs) in MEASURES.items():
            measure(paths[0])
            few, many = map(min, zip(*([seconds(measure, path) for path in paths] for _ in range(runs)), strict=True))
            ratios.append(many / few)
            print(f"{name}: {few * 1000:.0f} ms, then {many * 1000:.0f} ms: {many / few:.1f} times (at most {LIMIT})")
    return max(ratios) > LIMIT


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 500))
