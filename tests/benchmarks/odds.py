"""The exact odds of a crew combat, five a side with Leadership 4, beside icepool: `python -m tests.benchmarks.odds`."""

import sys
from time import process_time

from engine.core.analysis.odds import odds
from engine.games import GAMES
from tests.engine.core.analysis.test_battle_odds import boarding, chance, crew_combat


def timed(work):
    start = process_time()
    return work(), process_time() - start


def main():
    ours, our_time = timed(lambda: odds(boarding("man-o-war", 4, 4), GAMES).exact)
    theirs, their_time = timed(lambda: chance(crew_combat(5, 4, 4)))
    print(f"sealawyer {our_time:.2f} s, icepool {their_time:.2f} s of CPU: {our_time / their_time:.1f} times as long.")
    print(f"Both give {float(ours):.6f}." if ours == theirs else f"They differ: {ours} and {theirs}.")
    return ours != theirs


if __name__ == "__main__":
    sys.exit(main())
