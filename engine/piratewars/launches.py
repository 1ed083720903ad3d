"""Launches, and the loads that are carried to and from them."""

from engine.core.hooks import Event
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number, Row, RowOf
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import LAUNCHES, Boat, Captain, Floor, Place
from engine.piratewars.sailing import Rigging, require_ship
from engine.piratewars.set_up import Placement, require_base
from engine.piratewars.turns import TURN_BEGINS, employ, march

PER_EIGHT = RULES.clause("launches.one-per-eight", 8, least=1)
CARGO = RULES.clause("launches.cargo")
ESCAPE = RULES.clause("launches.escape-aground")
DELAY = RULES.clause("launches.departure-delay")
CAPACITY = RULES.clause("launches.capacity", 7)
CHEST_SPACE = RULES.clause("launches.chest-space", 2)
CANNON_SPACE = RULES.clause("launches.cannon-space", 4)
DEPLOY = RULES.clause("tasks.deploy-launch", 2)
BOARD = RULES.clause("tasks.board-launch")
BEACH = RULES.clause("tasks.beach-launch", 1)
FIRE_WHILE_BEACHING = RULES.clause("tasks.fire-while-beaching")
CARRY = RULES.clause("tasks.carry-chest", 2)
HOIST = RULES.clause("tasks.cannon-to-launch", 4)

LAUNCH_COUNT = RULES.dispute(
    "launches.launch-count",
    (PER_EIGHT,),
    "How many launches has a ship whose crew is no multiple of 8, or has taken losses?",
    {
        "starting-round-down": "One for each full 8 of the crew that she began with.",
        "starting-round-up": "A part of 8 gives one too.",
        "current-crew": "One for each full 8 who are aboard now.",
    },
    "None is granted for a remainder, and boats do not vanish when men die.",
)


class Load(Named):
    CHEST = "chest"
    BARREL = "barrel"
    CANNON = "cannon"
    SUPPLIES = "bale of supplies"


GAME.add_parameters(OneOf.of("load", Load), OneOf.of("boat", Boat, label="state"))

# A listener may refuse.
CARRYING = Event[Floor, Captain, Load, Place, Place]("{captain} is about to carry {load} from {place} to {goal}")


class LaunchActions(Facet, of=Captain):
    """This turn."""

    boarded = Row(LAUNCHES, Flag())
    # The figures who have beached it, and may still fire.
    beaching = Row(LAUNCHES, Number())
    # Those who have fired, and may still beach it.
    fired = Row(LAUNCHES, Number())


def stock(captain: Captain, load: Load) -> RowOf[Place, int]:
    if load is Load.CHEST:
        return captain.chests
    if load is Load.BARREL:
        return captain.barrels
    return captain.cannon if load is Load.CANNON else captain.supplies


def launch_count(t: Floor, captain: Captain) -> int:
    reading, each = t.reading(LAUNCH_COUNT), t.number(PER_EIGHT)
    if reading == "current-crew":
        return (captain.figures[Place.DECK] + captain.figures[Place.BELOW]) // each
    crew = captain.listed_crew - Placement(captain).landsmen
    return (crew + (each - 1 if reading == "starting-round-up" else 0)) // each


def require_room(t: Floor, captain: Captain, place: Place) -> None:
    """Said after the loading, which is rolled back if it does not fit."""
    casks, guns = captain.chests[place] + captain.barrels[place], captain.cannon[place]
    filled = captain.figures[place]
    filled += casks * t.number(CHEST_SPACE) if casks > 0 and t.under(CHEST_SPACE) else 0
    filled += guns * t.number(CANNON_SPACE) if guns > 0 and t.under(CANNON_SPACE) else 0
    if filled > t.figure(CAPACITY):
        t.refuse(CAPACITY, f"That would fill {filled} places in {place}.")


def require_in_reach(t: Floor, captain: Captain, launch: Place, other: Place) -> None:
    state = captain.launches[launch]
    wanted = Boat.ALONGSIDE if other is Place.DECK else Boat.BEACHED
    swimming = other is Place.WATER and state in (Boat.ALONGSIDE, Boat.AT_SEA)
    if other in LAUNCHES or other is Place.BELOW or not (swimming or (state is wanted and other is not Place.WATER)):
        t.refuse(COMMON_SENSE, f"{launch} is {state}, so it cannot be reached from {other}.")


@GAME.move("{captain} deploys {launch}", under=DEPLOY)
def deploy(t: Floor, captain: Captain, place: Place) -> None:
    """It is then alongside the ship."""
    require_ship(t, captain)
    if captain.launches[place] is not Boat.STOWED:
        t.refuse(COMMON_SENSE, f"It is {captain.launches[place]}.")
    number = sum(n + 1 for n, each in zip(range(len(LAUNCHES)), LAUNCHES, strict=True) if each is place)
    if number > launch_count(t, captain):
        t.refuse(PER_EIGHT, f"The ship of {captain} has {launch_count(t, captain)}.")
    if Rigging(captain).aground:
        t.require(ESCAPE)
        t.cite(ESCAPE)
    employ(t, captain, Place.DECK, t.number(DEPLOY))
    captain.launches[place] = Boat.ALONGSIDE


