"""Launches."""

from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Number, Row
from engine.piratewars import gaps
from engine.piratewars.cannon import add_empties, empties
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import (
    BASES,
    LAUNCHES,
    Boat,
    Captain,
    Floor,
    Place,
    Spot,
    named,
)
from engine.piratewars.sailing import Rigging, command
from engine.piratewars.turns import TURN_BEGINS, employ, march, sweep

PER_EIGHT = RULES.clause("launches.one-per-eight", 8, least=1)
ESCAPE = RULES.clause("launches.escape-aground")
DELAY = RULES.clause("launches.departure-delay")
CAPACITY = RULES.clause("launches.capacity", 7)
CHEST_SPACE = RULES.clause("launches.chest-space", 2)
CANNON_SPACE = RULES.clause("launches.cannon-space", 4)
DEPLOY = RULES.clause("tasks.deploy-launch", 2)
BOARD = RULES.clause("tasks.board-launch")
BEACH = RULES.clause("tasks.beach-launch", 1)
FIRE_WHILE_BEACHING = RULES.clause("tasks.fire-while-beaching")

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


GAME.add_parameters(OneOf.of("boat", Boat, label="state"))


class LaunchActions(Facet, of=Captain):
    """This turn."""

    boarded = Row[Spot, bool](LAUNCHES, Flag())
    # The figures who have beached it, and may still fire.
    beaching = Row[Spot, int](LAUNCHES, Number())
    # Those who have fired, and may still beach it.
    fired = Row[Spot, int](LAUNCHES, Number())


def launch_count(t: Floor, captain: Captain) -> int:
    reading, each = t.reading(LAUNCH_COUNT), t.number(PER_EIGHT)
    if reading == "current-crew":
        return (captain.figures[Place.DECK] + captain.figures[Place.BELOW]) // each
    crew = captain.listed_crew - captain.landsmen
    return (crew + (each - 1 if reading == "starting-round-up" else 0)) // each


def places_filled(t: Floor, captain: Captain, place: Spot) -> int:
    casks, guns = captain.chests[place] + captain.barrels[place], captain.cannon[place]
    filled = captain.figures[place]
    filled += casks * t.number(CHEST_SPACE) if casks > 0 and t.under(CHEST_SPACE) else 0
    filled += guns * t.number(CANNON_SPACE) if guns > 0 and t.under(CANNON_SPACE) else 0
    return filled


def require_room(t: Floor, captain: Captain, place: Spot) -> None:
    """Said after the loading, which is rolled back if it does not fit."""
    filled = places_filled(t, captain, place)
    if filled > t.figure(CAPACITY):
        reason = f"That would fill {filled} places in {place}."
        t.refuse(CAPACITY, reason, remedy=gaps.ROOM(captain, place, filled - t.figure(CAPACITY)))


def require_in_reach(t: Floor, captain: Captain, launch: Spot, other: Spot) -> None:
    state = captain.launches[launch]
    wanted = Boat.BEACHED if other is Place.SHORE or other in BASES else Boat.ALONGSIDE
    at_sea = state is Boat.AT_SEA and (other is Place.WATER or other in LAUNCHES)
    if other is Place.BELOW:
        t.refuse(COMMON_SENSE, "A launch is reached from the deck.")
    elif state is not wanted and not at_sea:
        reason = f"{launch} is {state}, so it cannot be reached from {named(other)}."
        t.refuse(COMMON_SENSE, reason, remedy=gaps.LAUNCH(captain, launch, wanted))


def number_of(launch: Spot) -> int:
    return sum(n + 1 for n, each in zip(range(len(LAUNCHES)), LAUNCHES, strict=True) if each is launch)


@GAME.move("{captain} deploys {launch}", under=DEPLOY)
def deploy(t: Floor, captain: Captain, place: Spot) -> None:
    """It is then alongside the ship."""
    command(t, captain, captain)
    if captain.launches[place] is not Boat.STOWED:
        t.refuse(COMMON_SENSE, f"It is {captain.launches[place]}.")
    require_on_the_sheet(t, captain, place)
    lower(t, captain, captain)
    captain.launches[place] = Boat.ALONGSIDE


def require_on_the_sheet(t: Floor, ship: Captain, launch: Spot) -> None:
    if number_of(launch) > launch_count(t, ship):
        t.refuse(PER_EIGHT, f"The ship of {ship} has {launch_count(t, ship)}.")


def lower(t: Floor, captain: Captain, ship: Captain) -> None:
    if Rigging(ship).aground:
        t.require(ESCAPE)
        t.cite(ESCAPE)
    employ(t, captain, ship, t.number(DEPLOY))


