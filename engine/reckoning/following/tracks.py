"""Making an island's track agree with what a referee says of it, where its length or some cubes were never entered."""

from engine.reckoning.control import controls, cubes_of, is_guessed, length_of, ordinary_cubes
from engine.reckoning.pieces import SLOTS, Captain, Island, Ocean

# No track is guessed to be shorter than the first. Three cubes take one of the second length.
_SHORTEST, _MIDDLING = 3, 5


def leader_on(t: Ocean, island: Island) -> Captain | None:
    most = max(cubes_of(island, each) for each in t.players)
    leaders = [each for each in t.players if cubes_of(island, each) == most]
    return leaders[0] if most and len(leaders) == 1 else None


def fit_the_track(island: Island, full: bool) -> None:
    """A cube that replaces another shows that a guessed track is `full`. Any other shows that it had room."""
    cubes = ordinary_cubes(island)
    island.guess = cubes if full else min(max(island.guess, cubes + 1), len(SLOTS))


def shorten_for(t: Ocean, captain: Captain, island: Island) -> None:
    """To the longest guess by which the captain's cubes give control, if there is a likely one."""
    longest = ordinary_cubes(island) + cubes_of(island, captain) - 1
    enough = leader_on(t, island) is captain and longest >= _SHORTEST
    island.guess = min(island.guess, longest if enough else _MIDDLING)


def add_a_cube(island: Island, captain: Captain) -> bool:
    """Whether there was an empty slot for it."""
    if is_guessed(island):
        fit_the_track(island, full=False)
    for slot in SLOTS[: length_of(island)]:
        if island.track[slot] is None:
            island.track[slot] = captain
            return True
    return False


def give_control(t: Ocean, captain: Captain, island: Island) -> bool:
    """With the fewest cubes, and the permanent one that control brings. False if no number of cubes would do."""
    if not island.knows(Island.slots):
        island.guess = island.guess or len(SLOTS)
        shorten_for(t, captain, island)
    for cell in (each.cell(Captain.permanent, island.place) for each in t.players):
        if cell.unknown:
            cell.put(0)
    while not controls(t, captain, island):
        if not add_a_cube(island, captain):
            theirs = [slot for slot in SLOTS if island.track[slot] not in (None, captain)]
            if not theirs:
                return False
            island.track[theirs[-1]] = captain
    captain.permanent[island.place] = max(1, captain.permanent[island.place])
    island.sacked = False
    return True
