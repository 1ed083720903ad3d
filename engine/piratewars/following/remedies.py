"""Catching up: what is assumed when only bookkeeping refuses a move."""

from engine.core.judging.catching_up import CatchUp
from engine.piratewars import gaps
from engine.piratewars.cannon import add_empties, loading, set_loading
from engine.piratewars.following.unnamed import bases_of
from engine.piratewars.holdings.loads import LOOT, NO_LOAD, Load, carry, move_load, stock
from engine.piratewars.launches import LaunchActions, require_on_the_sheet, require_room
from engine.piratewars.octopus import Prey
from engine.piratewars.pieces import (
    ABOARD,
    BASES,
    LAUNCHES,
    PLACES,
    Boat,
    Captain,
    Floor,
    Place,
    Size,
    Spot,
    named,
    spots,
    store_of,
)
from engine.piratewars.prizes import bank
from engine.piratewars.set_up import Placement
from engine.piratewars.turns import begin_turn, shift, sweep

Up = CatchUp[Floor]


@gaps.NEW_TURN.remedy
def pass_to_the_next_turn(up: Up) -> None:
    """Never at the cost of a figure whom the octopus holds: his fate may yet be entered."""
    if not up.first_time(begin_turn):
        return
    held = {each: Prey(each).seized for each in up.table.players if Prey(each).seized > 0}
    for captain in held:
        up.suppose(captain.cell(Prey.seized), 0, "")
    up.play(begin_turn)
    for captain, count in held.items():
        up.suppose(captain.cell(Prey.seized), count, "")


@gaps.ALREADY.remedy
def let_it_stand(up: Up) -> None:
    up.done("The table has that already.")


def can_be_at(t: Floor, captain: Captain, place: Spot) -> bool:
    ship, part = store_of(t, captain, place)
    return ship.afloat if part in ABOARD else place not in BASES or place in bases_of(captain)


@gaps.FIGURES.remedy
def bring_figures(up: Up, captain: Captain, place: Spot, count: int) -> None:
    """Those who have not acted come first: from below, then from the deck, and then from wherever most are."""
    t = up.table
    if captain.size is Size.NONE and captain.listed_crew == 0:
        gaps.SHIP(captain)(up)
        return
    others = sorted((each for each in spots(t) if each is not place), key=lambda each: -captain.figures[each])
    others.sort(key=lambda each: (each is not Place.BELOW, each is not Place.DECK))
    if not can_be_at(t, captain, place) or sum(captain.figures[each] for each in others) < count:
        return
    if place in LAUNCHES and captain.launches[place] in (Boat.STOWED, Boat.LOST):
        move_the_launch(up, captain, place, Boat.ALONGSIDE)
        return
    start = next(each for each in others if captain.figures[each] > 0)
    count = min(count, captain.figures[start])

    def come() -> None:
        shift(captain, count, start, place)
        captain.busy[start] = min(captain.busy[start], captain.figures[start])
        captain.moved[start] = min(captain.moved[start], captain.figures[start] - captain.busy[start])
        if place in LAUNCHES:
            require_room(t, captain, place)

    up.write(come)
    key = (captain.id, start.word, place.word)
    up.memo[key] = total = up.memo.get(key, 0) + count
    up.note(f"{total} of the figures of {captain} had gone from {named(start)} to {named(place)}", key)


@gaps.ACTIONS.remedy
def find_actions(up: Up, captain: Captain, place: Spot, count: int) -> None:
    """A new turn, or more figures if the line itself is all that these have done."""
    if captain.moved[place] + captain.busy[place] > 0:
        pass_to_the_next_turn(up)
    else:
        bring_figures(up, captain, place, count)


@gaps.CANNON.remedy
def count_the_cannon(up: Up, captain: Captain, place: Spot, count: int) -> None:
    """Only on a base, or a ship whose sheet gives no number."""
    uncounted = Placement(captain).guns_uncounted or captain.cannon[place] == 0
    if place in BASES or (place is Place.DECK and uncounted and not any(captain.cannon[each] for each in LAUNCHES)):
        total = captain.cannon[place] + count
        up.suppose(captain.cell(Captain.cannon, place), total, "")
        up.note(f"{captain} has {total} cannon at {place}", (captain.id, "cannon"))


