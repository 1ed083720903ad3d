"""Odds beside their yardsticks: `python -m tests.benchmarks.odds [FOLDER]`.

With the folder of another version of the project, that version's duel is timed too.
"""

import json
import os
import subprocess
import sys
from time import perf_counter, process_time

from engine.core.analysis.odds import odds
from engine.games import GAMES
from tests.engine.core.analysis.test_battle_odds import boarding, chance, crew_combat, duel
from tests.support.helpers import COMMAND, ROOT

CAPTAINS = ("has Seamanship 2", "has Leadership 2", "is at sea off Havana")
DUEL = (
    *duel("frigate", "galleon")[1:-1],
    *(f"{name} {fact}" for name in ("Anne", "Marie") for fact in CAPTAINS),
    *("Anne has found Marie", "Anne attacks Marie", "Marie is dead"),
)


def timed(work):
    start = process_time()
    return work(), process_time() - start


def command(folder, *words):
    began, environment = perf_counter(), os.environ | {"PYTHONPATH": str(folder)}
    ran = subprocess.run([*COMMAND, *words, "--json"], cwd=folder, env=environment, capture_output=True, check=True)
    return json.loads(ran.stdout), perf_counter() - began


def main(*others):
    # Like icepool, the game is imported before the clock starts.
    assert GAMES[0].tactics
    ours, our_time = timed(lambda: odds(boarding("man-o-war", 4, 4), GAMES).exact)
    theirs, their_time = timed(lambda: chance(crew_combat(5, 4, 4)))
    print(f"sealawyer {our_time:.2f} s, icepool {their_time:.2f} s of CPU: {our_time / their_time:.1f} times as long.")
    print(f"Both give {float(ours):.6f}." if ours == theirs else f"They differ: {ours} and {theirs}.")
    for folder in (ROOT, *others):
        answer, seconds = command(folder, "odds", *DUEL)
        print(f"{folder}: {answer['trials']} duels in {seconds:.1f} s, {answer['low']:.3f} to {answer['high']:.3f}.")
    rows, seconds = command(ROOT, "matchups")
    print(f"{len(rows)} matchups of {rows[0]['trials']} duels in {seconds:.1f} s.")
    return ours != theirs


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
