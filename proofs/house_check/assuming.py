"""Assuming a rule's conditions: the facts that, put into a scenario, bring the house rules to act.

It knows no kind of rule. It counts the cells that a step reads with and without them, and changes those that they
read more often. A change that makes them read on has met a condition, and is kept.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.core.analysis.comparison import Outcome, outcomes
from engine.core.cells import Stored
from engine.core.house_rules import NO_HOUSE, House
from engine.core.rulings import Ruling
from engine.core.scenario import ScenarioStep
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.house_check.divergence import differ
from proofs.house_check.other_facts import facts_for, numbers_in, values_for

_MOST_ASSUMED = 5
_TRIES_A_STEP = 150


class _CountedValues(dict[str, Stored]):
    def __init__(self, values: Mapping[str, Stored]) -> None:
        super().__init__(values)
        self.reads = Counter[str]()

    def get(self, cell: str, start: Any = None) -> Any:
        self.reads[cell] += 1
        return super().get(cell, start)


@dataclass(frozen=True)
class Trial:
    """One step, heard by both umpires. `consulted` are the cells that the house rules looked at."""

    usual: Umpire
    own: Umpire
    before: Outcome
    after: Outcome
    consulted: Counter[str]

    @property
    def differs(self) -> bool:
        """Asking for a fact is not yet a difference."""
        asked = self.own.question
        return (
            isinstance(self.after, Ruling)
            and not (asked and asked.cell)
            and differ(self.before, self.after, self.usual)
        )


@dataclass(frozen=True)
class Assumed:
    """The last of `steps` is the one that was tried, and the `facts` stand just before it."""

    steps: tuple[ScenarioStep, ...]
    facts: tuple[str, ...]


class Assumer:
    """It makes so many `tries` in all."""

    def __init__(self, house: House, tries: int) -> None:
        self._house, self._thresholds, self.tries = house, numbers_in(house), tries

    def ways(
        self,
        steps: Sequence[ScenarioStep],
        goal: Callable[[Trial], bool],
        worth: Callable[[Trial], bool] = lambda trial: True,
    ) -> Iterator[Assumed]:
        """For each step that is `worth` it as it stands, the fewest facts found with which it meets the goal."""
        usual, own = Umpire(GAMES, NO_HOUSE), Umpire(GAMES, self._house)
        for at, step in enumerate(steps):
            if step.checks or self.tries <= 0:
                continue
            plain = self._try(usual, own, step, {})
            moved = isinstance(plain.after, Ruling) and plain.after.on_a_move
            if moved and worth(plain) and (values := self._climb(usual, own, step, plain, goal)) is not None:
                facts = facts_for(own.table, values)
                given = (ScenarioStep(fact, checks=False, keyword="Given") for fact in facts)
                yield Assumed((*steps[:at], *given, step), facts)
            usual, own = plain.usual, plain.own

    def _climb(
        self, usual: Umpire, own: Umpire, step: ScenarioStep, plain: Trial, goal: Callable[[Trial], bool]
    ) -> dict[str, Stored] | None:
        if goal(plain):
            return {}
        waiting, seen = deque([(dict[str, Stored](), plain)]), {frozenset(plain.consulted.items())}
        floor = max(0, self.tries - _TRIES_A_STEP)
        while waiting:
            values, trial = waiting.popleft()
            for name, value in self._changes(own, trial, values):
                if self.tries <= floor:
                    return None
                changed = {**values, name: value}
                other = self._try(usual, own, step, changed)
                if goal(other):
                    return changed
                reads = frozenset(other.consulted.items())
                if other.consulted - trial.consulted and reads not in seen and len(changed) < _MOST_ASSUMED:
                    seen.add(reads)
                    waiting.appendleft((changed, other))
        return None

    def _changes(self, own: Umpire, trial: Trial, fixed: Mapping[str, Stored]) -> Iterator[tuple[str, Stored]]:
        """The cell that was read last is the likeliest to have stopped the rule."""
        table = own.table
        for name in reversed(trial.consulted):
            cell = table.cell(name)
            if cell and name not in fixed and cell.attribute in table.game.facts and cell.piece is not table.setup:
                yield from ((name, each) for each in values_for(cell, self._thresholds) if each != cell.stored)

    def _try(self, usual: Umpire, own: Umpire, step: ScenarioStep, values: Mapping[str, Stored]) -> Trial:
        self.tries -= 1
        (usual, before, printed), (own, after, housed) = (_heard(each, step, values) for each in (usual, own))
        return Trial(usual, own, before, after, housed - printed)


def _heard(umpire: Umpire, step: ScenarioStep, values: Mapping[str, Stored]) -> tuple[Umpire, Outcome, Counter[str]]:
    umpire = umpire.copy()
    umpire.table.cells.values = counted = _CountedValues({**umpire.table.cells.values, **values})
    outcome = next(outcomes(umpire, [step]))
    return umpire, outcome, counted.reads.copy()
