"""Loads by the count, and prizes and bases by what people call them."""

from engine.core.judging.shortcuts import ask, make
from engine.core.questions import BLANK
from engine.core.sentences import Phrasing, form
from engine.piratewars.following.unnamed import (
    Roughly,
    Some,
    bases_of,
    exactly,
    home,
    one_of,
    others,
    seats_with,
    words_for,
)
from engine.piratewars.game import GAME
from engine.piratewars.harbors import build, put_in
from engine.piratewars.holdings.bases import capture_base, rob_a_base
from engine.piratewars.holdings.loads import LOOT, Load, carry, lose_loot, stock
from engine.piratewars.pieces import BASES, LAUNCHES, PLACES, Boat, Captain, Floor, Place, Size, Spot, player_of
from engine.piratewars.prizes import capture, find_loot, sink
from engine.piratewars.set_up import LARGE_MODELS, Model, Ship, man_base, place_base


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
    usual = Place.SHORE if goal is Place.DECK else Place.DECK
    return boarded or [each for each in held if each not in BASES] or held or [usual]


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
    end = exactly(t, captain, goal, f"{carries}{f' from {words_for(place)}' if place else ''} to {BLANK}")
    line = f"{carries} from {BLANK} to {words_for(end)}"
    starts = [exactly(t, captain, place, line)] if place else _lying_at(t, captain, load, end)
    if starts[1:]:
        ask("From where?", *(line.replace(BLANK, words_for(each)) for each in starts))
    for _ in range(count):
        make(t, carry, captain=captain, load=load, place=starts[0], goal=end)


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
    place = one_of(t, places, load.value, f"{captain} loses a {load} at {BLANK}")
    for _ in range(count):
        make(t, lose_loot, captain=captain, load=load, place=place)


@GAME.shortcut(*_of_each("{captain} takes {few} LOAD from the base of {rival}"), of=(rob_a_base,))
def rob(t: Floor, captain: Captain, load: Load, count: int, rival: Captain) -> None:
    """It asks which, if several could be meant."""
    stocked = [each for each in bases_of(rival) if stock(rival, load)[each] > 0]
    base = one_of(t, stocked or bases_of(rival), "base", f"{captain} takes a {load} from {BLANK} of {rival}")
    for _ in range(count):
        make(t, rob_a_base, captain=captain, load=load, place=base, rival=rival)


@GAME.shortcut("{captain} captures the base of {rival}", of=(capture_base,))
def take_the_base(t: Floor, captain: Captain, rival: Captain) -> None:
    """It asks which, if there are several."""
    base = exactly(t, rival, Some.BASE, f"{captain} captures {BLANK} of {rival}")
    make(t, capture_base, captain=captain, place=base, rival=player_of(rival))


@GAME.shortcut("{captain} captures {model}", of=(capture_base,))
def take_the_model(t: Floor, captain: Captain, model: Model) -> None:
    """The table knows a base only by its size, so it asks which if several are of that size."""
    size = Size.LARGE if model in LARGE_MODELS else Size.SMALL
    held = {
        f"{base} of {each}": (each, base)
        for each in others(t, captain)
        for base in bases_of(each)
        if each.bases[base] is size
    }
    rival, base = held[one_of(t, list(held), "base", f"{captain} captures {BLANK}")]
    make(t, capture_base, captain=captain, place=base, rival=rival)


@GAME.shortcut(
    form("{captain} captures the {ship}", sunk=False), form("{captain} sinks the {ship}", sunk=True), of=(capture, sink)
)
def beat_a_ship(t: Floor, captain: Captain, ship: Ship, sunk: bool) -> None:
    """By the name on its sheet."""
    line = f"{captain} {'sinks' if sunk else 'captures'} the ship of {BLANK}"
    seats = seats_with(t, ship)
    rival = one_of(t, [each for each in seats if each is not captain] or seats, "ship afloat", line)
    make(t, sink if sunk else capture, captain=captain, rival=rival)


@GAME.shortcut("{rival} surrenders to {captain}", of=(capture,))
def surrender(t: Floor, captain: Captain, rival: Captain) -> None:
    """The ship is captured."""
    make(t, capture, captain=captain, rival=rival)


@GAME.shortcut("{captain} puts in at the base", of=(put_in,))
def come_home(t: Floor, captain: Captain) -> None:
    """It asks which, if there are several."""
    make(t, put_in, captain=captain, place=exactly(t, captain, Some.BASE, f"{captain} puts in at {BLANK}"))


@GAME.shortcut("{captain} mans the base with {count} figure(s)", of=(man_base,))
def man_the_base(t: Floor, captain: Captain, count: int) -> None:
    """It asks which, if there are several."""
    base = exactly(t, captain, Some.BASE, f"{captain} mans {BLANK} with {count} figures")
    make(t, man_base, captain=captain, place=base, count=count)


@GAME.shortcut("{captain} builds a dock and a crane", "{captain} builds a dock and a crane at {base}", of=(build,))
def build_a_yard(t: Floor, captain: Captain, place: Roughly = Some.BASE) -> None:
    """All that a repair needs."""
    base = exactly(t, captain, place, f"{captain} builds a dock and a crane at {BLANK}")
    for crane in (False, True):
        make(t, build, captain=captain, place=base, crane=crane)


@GAME.shortcut("{captain} places {several} {size} bases", of=(place_base,))
def place_bases(t: Floor, captain: Captain, count: int, size: Size) -> None:
    """Where an order of placing has been rolled for, they go down one at a time instead."""
    for _ in range(count):
        make(t, place_base, captain=captain, size=size, fortified=False)
