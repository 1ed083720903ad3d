"""Counting the cubes on an island, and who controls it."""

from engine.core.clauses import Clause
from engine.core.markers import narration
from engine.reckoning.gaps import NO_ISLAND, NO_SLOTS
from engine.reckoning.pieces import ISLES, SLOTS, Captain, Island, Ocean


def ordinary_cubes(island: Island) -> int:
    return sum(island.track[slot] is not None for slot in SLOTS)


def permanent_cubes(t: Ocean, island: Island) -> int:
    return sum(captain.permanent[island.place] for captain in t.players)


def on_the_track(island: Island, captain: Captain) -> int:
    return sum(island.track[slot] is captain for slot in SLOTS)


def cubes_of(island: Island, captain: Captain) -> int:
    return captain.permanent[island.place] + on_the_track(island, captain)


def is_guessed(island: Island) -> bool:
    return island.guess > 0


def length_of(island: Island) -> int:
    return max(island.guess, ordinary_cubes(island)) if is_guessed(island) else island.slots


def is_full(island: Island) -> bool:
    return ordinary_cubes(island) >= min(length_of(island), len(SLOTS))


@narration
def mind_the_track(t: Ocean, island: Island, clause: Clause) -> None:
    """When the table catches up, it does without a track's length rather than ask for it."""
    if t.hearing.catching_up and not island.knows(Island.slots) and not island.guess:
        t.withhold(clause, f"The slots of {island} are not known.", remedy=NO_SLOTS(island))


def controls(t: Ocean, captain: Captain, island: Island) -> bool:
    own = cubes_of(island, captain)
    ahead = own > 0 and all(rival is captain or own > cubes_of(island, rival) for rival in t.players)
    return ahead and own > length_of(island) - ordinary_cubes(island)


def controller(t: Ocean, island: Island) -> Captain | None:
    found = None
    for captain in t.players:
        if controls(t, captain, island):
            found = captain
    return found


def island_at(t: Ocean, captain: Captain, clause: Clause) -> Island:
    if captain.place not in ISLES:
        t.withhold(clause, f"{captain} is not at an island.", remedy=NO_ISLAND(captain))
    island = t.islands[captain.place]
    mind_the_track(t, island, clause)
    return island
