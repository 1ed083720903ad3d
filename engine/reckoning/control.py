"""Counting the cubes on an island, and who controls it."""

from engine.core.clauses import Clause
from engine.reckoning.gaps import NO_ISLAND
from engine.reckoning.pieces import ISLES, SLOTS, Captain, Island, Ocean


def ordinary_cubes(island: Island) -> int:
    return sum(island.track[slot] is not None for slot in SLOTS)


def permanent_cubes(t: Ocean, island: Island) -> int:
    return sum(captain.permanent[island.place] for captain in t.players)


def on_the_track(island: Island, captain: Captain) -> int:
    return sum(island.track[slot] is captain for slot in SLOTS)


def cubes_of(island: Island, captain: Captain) -> int:
    return captain.permanent[island.place] + on_the_track(island, captain)


def controls(t: Ocean, captain: Captain, island: Island) -> bool:
    own = cubes_of(island, captain)
    ahead = own > 0 and all(rival is captain or own > cubes_of(island, rival) for rival in t.players)
    return ahead and own > island.slots - ordinary_cubes(island)


def controller(t: Ocean, island: Island) -> Captain | None:
    found = None
    for captain in t.players:
        if controls(t, captain, island):
            found = captain
    return found


def island_at(t: Ocean, captain: Captain, clause: Clause) -> Island:
    if captain.place not in ISLES:
        t.withhold(clause, f"{captain} is not at an island.", remedy=NO_ISLAND(captain))
    return t.islands[captain.place]
