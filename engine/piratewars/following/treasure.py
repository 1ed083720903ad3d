"""Loads by the count, and prizes and bases by what people call them."""

from engine.core.judging.shortcuts import ask, make
from engine.core.questions import BLANK
from engine.core.sentences import Phrasing, form
from engine.piratewars import gaps
from engine.piratewars.following.crews import go, launch_with_room
from engine.piratewars.following.unnamed import (
    Roughly,
    Some,
    any_of,
    bases_of,
    exactly,
    home,
    one_of,
    others,
    sites_of,
    words_for,
)
from engine.piratewars.game import COMMON_SENSE, GAME
from engine.piratewars.holdings.bases import rob_a_base
from engine.piratewars.holdings.loads import LOOT, Load, carry, lose_loot, stock
from engine.piratewars.launches import CANNON_SPACE, CHEST_SPACE, board
from engine.piratewars.pieces import BASES, LAUNCHES, PLACES, Boat, Captain, Floor, Place, Spot
from engine.piratewars.prizes import find_loot, win_a_load
from engine.piratewars.set_up import Model


def _of_each(*expressions: str, loads: tuple[Load, ...] = LOOT) -> list[Phrasing]:
    def said(expression: str, load: Load) -> str:
        plural = "" if load is Load.CANNON else "s" if "{several}" in expression else "(s)"
        return expression.replace("LOAD", f"{load}{plural}")

    return [form(said(each, load), load=load) for each in expressions for load in loads]


def _lying_at(t: Floor, captain: Captain, load: Load, goal: Spot) -> list[Spot]:
    """Of the places that have one, those from which the goal is one step away, or else the likeliest with none."""
    boats = {each: captain.launches[each] for each in LAUNCHES}
    if goal in LAUNCHES:
        if boats[goal] is not Boat.BEACHED and stock(captain, load)[Place.DECK] > 0:
            return [Place.DECK]
        return [Place.SHORE if boats[goal] is Boat.BEACHED or load in LOOT else Place.DECK]
    held: list[Spot] = [each for each in PLACES if each is not goal and stock(captain, load)[each] > 0]
    boarded: list[Spot] = [each for each in t.players if captain.figures[each] > 0 and goal is Place.DECK]
    usual = Place.SHORE if goal is Place.DECK or not captain.afloat else Place.DECK
    # Treasure that comes aboard is new, unless the line says that it is from a base.
    stored = [] if goal is Place.DECK and load in LOOT else held
    return boarded or [each for each in held if each not in BASES] or stored or [usual]


@GAME.shortcut(
    *_of_each("{captain} carries {several} LOAD from {here} to {there}"),
    *_of_each("{captain} carries {few} LOAD to {there}", loads=(*LOOT, Load.CANNON)),
    *_of_each("{captain} carries {few} LOAD off the ship of {rival}"),
    "{captain} carries a {load} from {some_place} to {goal}",
    "{captain} carries a {load} from {place} to {some_goal}",
    of=(carry,),
)
def carry_loads(
    t: Floor,
    captain: Captain,
    load: Load,
    count: int = 1,
    place: Roughly | None = None,
    goal: Roughly = Place.DECK,
    rival: Captain | None = None,
) -> None:
    """Each takes its own carriers. It asks where from, if several places could be meant."""
    carries, place = f"{captain} carries {f'a {load}' if count == 1 else f'{count} {load}s'}", rival or place
    if goal is Some.LAUNCH and t.hearing.catching_up:
        goal = launch_with_room(t, captain, count * t.figure(CANNON_SPACE if load is Load.CANNON else CHEST_SPACE))
    end = exactly(t, captain, goal, f"{carries}{f' from {words_for(place)}' if place else ''} to {BLANK}")
    line = f"{carries} from {BLANK} to {words_for(end)}"
    for _ in range(count):
        starts = [exactly(t, captain, place, line)] if place else _lying_at(t, captain, load, end)
        if starts[1:] and not t.hearing.catching_up:
            ask("From where?", *(line.replace(BLANK, words_for(each)) for each in starts))
        make(t, carry, captain=captain, load=load, place=starts[0], goal=end)


def _counted(captain: Captain, load: Load, places: list[Spot]) -> int:
    return sum(stock(captain, load)[each] for each in places if each in PLACES)


@GAME.shortcut(
    form("{captain} carries every chest to {there}", load=Load.CHEST),
    form("{captain} carries every barrel to {there}", load=Load.BARREL),
    "{captain} carries the loot to {there}",
    of=(carry,),
)
def carry_all(t: Floor, captain: Captain, goal: Roughly, load: Load | None = None) -> None:
    """All that is not stored in a base. It asks how many, if the table knows of none."""
    end = exactly(t, captain, goal, f"{captain} carries {f'every {load}' if load else 'the loot'} to {BLANK}")
    about: list[Spot] = [each for each in PLACES if each not in BASES and each is not end]
    counts = {each: _counted(captain, each, about) for each in ((load,) if load else LOOT)}
    if not any(counts.values()):
        ask("How many?", *(f"{captain} carries {BLANK} {each}s to {words_for(end)}" for each in counts))
    for each, count in counts.items():
        carry_loads(t, captain, each, count, goal=end)


