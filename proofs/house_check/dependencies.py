"""Which settings a scenario or a move reads: a clause's number or switch, a dispute's reading, the rules on a move.

What reads none that a house changes runs step for step as under the printed rules, and need not be tried again.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from engine.core.analysis.comparison import outcomes
from engine.core.clauses import Variant
from engine.core.game import Game
from engine.core.house_rules import HOUSE, NO_HOUSE, House
from engine.core.rulebook.wording import features_of
from engine.core.rulings import Ruling
from engine.core.scenario import Scenario
from engine.core.sentences import Sentence
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.cache import Cache, hashed, source_hash

Reads = frozenset[str]

# For a read that cannot be traced to one setting.
ANY_SETTING = "*"
_CITED = "cited "


@dataclass(frozen=True)
class Dependencies:
    """`reads` are the settings that the scenario reads under the printed rules, and the clauses that it cites."""

    scenario: Scenario
    reads: Reads

    @property
    def cited(self) -> set[str]:
        return {each.removeprefix(_CITED) for each in self.reads if each.startswith(_CITED)}


def changed_by(house: House) -> set[str]:
    """All the settings through which the house rules can reach a game that uses none of their own words."""
    return {
        ANY_SETTING,
        *(f"number {id}" for id in house.numbers),
        *(f"off {id}" for id in house.off),
        *(f"reading {id}" for id in house.readings),
        *(_move(rule.move) for rule in house.rules),
    }


def _move(move: Sentence) -> str:
    return f"move {move.forms[0].expression}"


def recording(reads: set[str]) -> House:
    """It plays as the printed rules do, and adds each setting that is looked at to `reads`."""

    class Lookups(dict[str, Any]):
        def __init__(self, kind: str) -> None:
            self.kind = kind

        def get(self, key: str, default: Any = None, /) -> Any:
            reads.add(f"{self.kind} {key}")
            return default

    class Switches(frozenset[str]):
        def __contains__(self, id: object) -> bool:
            reads.add(f"off {id}")
            return False

        def __iter__(self) -> Iterator[str]:
            reads.add(ANY_SETTING)
            return iter(())

    class Moves(tuple[Any, ...]):
        def __contains__(self, move: Any) -> bool:
            reads.add(_move(move))
            return False

    # Only a house with a clause of its own is asked about each move.
    clause = Variant(HOUSE, "", base=True).clause("recording")
    return House((), Lookups("number"), Switches(), Lookups("reading"), (), {clause.id: clause}, moves=Moves())


def read_by(scenario: Scenario) -> Reads:
    reads: set[str] = set()
    played = list(outcomes(Umpire(GAMES, recording(reads)), scenario.steps))
    return frozenset(reads).union(_CITED + id for each in played if isinstance(each, Ruling) for id in each.clauses)


def scenario_dependencies(game: Game, find: Callable[[Sequence[Scenario]], list[Reads]]) -> list[Dependencies]:
    """`find` does `read_by` for each of the game's scenarios, if they are not in the cache."""
    scenarios = [scenario for feature in features_of(game.id) for scenario in feature.scenarios]
    steps = [[(step.text, step.checks) for step in scenario.steps] for scenario in scenarios]
    return list(map(Dependencies, scenarios, cached_reads(game, steps, lambda: find(scenarios), __name__)))


def cached_reads(game: Game, subject: object, find: Callable[[], list[Reads]], module: str) -> list[Reads]:
    """They are kept under a hash of their `subject`, of the game's source, and of the `module` that finds them."""
    source = source_hash(game, NO_HOUSE, module)
    key = hashed("reads", source, subject)
    with closing(Cache()) as cache:
        if kept := cache.get(key):
            names, rows = kept
            return [frozenset(names[n] for n in row) for row in rows]
        found = find()
        index = {name: n for n, name in enumerate(frozenset[str]().union(*found))}
        # If a file was edited meanwhile, there is no telling which text they are about.
        if source == source_hash(game, NO_HOUSE, module):
            cache.put(key, [list(index), [[index[name] for name in each] for each in found]])
            cache.save()
        return found
