"""The dials that a house rule can turn, and a way to see which of them something consults.

What consults none that the house turns runs step for step as under the printed rules.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any

from engine.core.clauses import Variant
from engine.core.game import Game
from engine.core.house_rules import HOUSE, NO_HOUSE, House
from engine.core.sentences import Sentence
from proofs.cache import Cache, hashed, source_hash

# For a look that cannot be traced to one.
EVERY_DIAL = "*"


def dials(house: House) -> set[str]:
    """All through which the house rules can reach a game that uses none of their own words."""
    return {
        EVERY_DIAL,
        *(f"number {id}" for id in house.numbers),
        *(f"off {id}" for id in house.off),
        *(f"reading {id}" for id in house.readings),
        *(_move(rule.move) for rule in house.rules),
    }


def _move(move: Sentence) -> str:
    return f"move {move.forms[0].expression}"


def watching(consulted: set[str]) -> House:
    """It plays as the printed rules do, and adds each dial that is looked at to `consulted`."""

    class Lookups(dict[str, Any]):
        def __init__(self, kind: str) -> None:
            self.kind = kind

        def get(self, key: str, default: Any = None, /) -> Any:
            consulted.add(f"{self.kind} {key}")
            return default

    class Switches(frozenset[str]):
        def __contains__(self, id: object) -> bool:
            consulted.add(f"off {id}")
            return False

        def __iter__(self) -> Iterator[str]:
            consulted.add(EVERY_DIAL)
            return iter(())

    class Moves(tuple[Any, ...]):
        def __contains__(self, move: Any) -> bool:
            consulted.add(_move(move))
            return False

    # Only a house with a clause of its own is asked about each move.
    clause = Variant(HOUSE, "", base=True).clause("watching")
    return House((), Lookups("number"), Switches(), Lookups("reading"), (), {clause.id: clause}, moves=Moves())


def remembered(game: Game, subject: object, find: Callable[[], list[frozenset[str]]]) -> list[frozenset[str]]:
    """Sets of names, kept under a hash of their `subject` and of all the game's source."""
    key = hashed("dials", source_hash(game, NO_HOUSE), subject)
    with closing(Cache()) as cache:
        if kept := cache.get(key):
            names, rows = kept
            return [frozenset(names[n] for n in row) for row in rows]
        found = find()
        index = {name: n for n, name in enumerate(frozenset[str]().union(*found))}
        # If a file was edited meanwhile, there is no telling which text they are about.
        if key == hashed("dials", source_hash(game, NO_HOUSE), subject):
            cache.put(key, [list(index), [[index[name] for name in each] for each in found]])
            cache.save()
        return found
