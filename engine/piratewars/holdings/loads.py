"""Chests, barrels, cannon and supplies, and the figures who carry them."""

from engine.core.hooks import Event, Gap
from engine.core.parameters import OneOf
from engine.core.pieces import Named, RowOf
from engine.piratewars.cannon import add_empties, empties
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.launches import require_in_reach, require_room
from engine.piratewars.pieces import (
    ABOARD,
    LAUNCHES,
    Captain,
    Floor,
    Place,
    Spot,
    holder_of,
    locate,
    named,
    player_of,
    store_of,
)
from engine.piratewars.sailing import require_ship
from engine.piratewars.set_up import require_base
from engine.piratewars.turns import employ, march, ready

CARGO = RULES.clause("launches.cargo")
CARRY = RULES.clause("tasks.carry-chest", 2)
HOIST = RULES.clause("tasks.cannon-to-launch", 4)


class Load(Named):
    CHEST = "chest"
    BARREL = "barrel"
    CANNON = "cannon"
    SUPPLIES = "bale of supplies"


LOOT = (Load.CHEST, Load.BARREL)

GAME.add_parameters(OneOf.of("load", Load), OneOf.of("loot", LOOT, fills="load"))

# A listener may refuse.
CARRYING = Event[Floor, Captain, Load, Spot, Spot]("{captain} is about to carry {load} from {place} to {goal}")
PLUNDERED = Event[Floor, Captain, Load]("{captain} has carried {load} off the ship of an opponent")
# By the seat and the place that would count it.
NO_LOAD = Gap[Captain, Spot, Load]()


def stock(captain: Captain, load: Load) -> RowOf[Spot, int]:
    if load is Load.CHEST:
        return captain.chests
    if load is Load.BARREL:
        return captain.barrels
    return captain.cannon if load is Load.CANNON else captain.supplies


def require_load(t: Floor, keeper: Captain, place: Spot, load: Load) -> None:
    if stock(keeper, load)[place] <= 0:
        t.refuse(COMMON_SENSE, f"{keeper} has no {load} left at {named(place)}.", remedy=NO_LOAD(keeper, place, load))


def move_load(load: Load, old: Captain, start: Spot, new: Captain, end: Spot) -> None:
    """Of cannon, a loaded one is taken if there is one."""
    if load is Load.CANNON and empties(old, start) >= old.cannon[start]:
        add_empties(old, start, -1)
        add_empties(new, end, 1)
    stock(old, load)[start] -= 1
    stock(new, load)[end] += 1


@GAME.move(
    "{captain} carries a {load} from {place} to {goal}", "{captain} carries a {load} about {place}", under=COMMON_SENSE
)
def carry(t: Floor, captain: Captain, load: Load, place: Spot, goal: Spot | None = None) -> None:
    """Its carriers go with it, but those who hand it into or out of a launch stay where they are."""
    goal = goal or place
    if Place.WATER in (place, goal):
        t.refuse(COMMON_SENSE, "Nobody swims with a load.")
    old, start = store_of(t, captain, place)
    new, end = store_of(t, captain, goal)
    if old is not captain and start is Place.DECK and stock(old, load)[Place.DECK] <= 0 < stock(old, load)[Place.BELOW]:
        start = Place.BELOW
    require_base(t, captain, place)
    require_base(t, captain, goal)
    if end in ABOARD:
        require_ship(t, new)
    require_load(t, old, start, load)
    if goal in LAUNCHES:
        require_in_reach(t, captain, goal, place)
    if place in LAUNCHES:
        require_in_reach(t, captain, place, goal)
    if goal in LAUNCHES or place in LAUNCHES:
        t.require(CARGO)
        t.cite(CARGO)
    CARRYING.announce(t, captain, load, place, goal)
    find_carriers(t, captain, hands_for(t, load, place, goal), place, goal)
    move_load(load, old, start, new, end)
    if goal in LAUNCHES:
        require_room(t, captain, goal)
    player = player_of(captain)
    if start in ABOARD and holder_of(old) is not player and (end not in ABOARD or holder_of(new) is player):
        PLUNDERED.announce(t, captain, load)


def find_carriers(t: Floor, captain: Captain, count: int, place: Spot, goal: Spot) -> None:
    """A launch is unloaded by those outside it, or if they are too few by those in it, who get out."""
    from_outside = place in LAUNCHES and (ready(*locate(t, captain, goal)) >= count or captain.figures[place] < count)
    if goal in LAUNCHES or from_outside:
        employ(t, captain, place if goal in LAUNCHES else goal, count)
    else:
        march(t, captain, count, place, goal)


def hands_for(t: Floor, load: Load, place: Spot, goal: Spot) -> int:
    if load in LOOT:
        return t.number(CARRY) if t.under(CARRY) else 0
    if load is Load.SUPPLIES:
        t.remind("The text prices no supplies, so the referee says who is kept busy and what room they take.")
        return 0
    if place not in LAUNCHES and goal not in LAUNCHES:
        t.withhold(
            HOIST, "The text prices moving a cannon only across a deck, or into or out of a launch.", silent=True
        )
    return t.number(HOIST) if t.under(HOIST) else 0


@GAME.effect("{captain} loses a {loot} at {site}")
def lose_loot(t: Floor, captain: Captain, load: Load, place: Spot) -> None:
    """Over the side, say. Nobody has it."""
    if stock(captain, load)[place] <= 0:
        t.refuse(COMMON_SENSE, f"{captain} has no {load} at {place}.")
    stock(captain, load)[place] -= 1


GAME.plain_fact("{captain} has {amount} chest(s) at {site}", about=Captain.chests, help="Treasure chests.")
GAME.plain_fact("{captain} has {amount} barrel(s) at {site}", about=Captain.barrels, help="Barrels of rum.")
GAME.plain_fact("{captain} has {amount} cannon at {site}", about=Captain.cannon, help="Loaded or not.")
GAME.plain_fact(
    "{captain} has {amount} bale(s) of supplies at {site}",
    about=Captain.supplies,
    help="Spare sails, guns and any other stores.",
)
