"""Dice for many battles at once, drawn from the same chances that the exact odds use."""

from functools import cache
from itertools import accumulate
from typing import Any

import numpy as np

from engine.core.analysis.odds.dice_outcomes import tallies
from engine.core.dice import Tally
from proofs.simulate.evaluation import Column
from proofs.translate.calls import RollMade


def thrown(random: np.random.Generator, roll: RollMade, dice: Column, battles: int) -> Any:
    """A row for each number that is read off the roll. No faces are kept: a tie's total is rolled when needed."""
    read = np.zeros((len(roll.numbers), battles), np.int32)
    if roll.tally is not Tally.SHOWN:
        for count in (each for each in (np.unique(dice).tolist() if np.ndim(dice) else [dice]) if each > 0):
            falls, bounds = _falls(roll.tally, count, roll.sides)
            chosen = np.flatnonzero(dice == count) if np.ndim(dice) else np.arange(battles)
            read[:, chosen] = falls[:, np.searchsorted(bounds, random.random(len(chosen)), side="right")]
    return read


@cache
def _falls(tally: Tally, dice: int, sides: int) -> tuple[Any, Any]:
    falls, chances = zip(*tallies(tally, dice, sides), strict=True)
    return np.array(falls, np.int32).T, np.array([float(each) for each in accumulate(chances)])
