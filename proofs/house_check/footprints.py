"""What each scenario consults under the printed rules. A house that turns none of those dials cannot change it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.core.game import Game
from engine.core.rulebook.feature_files import Scenario
from engine.core.rulebook.wording import features_of
from engine.core.rulings import Ruling
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.house_check.dials import remembered, watching
from proofs.house_check.first_difference import hear

_CITED = "cited "


@dataclass(frozen=True)
class Footprint:
    """`marks` are the dials that it consults, and the clauses that it cites."""

    scenario: Scenario
    marks: frozenset[str]

    @property
    def cited(self) -> set[str]:
        return {mark.removeprefix(_CITED) for mark in self.marks if mark.startswith(_CITED)}


def marks_of(scenario: Scenario) -> frozenset[str]:
    consulted: set[str] = set()
    umpire = Umpire(GAMES, watching(consulted))
    heard = [hear(umpire, step) for step in scenario.steps]
    return frozenset(consulted).union(_CITED + id for each in heard if isinstance(each, Ruling) for id in each.clauses)


def scenarios_in(game: Game) -> list[Scenario]:
    return [scenario for feature in features_of(game.id) for scenario in feature.scenarios]


def footprints(
    game: Game, scenarios: Sequence[Scenario], find: Callable[[Sequence[Scenario]], list[frozenset[str]]]
) -> list[Footprint]:
    """`find` does `marks_of` for each scenario, if they are not in the cache."""
    steps = [[(step.text, step.checks) for step in scenario.steps] for scenario in scenarios]
    return list(map(Footprint, scenarios, remembered(game, steps, lambda: find(scenarios))))
