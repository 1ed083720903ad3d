"""Kills the table at random moments of play, and reopens the game: python -m tests.fuzzers.kills [KILLS]

One game is played on through every kill, so each reopening may also meet a write that was cut short.
"""

import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES

COMMAND = [sys.executable, "-c", "from tui.cli import main; main()"]
START = "Anne starts in Havana as an English captain in a sloop"


def kill_during_play(path, random):
    """The gold that was last shown, the gold on reopening, and whether a write was cut short."""
    lines = ([] if path.exists() else [START]) + ["Anne gains 1 gold"] * 2000
    with subprocess.Popen([*COMMAND, "play", path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as table:
        table.stdin.write("".join(f"{line}\n" for line in lines))
        table.stdin.flush()
        shown = next(line for line in table.stdout if "Anne has" in line)
        time.sleep(random.uniform(0, 0.1))
        table.kill()
        shown += table.stdout.read()
    cut_short = Path(f"{path}-journal").exists()
    with closing(SavedGame(path, GAMES)) as game:
        gold = game.umpire.table.players[0].gold
        assert gold == 10 + len(game.entries) - 2
    return int(re.findall(r"Anne has (\d+) gold", shown)[-1]), gold, cut_short


if __name__ == "__main__":
    random, kills = Random(0), int(sys.argv[1]) if sys.argv[1:] else 200
    with tempfile.TemporaryDirectory() as folder:
        results = [kill_during_play(Path(folder) / "game.sea", random) for _ in range(kills)]
    lost = sum(shown > saved for shown, saved, _ in results)
    print(f"{kills} kills, {sum(cut for *_, cut in results)} in mid-write: {lost} lost a ruling that was shown")
    sys.exit(bool(lost))
