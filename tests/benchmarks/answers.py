"""How soon a person is answered: python -m tests.benchmarks.answers"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median, quantiles

from engine.core.prompt.prompt import Prompt
from engine.core.prompt.shorthand import expand, sure
from engine.core.prompt.trials import trials_at
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tests.support.helpers import ROOT
from tui.dashboards import kit_of

NAMES = ("Anne", "Marie", "Piet", "Diego", "Jack", "Grace", "Olivier", "Sam", "Rachel", "Henry")


def column(file):
    return [line.split("\t")[0] for line in (ROOT / "tests" / "data" / file).read_text("utf-8").splitlines()[1:]]


def keystrokes():
    """The CPU time of all that the line below the prompt shows, for each key of each line, with ten players."""
    game = SavedGame(None, GAMES)
    game.say(*(f"{name} starts in Havana as a Dutch captain in a sloop" for name in NAMES), "round 1 begins")
    for line in column("phrasings.tsv"):
        # At a table, each line is typed in a new position, so nothing that was tried for the last one is kept.
        prompt = Prompt(game.umpire)
        for end in range(1, len(line) + 1):
            start = time.process_time()
            if taken := sure(expand(line[:end], prompt, kit_of(GAMES[0]).habits)):
                trials_at(prompt).preview(taken.lines)
            prompt.completions(line[:end])
            yield time.process_time() - start


def cold(*words):
    """From the start of the process, with an empty cache of proofs."""
    with tempfile.TemporaryDirectory() as cache:
        start, settings = time.perf_counter(), {**os.environ, "SEALAWYER_CACHE": cache}
        command = [sys.executable, "-c", "from tui.cli import main; main()", *words]
        subprocess.run(command, capture_output=True, env=settings, check=False)
        return time.perf_counter() - start


if __name__ == "__main__":
    keys = list(keystrokes())
    print(
        f"{len(keys)} keys: median {median(keys) * 1000:.0f} ms, 95% within {quantiles(keys, n=20)[-1] * 1000:.0f} ms"
    )
    print(f"A may-I question: median {median(cold('ask', each) for each in column('may-i.tsv')):.2f} s")
    print(f"A search: median {median(cold('rules', each) for each in column('questions.tsv')[:20]):.2f} s")
