"""Whole games with routine steps left out come to the same end as the full ones."""

import re
from functools import cache
from random import Random

import pytest

from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws import broken_laws
from tests.support.evenings import evenings
from tests.support.skipping import caught_up, in_full, standing

EVENINGS = evenings()
SHARES = (0.1, 0.3, 0.5, 0.7, 0.9, 1.0)
QUICK = [(1, 0.5, 0), (2, 1.0, 0)]
CASES = [(game, share, seed) for game in range(len(EVENINGS)) for share in SHARES for seed in range(1 + (share < 1))]


@cache
def steps_of(game):
    return in_full(EVENINGS[game])


@pytest.mark.parametrize(
    ("game", "share", "seed"), [pytest.param(*case, marks=() if case in QUICK else pytest.mark.slow) for case in CASES]
)
def test_a_game_with_routine_steps_dropped_comes_to_the_same_end(game, share, seed):
    random, full, umpire, said = Random(seed), steps_of(game), Umpire(GAMES, watch=broken_laws), []
    # The last step ends the game, and no later line would show that it had been played.
    kept = [step for step in full[:-1] if not step.is_routine() or random.random() >= share]

    def say(line):
        rulings = umpire.hear(umpire.as_typed(line))
        said.append(f"{line} {rulings[-1].assumed or ''}")
        assert not rulings[-1].turned_down, "\n".join((*said[-25:], rulings[-1].reason))
        assert not rulings[-1].broken_laws, "\n".join(said[-25:])

    for step in caught_up(kept, say, umpire):
        assert not umpire.waiting
        assert standing(umpire.table) == step.standing, "\n".join(said[-25:])
    for _ in caught_up([full[-1].saying("the round ends")], say, umpire):
        assert standing(umpire.table) == full[-1].standing


@pytest.mark.parametrize(
    "deed",
    ["moves", "pirate scouts", "navy attacks", "storm breaks", "raids", "sinks", "favor", "invests", "announces"],
)
def test_the_recorded_games_have_what_catching_up_must_not_lose(deed):
    assert any(re.search(deed, text) for game in EVENINGS for text, *_ in game)