@GAME.move("{captain} deploys a launch from the ship of {owner}", under=DEPLOY)
def deploy_a_captured_launch(t: Floor, captain: Captain, owner: Captain) -> None:
    """From a prize. It takes the first number for which the captor has no launch."""
    command(t, captain, owner)
    theirs = ours = None
    for launch in LAUNCHES:
        state = captain.launches[launch]
        none_there = captain.sunk or number_of(launch) > launch_count(t, captain)
        if theirs is None and owner.launches[launch] is Boat.STOWED:
            theirs = launch
        if ours is None and (state is Boat.LOST or (state is Boat.STOWED and none_there)):
            ours = launch
    if owner.prize_of is None or theirs is None or ours is None:
        t.refuse(COMMON_SENSE, f"That needs a prize with a launch, and a captor with fewer than {len(LAUNCHES)}.")
        return
    require_on_the_sheet(t, owner, theirs)
    lower(t, captain, owner)
    owner.launches[theirs] = Boat.LOST
    captain.launches[ours] = Boat.ALONGSIDE


@GAME.move("{captain} boards {launch} with {count} figure(s) from {goal}", under=BOARD)
def board(t: Floor, captain: Captain, place: Spot, count: int, goal: Spot) -> None:
    """It is their whole turn."""
    require_in_reach(t, captain, place, goal)
    if goal in LAUNCHES:
        require_in_reach(t, captain, goal, place)
    march(t, captain, count, goal, place)
    require_room(t, captain, place)
    LaunchActions(captain).boarded[place] = True


@GAME.move("{captain} rows {launch} away", under=COMMON_SENSE)
def row_away(t: Floor, captain: Captain, place: Spot) -> None:
    """From the ship, a dock or a beach. Its speed is in the base game."""
    state = captain.launches[place]
    if state not in (Boat.ALONGSIDE, Boat.BEACHED):
        t.refuse(COMMON_SENSE, f"{place} is {state}.", remedy=gaps.LAUNCH(captain, place, Boat.ALONGSIDE))
    if captain.figures[place] <= 0:
        t.refuse(COMMON_SENSE, f"Nobody is in {place}.", remedy=gaps.FIGURES(captain, place, 1))
    if state is Boat.BEACHED and LaunchActions(captain).boarded[place]:
        t.refuse(DELAY, "Somebody has boarded it this turn.")
    captain.launches[place] = Boat.AT_SEA


@GAME.move("{captain} brings {launch} alongside", under=COMMON_SENSE)
def come_alongside(t: Floor, captain: Captain, place: Spot) -> None:
    """Back to the ship, or to any other."""
    if captain.launches[place] is not Boat.AT_SEA:
        t.refuse(COMMON_SENSE, f"It is {captain.launches[place]}.", remedy=gaps.LAUNCH(captain, place, Boat.AT_SEA))
    captain.launches[place] = Boat.ALONGSIDE


@GAME.move("{captain} beaches/docks {launch}", under=BEACH)
def beach(t: Floor, captain: Captain, place: Spot) -> None:
    """At a shore or a base."""
    if captain.launches[place] is not Boat.AT_SEA:
        t.refuse(COMMON_SENSE, f"It is {captain.launches[place]}.", remedy=gaps.LAUNCH(captain, place, Boat.AT_SEA))
    oars, hands = LaunchActions(captain), t.number(BEACH)
    have_fired = min(hands, oars.fired[place], captain.busy[place])
    if have_fired > 0 and t.under(FIRE_WHILE_BEACHING):
        oars.fired[place] -= have_fired
        hands -= have_fired
    employ(t, captain, place, hands)
    oars.beaching[place] = hands
    captain.launches[place] = Boat.BEACHED


def take_shots(t: Floor, captain: Captain, place: Spot, count: int) -> None:
    """Each is a figure's action, but one who beaches a launch can do both."""
    if place in LAUNCHES and LaunchActions(captain).beaching[place] > 0 and t.under(FIRE_WHILE_BEACHING):
        both = min(count, LaunchActions(captain).beaching[place])
        LaunchActions(captain).beaching[place] -= both
        count -= both
    employ(t, captain, place, count)
    if place in LAUNCHES:
        LaunchActions(captain).fired[place] += count


@GAME.effect("{captain} loses {launch}")
def lose_launch(t: Floor, captain: Captain, place: Spot) -> None:
    """To a cannon, say. Its figures are then in the water, and its load is lost."""
    if captain.launches[place] is Boat.LOST:
        t.refuse(COMMON_SENSE, "It is lost already.")
    captain.launches[place] = Boat.LOST
    sweep(captain, captain.figures[place], place, Place.WATER)
    lose_the_load(captain, place)


def lose_the_load(captain: Captain, place: Spot) -> None:
    captain.chests[place] = captain.barrels[place] = captain.cannon[place] = captain.supplies[place] = 0
    add_empties(captain, place, -empties(captain, place))


@TURN_BEGINS.listen
def rest_on_the_oars(t: Floor) -> None:
    for captain in t.players:
        for launch in LAUNCHES:
            LaunchActions(captain).boarded[launch] = False
            LaunchActions(captain).beaching[launch] = LaunchActions(captain).fired[launch] = 0


GAME.plain_fact(
    "{captain} has {launch} {boat}", about=Captain.launches, help="Stowed, alongside, under way, beached or lost."
)