@GAME.shortcut("{captain} carries a {loot}", of=(carry,))
def carry_on(t: Floor, captain: Captain, load: Load) -> None:
    """A turn's carrying that ends in the same place. It asks where, if there is one at several."""
    places = [each for each in PLACES if stock(captain, load)[each] > 0] or [Place.SHORE]
    make(
        t,
        carry,
        captain=captain,
        load=load,
        place=one_of(t, places, "place", f"{captain} carries a {load} about {BLANK}"),
    )


@GAME.shortcut(*_of_each("{captain} finds {few} LOAD", "{captain} finds {several} LOAD at {site}"), of=(find_loot,))
def find_treasure(t: Floor, captain: Captain, load: Load, count: int, place: Spot | None = None) -> None:
    """At the shore if the player has figures there or no ship, and otherwise on deck."""
    ashore = captain.figures[Place.SHORE] > 0 or home(t, captain) is not Place.DECK
    for _ in range(count):
        make(t, find_loot, captain=captain, load=load, place=place or (Place.SHORE if ashore else Place.DECK))


@GAME.shortcut(
    "{captain} finds {few} chest(s) and {barrels} barrel(s)",
    "{captain} carries {few} chest(s) and {barrels} barrel(s) to {there}",
    of=(find_loot, carry),
)
def haul_both(t: Floor, captain: Captain, count: int, barrels: int, goal: Roughly | None = None) -> None:
    """Chests and barrels in one line."""
    for load, number in zip(LOOT, (count, barrels), strict=True):
        if goal:
            carry_loads(t, captain, load, number, goal=goal)
        else:
            find_treasure(t, captain, load, number)


@GAME.shortcut(*_of_each("{captain} loses {few} LOAD"), of=(lose_loot,))
def lose_treasure(t: Floor, captain: Captain, load: Load, count: int) -> None:
    """It asks where, if there is some at several places."""
    places = [each for each in PLACES if stock(captain, load)[each] > 0]
    if not places:
        # It went down with a ship or a launch, or was never entered.
        t.refuse(COMMON_SENSE, f"{captain} has no {load}.", remedy=gaps.ALREADY())
    place = one_of(t, places, load.value, f"{captain} loses a {load} at {BLANK}")
    for _ in range(count):
        make(t, lose_loot, captain=captain, load=load, place=place)


@GAME.shortcut(*_of_each("{captain} takes {few} LOAD from the base of {rival}"), of=(rob_a_base,))
def rob(t: Floor, captain: Captain, load: Load, count: int, rival: Captain) -> None:
    """It asks which, if several could be meant."""
    stocked = [each for each in bases_of(rival) if stock(rival, load)[each] > 0]
    unguarded = [each for each in stocked or bases_of(rival) if rival.figures[each] == 0]
    line = f"{captain} takes a {load} from {BLANK} of {rival}"
    base = any_of(t, unguarded or stocked or [exactly(t, rival, Some.BASE, line)], "base", line)
    for _ in range(count):
        make(t, rob_a_base, captain=captain, load=load, place=base, rival=rival)


@GAME.shortcut(*_of_each("{captain} takes {few} LOAD from {model}"), of=(rob_a_base, find_loot, carry))
def rob_by_name(t: Floor, captain: Captain, load: Load, count: int, model: Model) -> None:
    """From whoever holds it. If that is nobody else, it is found there."""
    sites = [(holder, base) for holder, base in sites_of(t, model) if holder in others(t, captain)]
    site = exactly(t, captain, model, "")
    for _ in range(count):
        if sites and site not in BASES:
            make(t, rob_a_base, captain=captain, load=load, place=sites[0][1], rival=sites[0][0])
        elif site in BASES and stock(captain, load)[site] > 0 and captain.afloat:
            make(t, carry, captain=captain, load=load, place=site, goal=Place.DECK)
        else:
            make(t, find_loot, captain=captain, load=load, place=site)


@GAME.shortcut(*_of_each("{captain} takes {few} LOAD from {rival}"), of=(carry, win_a_load))
def plunder(t: Floor, captain: Captain, load: Load, count: int, rival: Captain) -> None:
    """Off her ship, unless she has it only on the shore, or has no ship."""
    for _ in range(count):
        aboard = stock(rival, load)[Place.DECK] + stock(rival, load)[Place.BELOW]
        if rival.sunk or captain.sunk or (stock(rival, load)[Place.SHORE] > 0 and not aboard):
            make(t, win_a_load, captain=captain, load=load, rival=rival)
        else:
            make(t, carry, captain=captain, load=load, place=rival, goal=Place.DECK)


@GAME.shortcut(*_of_each("{captain} puts {count} figure(s) and {loads} LOAD in the launch"), of=(carry, board))
def fill_the_launch(t: Floor, captain: Captain, count: int, loads: int, load: Load) -> None:
    """The load goes in first."""
    carry_loads(t, captain, load, loads, goal=Some.LAUNCH)
    go(t, captain, count, goal=Some.LAUNCH)