@gaps.RELOADING.remedy
def reload_in_skipped_turns(up: Up, captain: Captain, place: Spot) -> None:
    if up.first_time((captain.id, "reloading")):
        pass_to_the_next_turn(up)
        up.write(lambda: set_loading(captain, place, 0, 0, 0, 0))
        up.note(f"the cannon of {captain} at {place} had been reloaded")


@gaps.FIRING.remedy
def fire_in_skipped_turns(up: Up, captain: Captain, place: Spot) -> None:
    empty, _, _, just_loaded = loading(captain, place)
    if empty + just_loaded < captain.cannon[place]:
        up.write(lambda: add_empties(captain, place, 1))
        up.note(f"{captain} had fired the cannon that are reloaded")
    elif just_loaded:
        pass_to_the_next_turn(up)


@gaps.LAUNCH.remedy
def move_the_launch(up: Up, captain: Captain, launch: Spot, wanted: Boat) -> None:
    state = captain.launches[launch]
    if captain.size is Size.NONE:
        gaps.SHIP(captain)(up)
        return
    # One that is still stowed on a wreck was lowered as she sank.
    if state is Boat.LOST:
        return
    if state is Boat.STOWED:
        up.write(lambda: require_on_the_sheet(up.table, captain, launch))
    up.suppose(captain.cell(Captain.launches, launch), wanted.word, "")
    up.note(f"{launch} of {captain} was {wanted}", (captain.id, launch))


@gaps.ROOM.remedy
def make_room(up: Up, captain: Captain, launch: Spot, count: int) -> None:
    """For a load, those who boarded in an earlier turn have got out, as have any who have reached a beach."""
    beached = captain.launches[launch] is Boat.BEACHED
    loading_it = carry in (up.line.said.sentence.function, *up.line.said.sentence.stands_for)
    if loading_it and count <= captain.figures[launch] and (beached or not LaunchActions(captain).boarded[launch]):
        goal = Place.SHORE if beached or not captain.afloat else Place.DECK
        up.write(lambda: sweep(captain, count, launch, goal))
        up.note(f"figures of {captain} had gone from {launch} to {goal}")


@NO_LOAD.remedy
def bring_the_load(up: Up, captain: Captain, place: Spot, load: Load) -> None:
    """It is found only if the player has none that could have been carried there."""
    t = up.table
    taken = up.line.said.arguments.get("goal")
    elsewhere = [each for each in PLACES if each not in (place, taken) and stock(captain, load)[each] > 0]
    # What is stored in a base is taken to stay there, and nobody takes treasure back to a beach.
    elsewhere = [each for each in elsewhere if each not in BASES and not (place is Place.SHORE and load in LOOT)]
    if load is Load.CANNON and not elsewhere and place is not Place.DECK and place not in LAUNCHES:
        up.suppose(captain.cell(Captain.cannon, place), captain.cannon[place] + 1, f"a cannon stood at {place}")
        return
    if load is Load.CANNON and not elsewhere:
        count_the_cannon(up, captain, place, 1)
        return
    if not can_be_at(t, captain, place) or not (elsewhere or load in (*LOOT, Load.SUPPLIES)):
        return

    def come() -> None:
        if elsewhere:
            move_load(load, captain, elsewhere[0], captain, place)
        else:
            stock(captain, load)[place] += 1
            bank(t, captain, load)
        if place in LAUNCHES:
            require_room(t, captain, place)

    up.write(come)
    how = f"had been carried from {elsewhere[0]} to" if elsewhere else "had been found, and was at"
    key = (captain.id, load, how)
    up.memo[key] = total = up.memo.get(key, 0) + 1
    up.note(f"a {load} of {captain} {how} {place}{f' ({total} in all)' * (total > 1)}", key)
