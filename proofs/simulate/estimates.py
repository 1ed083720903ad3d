"""The odds of a question that has too many cases to go through."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from math import ceil
from statistics import NormalDist
from typing import Any, TypeVar

import numpy as np

from engine.core.analysis.odds.query import CONFIDENCE, TRIALS, Odds, Query, sampled
from engine.core.analysis.odds.walk import WalkEnd
from engine.core.cells import WatchedValues
from engine.core.judging.attempts import Attempt
from engine.core.table import Table
from proofs.simulate.battles import Battles
from proofs.simulate.simulator import simulate
from proofs.translate.translator import Untranslatable

R = TypeVar("R")

HALF_A_POINT, TWO_POINTS = 0.005, 0.02
_AT_ONCE = 100_000


def trials_for(margin: float) -> int:
    """Enough to come so near, whatever the chance is."""
    return ceil((NormalDist().inv_cdf((1 + CONFIDENCE) / 2) / (2 * margin)) ** 2)


def can_simulate(query: Query) -> bool:
    """A card that was entered by hand lies outside the terms."""
    return query.to_the_end and query.plays_itself and not query.table.has_abilities()


def estimate(query: Query, trials: int | None = None, seed: int = 0, margin: float = HALF_A_POINT) -> Odds:
    """The simulator plays a whole battle, to within the `margin`. The engine plays anything else, far less often."""
    if can_simulate(query):
        with suppress(Untranslatable):
            return _simulated(query, trials or trials_for(margin), seed)
    return sampled(query.trials(seed, range(trials or TRIALS)))


def _simulated(query: Query, trials: int, seed: int) -> Odds:
    def observe(table: Table[Any]) -> WalkEnd:
        facts = (replace(each, said=Attempt(each.said).on(table).said) for each in query.wanted)
        return WalkEnd(tuple(fact.observe(table) for fact in facts), "")

    counts = Counter[WalkEnd]()
    for done in range(0, trials, _AT_ONCE):
        for battles in simulate([query.table], min(_AT_ONCE, trials - done), query.plan, [abs(seed), seed < 0, done]):
            for ending, ids in seen_in(query.table, battles, observe):
                counts[ending] += len(ids)
    return Odds({ending: Fraction(count, trials) for ending, count in counts.items()}, trials)


def seen_in(like: Table[Any], battles: Battles, look: Callable[[Table[Any]], R]) -> Iterator[tuple[R, Any]]:
    """What is seen in each battle, with their ids. It looks once for all that agree on the cells that it reads."""
    table, left = like.copy(), np.arange(len(battles.ids))
    while len(left):
        table.cells.values = values = WatchedValues(battles.values_of(like, left[0]))
        seen, alike = look(table), np.ones(len(left), bool)
        for row in (battles.rows[name] for name in values.read if name in battles.rows):
            alike &= row[left] == row[left[0]]
        yield seen, battles.ids[left[alike]]
        left = left[~alike]