@GAME.move("{captain} boards {launch} with {count} figure(s) from {goal}", under=BOARD)
def board(t: Floor, captain: Captain, place: Place, count: int, goal: Place) -> None:
    """It is their whole turn."""
    require_in_reach(t, captain, place, goal)
    march(t, captain, count, goal, place)
    require_room(t, captain, place)
    LaunchActions(captain).boarded[place] = True


@GAME.move("{captain} rows {launch} away", under=COMMON_SENSE)
def row_away(t: Floor, captain: Captain, place: Place) -> None:
    """From the ship, a dock or a beach. Its speed is in the base game."""
    state = captain.launches[place]
    if state not in (Boat.ALONGSIDE, Boat.BEACHED) or captain.figures[place] <= 0:
        t.refuse(COMMON_SENSE, f"{place} is {state}, with {captain.figures[place]} aboard.")
    if state is Boat.BEACHED and LaunchActions(captain).boarded[place]:
        t.refuse(DELAY, "Somebody has boarded it this turn.")
    captain.launches[place] = Boat.AT_SEA


@GAME.move("{captain} brings {launch} alongside", under=COMMON_SENSE)
def come_alongside(t: Floor, captain: Captain, place: Place) -> None:
    """Back to the ship."""
    require_ship(t, captain)
    if captain.launches[place] is not Boat.AT_SEA:
        t.refuse(COMMON_SENSE, f"It is {captain.launches[place]}.")
    captain.launches[place] = Boat.ALONGSIDE


@GAME.move("{captain} beaches/docks {launch}", under=BEACH)
def beach(t: Floor, captain: Captain, place: Place) -> None:
    """At a shore or a base."""
    if captain.launches[place] is not Boat.AT_SEA:
        t.refuse(COMMON_SENSE, f"It is {captain.launches[place]}.")
    oars, hands = LaunchActions(captain), t.number(BEACH)
    have_fired = min(hands, oars.fired[place], captain.busy[place])
    if have_fired > 0 and t.under(FIRE_WHILE_BEACHING):
        oars.fired[place] -= have_fired
        hands -= have_fired
    employ(t, captain, place, hands)
    oars.beaching[place] = hands
    captain.launches[place] = Boat.BEACHED


def take_a_shot(t: Floor, captain: Captain, place: Place) -> None:
    """It is a figure's action, but one who beaches a launch can do both."""
    if place in LAUNCHES and LaunchActions(captain).beaching[place] > 0 and t.under(FIRE_WHILE_BEACHING):
        LaunchActions(captain).beaching[place] -= 1
        return
    employ(t, captain, place, 1)
    if place in LAUNCHES:
        LaunchActions(captain).fired[place] += 1


@GAME.move("{captain} carries a {load} from {place} to {goal}", under=COMMON_SENSE)
def carry(t: Floor, captain: Captain, load: Load, place: Place, goal: Place) -> None:
    """The figures who do it stay where they are: on the ship or on land, if a launch is loaded or unloaded."""
    if stock(captain, load)[place] <= 0 or place is goal or Place.WATER in (place, goal):
        t.refuse(COMMON_SENSE, f"{captain} has no {load} at {place} that could go to {goal}.")
    require_base(t, captain, goal)
    if goal in (Place.DECK, Place.BELOW):
        require_ship(t, captain)
    if goal in LAUNCHES:
        require_in_reach(t, captain, goal, place)
    elif place in LAUNCHES:
        require_in_reach(t, captain, place, goal)
    if goal in LAUNCHES or place in LAUNCHES:
        t.require(CARGO)
        t.cite(CARGO)
    CARRYING.announce(t, captain, load, place, goal)
    employ(t, captain, goal if place in LAUNCHES else place, hands_for(t, load, place, goal))
    stock(captain, load)[place] -= 1
    stock(captain, load)[goal] += 1
    if goal in LAUNCHES:
        require_room(t, captain, goal)


def hands_for(t: Floor, load: Load, place: Place, goal: Place) -> int:
    if load is Load.SUPPLIES:
        t.remind("The text prices no supplies, so the referee says who is kept busy and what room they take.")
        return 0
    if load is not Load.CANNON:
        return t.number(CARRY) if t.under(CARRY) else 0
    if place not in LAUNCHES and goal not in LAUNCHES:
        t.withhold(
            HOIST, "The text prices moving a cannon only across a deck, or into or out of a launch.", silent=True
        )
    return t.number(HOIST) if t.under(HOIST) else 0


@TURN_BEGINS.listen
def rest_on_the_oars(t: Floor) -> None:
    for captain in t.players:
        for launch in LAUNCHES:
            LaunchActions(captain).boarded[launch] = False
            LaunchActions(captain).beaching[launch] = LaunchActions(captain).fired[launch] = 0


GAME.plain_fact(
    "{captain} has {launch} {boat}", about=Captain.launches, help="Stowed, alongside, under way, beached or lost."
)
GAME.plain_fact("{captain} has {amount} chest(s) at {place}", about=Captain.chests, help="Treasure chests.")
GAME.plain_fact("{captain} has {amount} barrel(s) at {place}", about=Captain.barrels, help="Barrels of rum.")
GAME.plain_fact("{captain} has {amount} cannon at {place}", about=Captain.cannon, help="Loaded or not.")
GAME.plain_fact(
    "{captain} has {amount} bale(s) of supplies at {place}",
    about=Captain.supplies,
    help="Spare sails, guns and any other stores.",
)
