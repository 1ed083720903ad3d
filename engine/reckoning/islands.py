"""Sailing to an island, settling it, and building and producing there."""

from engine.core.clauses import Clause
from engine.reckoning.blockade import require_no_blockade
from engine.reckoning.control import controller, controls, cubes_of, is_full, island_at, mind_the_track
from engine.reckoning.game import BASE, GAME, PIRATE, RAID
from engine.reckoning.gaps import FULL_TRACK, NO_CONTROL, NO_INFLUENCE_LEFT
from engine.reckoning.pieces import BUILDINGS, ISLES, SLOTS, Building, Captain, Good, Island, Ocean, Place
from engine.reckoning.ships import hurt
from engine.reckoning.turns import act, leave_the_scene

SAIL = BASE.clause("sail", firm=True)
INFLUENCE = BASE.clause("influence", firm=True)
CONTROL = BASE.clause("control", 1)
CUBE_SUPPLY = BASE.clause("cube-supply", 30)
BUILD = BASE.clause("build", firm=True)
FORT_BARS = BASE.clause("fort-bars-influence")
GARRISON_FIRES = BASE.clause("garrison-fires", 1)
PRODUCE = BASE.clause("produce", firm=True)
NO_INFLUENCE = PIRATE.clause("no-influence")
ONLY_LOADS = PIRATE.clause("load-and-unload")
RESETTLE = RAID.clause("resettle")

WHOSE_BUILDINGS = BASE.dispute(
    "whose-buildings",
    (BUILD, CONTROL),
    "What becomes of an island's buildings when a rival's cube ends their builder's control?",
    {"stay": "They stay, and serve whoever controls the island.", "removed": "They are removed."},
    "The sources that were seen remove a building only when it is beaten in battle.",
)


@GAME.move("{captain} sails to {place}", under=SAIL)
def sail(t: Ocean, captain: Captain, place: Place) -> None:
    """Count the sails on the board. Name each garrisoned island that the ship enters on the way."""
    if captain.sunk and place is Place.HARBOR and captain.place is place:
        # It only repeats what the sinking did, and so begins no turn.
        return
    act(t, captain)
    leave_the_scene(t)
    t.turn.arrived = True
    captain.sunk = captain.has_acted = False
    captain.place = place
    if place in ISLES and t.islands[place].has[Building.GARRISON]:
        mind_the_track(t, t.islands[place], SAIL)
        owner = controller(t, t.islands[place])
        if owner is not None and owner is not captain and t.under(GARRISON_FIRES):
            captain.fresh_damage = t.number(GARRISON_FIRES)
            hurt(t, captain, t.number(GARRISON_FIRES))


@GAME.move("{captain} places a cube", "{captain} places a cube over {rival}", under=INFLUENCE)
def place_cube(t: Ocean, captain: Captain, rival: Captain | None = None) -> None:
    """It spends 1 influence at the ship's island. On a full track, name the rival whose cube it replaces."""
    act(t, captain)
    island = island_at(t, captain, INFLUENCE)
    if captain.pirate:
        t.refuse(NO_INFLUENCE, f"{captain} is a Pirate, whose influence raids instead.")
    require_no_blockade(t, captain)
    if captain.influence < 1:
        t.refuse(
            INFLUENCE,
            f'{captain} has no influence. Say "{captain} gains 1 influence" if a card gives it.',
            remedy=NO_INFLUENCE_LEFT(captain, 1),
        )
    if island.sacked and not t.under(RESETTLE):
        t.withhold(RESETTLE, f"A house rule keeps {island} in ruins.")
    in_control = controls(t, captain, island)
    if island.has[Building.FORT] and not in_control:
        t.refuse(FORT_BARS, f"There is a fort on {island}.")
    require_room(t, captain, island, rival)
    require_a_cube(t, captain)
    built = any(island.has[building] for building in BUILDINGS)
    builder = controller(t, island) if built and t.reading(WHOSE_BUILDINGS) == "removed" else None
    placed = False
    for slot in SLOTS:
        if not placed and island.track[slot] is rival:
            island.track[slot] = captain
            placed = True
    captain.influence -= 1
    island.sacked = False
    if builder is not None and not controls(t, builder, island):
        for building in BUILDINGS:
            island.has[building] = False
    if not in_control and controls(t, captain, island) and t.under(CONTROL):
        captain.permanent[island.place] += t.number(CONTROL)


def require_room(t: Ocean, captain: Captain, island: Island, rival: Captain | None) -> None:
    full = is_full(island)
    if full and rival is None:
        t.refuse(
            INFLUENCE,
            f'The track is full. Say "{captain} places a cube over" and a rival.',
            remedy=FULL_TRACK(captain, island),
        )
    if rival is not None and not full:
        t.refuse(INFLUENCE, f"There is an empty slot on {island}.", remedy=FULL_TRACK(captain, island))
    if rival is not None and (rival is captain or not any(island.track[slot] is rival for slot in SLOTS)):
        t.refuse(INFLUENCE, f"No rival's cube of {rival} is on that track.")


def require_a_cube(t: Ocean, captain: Captain) -> None:
    """The permanent cubes of a player who joined late are not asked for, only to count them."""
    if t.in_force(CUBE_SUPPLY) and all(each.knows(Captain.permanent) for each in t.players):
        on_the_board = sum(cubes_of(t.islands[place], captain) for place in ISLES)
        if on_the_board >= t.figure(CUBE_SUPPLY):
            t.withhold(CUBE_SUPPLY, f"All the cubes of {captain} are on the board.", True)


def own_island(t: Ocean, captain: Captain, place: Place | None, clause: Clause) -> Island:
    """For anything but loading and unloading. No source says that the ship has to be there."""
    act(t, captain)
    island = island_at(t, captain, clause) if place is None else t.islands[place]
    mind_the_track(t, island, clause)
    if not controls(t, captain, island):
        t.withhold(clause, f"{captain} does not control {island}.", remedy=NO_CONTROL(captain, island))
    if captain.pirate:
        t.refuse(ONLY_LOADS, f"{captain} is a Pirate.")
    if place is None or place is captain.place:
        require_no_blockade(t, captain)
    return island


@GAME.move("{captain} builds a/an {building}", "{captain} builds a/an {building} on {island}", under=BUILD)
def build(t: Ocean, captain: Captain, building: Building, place: Place | None = None) -> None:
    """At the ship's island, unless another is named. Enter the card's price apart from this."""
    island = own_island(t, captain, place, BUILD)
    if island.has[building]:
        t.refuse(BUILD, f"There is already one on {island}.")
    island.has[building] = True


@GAME.move("{captain} produces {count} {good}", "{captain} produces {count} {good} on {island}", under=PRODUCE)
def produce(t: Ocean, captain: Captain, count: int, good: Good, place: Place | None = None) -> None:
    """As much as the island shows: the ship's, unless another is named."""
    own_island(t, captain, place, PRODUCE).stock[good] += count
