"""The favor cap across a defeat, beside CrossHair: `python -m tests.benchmarks.favor_cap`.

Sea Lawyer proves it of the whole move. CrossHair gets only the rule that pays the favors, which is the easier task.
"""

import subprocess
import sys
from time import perf_counter

from engine.merchants import GAME
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.combat.battle import kill
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import NationFavors, reward_victory

SECONDS = 120
Four = tuple[int, int, int, int]


def favors_after_a_defeat(held: Four, bounties: Four, flags: tuple[int, int, int]) -> list[int]:
    """
    pre: all(0 <= count <= 5 for count in held) and all(count >= 0 for count in bounties)
    pre: all(0 <= flag <= 4 for flag in flags)
    post: all(0 <= count <= 5 for count in _)
    """
    table = GAME.new_table((FAVORS,))
    winner, loser = table.seat("Anne"), table.seat("Marie")
    winner.alive = loser.alive = True
    loser.nation, table.war.side, table.war.other_side = (tuple(Nation)[flag] for flag in flags)
    for n, nation in enumerate(NATIONS):
        NationFavors(winner).favors[nation], loser.bounties[nation] = held[n], bounties[n]
    reward_victory(table, winner, loser)
    return [NationFavors(winner).favors[nation] for nation in NATIONS]


def ours():
    # CrossHair imports this file too, and needs none of these.
    from proofs.cache import Cache
    from proofs.laws.catalog import LAWS
    from proofs.prove.induction import Induction
    from proofs.translate.transitions import System

    (law,) = (law for law in LAWS if law.id == "merchants.favor-cap")
    start = perf_counter()
    system = System(GAME, 2, moves=[move for move in GAME.plays if move.function is kill])
    assert Induction(system, SECONDS, Cache(wanted=False)).gaps(law) == []
    return perf_counter() - start


def theirs():
    command = [sys.executable, "-m", "crosshair", "check", "tests.benchmarks.favor_cap.favors_after_a_defeat"]
    start = perf_counter()
    ran = subprocess.run(
        [*command, f"--per_condition_timeout={SECONDS}", "--report_all"], capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return perf_counter() - start, ran.stdout.strip().rpartition(": ")[2]


def main():
    our_time, (their_time, verdict) = ours(), theirs()
    print(f"The favor cap: proved in {our_time:.2f} s. CrossHair, after {their_time:.0f} s: {verdict}")
    print(f"That is {their_time / our_time:.0f} times as fast (at least 100)")


if __name__ == "__main__":
    main()
