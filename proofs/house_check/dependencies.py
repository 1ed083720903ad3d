"""Which settings a scenario or a move reads: a number, a switch, a reading, the rules on a move or an event.

What reads none that a house changes runs step for step as under the printed rules, and need not be tried again.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from engine.core.analysis.comparison import outcomes
from engine.core.clauses import Variant
from engine.core.game import Game
from engine.core.house_rules import CARD, HOUSE, NO_HOUSE, House
from engine.core.rulebook.feature_files import feature_paths, load_feature
from engine.core.rulebook.wording import ROOT
from engine.core.rulings import Ruling
from engine.core.scenario import Scenario, ScenarioStep
from engine.core.sentences import Said, Sentence
from engine.core.table import Table
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.cache import Cache, hashed, source_hash

Reads = frozenset[str]

# For a read that cannot be traced to one setting.
ANY_SETTING = "*"
_CITED = "cited "
_WRITTEN = "written "
_SORTS: dict[tuple[str, str], str] = {}


@dataclass(frozen=True)
class Dependencies:
    """`reads` are the settings that it reads under the printed rules, the clauses cited, and what its moves write."""

    scenario: Scenario
    reads: Reads


def cited_in(reads: Reads) -> set[str]:
    return {each.removeprefix(_CITED) for each in reads if each.startswith(_CITED)}


def changed_by(house: House) -> set[str]:
    """All the settings through which the house rules can reach a game that uses none of their own words."""
    cards = [each for each in house.exceptions if each.card]
    return {
        ANY_SETTING,
        *(f"number {id}" for id in house.numbers),
        *(f"off {id}" for id in house.off),
        *(f"reading {id}" for id in house.readings),
        *(_move(rule.move) for rule in house.rules),
        *(f"event {hook}" for hook in house.watchers),
        *(f"effect {effect.__name__}" for effect in house.effects),
        *(f"number {id}" for card in cards for id in card.numbers),
        *(f"{kind}{id}" for card in cards for id in card.off for kind in ("off ", _CITED)),
        *(["counters"] if any(card.dice for card in house.counters.get(CARD, ())) else []),
    }


def _move(move: Sentence) -> str:
    return f"move {move.forms[0].expression}"


def recording(reads: set[str]) -> House:
    """It plays as the printed rules do, and adds each setting that is looked at to `reads`."""

    class Lookups(dict[Any, Any]):
        def __init__(self, kind: str) -> None:
            self.kind = kind

        def get(self, key: object, default: Any = None, /) -> Any:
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

    class Effects(frozenset[Any]):
        def __contains__(self, effect: Any) -> bool:
            reads.add(f"effect {effect.__name__}")
            return False

    class Counters(dict[str, Any]):
        def __bool__(self) -> bool:
            reads.add("counters")
            return False

    # Only a house with a clause of its own is asked about each move.
    clause = Variant(HOUSE, "", base=True).clause("recording")
    return House(
        numbers=Lookups("number"),
        off=Switches(),
        readings=Lookups("reading"),
        clauses={clause.id: clause},
        moves=Moves(),
        counters=Counters(),
        watchers=Lookups("event"),
        effects=Effects(),
    )


def sort_of(table: Table[Any], name: str) -> str:
    """A cell's attribute, such as "weapons", which is the same for every player and every weapon."""
    key = table.game.id, name
    if key not in _SORTS:
        if (cell := table.cell(name)) is None:
            return name
        _SORTS[key] = cell.attribute.name
    return _SORTS[key]


def read_by(scenario: Scenario) -> Reads:
    reads: set[str] = set()
    umpire = Umpire(GAMES, recording(reads))

    def witness(said: Said, ruling: Ruling) -> None:
        move = said.sentence.forms[0].expression
        reads.update(f"{_WRITTEN}{sort_of(umpire.table, cell)} {move}" for cell in ruling.changes)

    umpire.witness = witness
    played = list(outcomes(umpire, scenario.steps))
    return frozenset(reads).union(_CITED + id for each in played if isinstance(each, Ruling) for id in each.clauses)


def writers(game: Game, rulebook: Sequence[Dependencies]) -> dict[str, set[Sentence]]:
    """For each sort of cell, the moves that change it in some scenario."""
    moves = {move.forms[0].expression: move for move in game.plays}
    found = defaultdict(set)
    for entry in frozenset[str]().union(*(each.reads for each in rulebook)):
        sort, _, move = entry.removeprefix(_WRITTEN).partition(" ")
        if entry.startswith(_WRITTEN) and move in moves:
            found[sort].add(moves[move])
    return dict(found)


def rulebook_files(game: Game) -> list[Path]:
    return list(feature_paths([ROOT / game.id]))


def scenario_dependencies(game: Game, find: Callable[[Sequence[Scenario]], list[Reads]]) -> list[Dependencies]:
    """`find` does `read_by` for each of the game's scenarios, if they are not in the cache."""
    files = rulebook_files(game)
    texts = hashed([(str(path), path.read_bytes()) for path in files])

    def parsed() -> list[Any]:
        return [
            (each.name, each.place, each.clauses, [tuple(vars(step).values()) for step in each.steps])
            for path in files
            for each in load_feature(path).scenarios
        ]

    # Parsing the rulebook would take longer than all the rest of the playing.
    scenarios = [
        Scenario(name, place, tuple(clauses), tuple(ScenarioStep(*step) for step in steps))
        for name, place, clauses, steps in cached(game, ("scenarios", texts), parsed, __name__)
    ]
    return list(map(Dependencies, scenarios, cached_reads(game, texts, lambda: find(scenarios), __name__)))


def cached_reads(game: Game, subject: object, find: Callable[[], list[Reads]], module: str) -> list[Reads]:
    def packed() -> list[Any]:
        found = find()
        index = {name: n for n, name in enumerate(frozenset[str]().union(*found))}
        return [list(index), [[index[name] for name in each] for each in found]]

    names, rows = cached(game, ("reads", subject), packed, module)
    return [frozenset(map(names.__getitem__, row)) for row in rows]


def cached(game: Game, subject: object, find: Callable[[], list[Any]], module: str) -> list[Any]:
    """It is kept under a hash of its `subject`, of the game's source, and of the `module` that finds it."""
    source = source_hash(game, NO_HOUSE, module)
    key = hashed(source, subject)
    with closing(Cache()) as cache:
        if kept := cache.get(key):
            return list(kept)
        found = find()
        # If a file was edited meanwhile, there is no telling which text it is about.
        if source == source_hash(game, NO_HOUSE, module):
            cache.put(key, found)
            cache.save()
        return found
