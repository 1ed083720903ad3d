"""Positions from the rulebook's scenarios, for tests that need each move to be possible."""

from collections import defaultdict
from functools import cache

from engine.core.cells import reversal
from engine.core.rulebook.wording import all_scenarios
from engine.core.umpire import Umpire
from engine.games import GAMES


@cache
def before_each_form():
    """For each form of a move, the tables at which some scenario played it, with what was said."""
    found = defaultdict(list)

    def note(said, ruling):
        before = umpire.table.copy()
        before.cells.apply(reversal(ruling.changes))
        found[said.form].append((before, said))

    for scenario in all_scenarios():
        umpire = Umpire(GAMES)
        umpire.witness = note
        for step in scenario.steps:
            umpire.hear(step.text, checking=step.checks)
    return found
