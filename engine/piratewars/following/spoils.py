"""Prizes, bases and hostages, by what people call them."""

from engine.core.judging.shortcuts import make
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.piratewars.following.unnamed import (
    Roughly,
    Some,
    bases_of,
    exactly,
    foes_of,
    one_of,
    others,
    seats_with,
    sites_of,
)
from engine.piratewars.game import COMMON_SENSE, GAME
from engine.piratewars.harbors import build, put_in
from engine.piratewars.holdings.bases import capture_base
from engine.piratewars.pieces import BASES, Captain, Floor, Size, Spot, player_of
from engine.piratewars.prizes import Captures, Hostage, capture, sink, take_hostage
from engine.piratewars.set_up import Model, Placement, Ship, free_base, man_base, place_base, place_model


@GAME.shortcut("{captain} captures the base of {rival}", "{captain} captures the fortress", of=(capture_base,))
def take_the_base(t: Floor, captain: Captain, rival: Captain | None = None) -> None:
    """It asks which, if several could be meant. With no owner named, a fortress or a large base comes first."""
    if rival is None:
        sites: list[tuple[Captain, Spot]] = [(each, base) for each in others(t, captain) for base in bases_of(each)]
        forts = [(each, base) for each, base in sites if each.fortified[base]]
        large = [(each, base) for each, base in sites if each.bases[base] is Size.LARGE]
        _capture_one(t, captain, forts or large or sites)
        return
    line = f"{captain} captures {BLANK} of {rival}"
    base = one_of(t, bases_of(rival) or [exactly(t, rival, Some.BASE, line)], "base", line)
    make(t, capture_base, captain=captain, place=base, rival=player_of(rival))


def _capture_one(t: Floor, captain: Captain, sites: list[tuple[Captain, Spot]]) -> None:
    if not sites:
        line = f"{captain} captures the base of {BLANK}"
        take_the_base(t, captain, one_of(t, others(t, captain), "player's base", line))
        return
    held = {f"{base} of {each}": (each, base) for each, base in sites}
    rival, base = held[one_of(t, list(held), "base", f"{captain} captures {BLANK}")]
    make(t, capture_base, captain=captain, place=base, rival=rival)


@GAME.shortcut("{captain} captures {model}", of=(capture_base,))
def take_the_model(t: Floor, captain: Captain, model: Model) -> None:
    """From whoever holds it. It asks which, if several could be meant."""
    sites = sites_of(t, model)
    _capture_one(t, captain, [site for site in sites if site[0] is not player_of(captain)] or sites)


@GAME.shortcut("{captain} takes {model}", of=(place_model, capture_base))
def take_or_place(t: Floor, captain: Captain, model: Model) -> None:
    """She captures it if it is on the floor, and otherwise places it."""
    if any(Placement(each).site_of[model] for each in t.players) or (t.world.turn > 0 and sites_of(t, model)):
        take_the_model(t, captain, model)
    else:
        make(t, place_model, captain=captain, model=model)


def _own(t: Floor, captain: Captain, place: Roughly, line: str) -> Spot:
    """A named set that nobody has placed is this player's."""
    if isinstance(place, Model) and exactly(t, captain, place, line) not in BASES:
        if holders := [holder for holder, _ in sites_of(t, place) if Placement(holder).site_of[place]]:
            t.refuse(COMMON_SENSE, f"{holders[0]} holds {place}.")
        make(t, place_model, captain=captain, model=place)
    return exactly(t, captain, place, line)


@GAME.shortcut(
    form("{captain} captures the {ship}", sunk=False), form("{captain} sinks the {ship}", sunk=True), of=(capture, sink)
)
def beat_a_ship(t: Floor, captain: Captain, ship: Ship, sunk: bool) -> None:
    """By the name on its sheet."""
    line = f"{captain} {'sinks' if sunk else 'captures'} the ship of {BLANK}"
    seats = seats_with(t, ship)
    rival = one_of(t, [each for each in seats if each is not captain] or seats, "ship afloat", line)
    make(t, sink if sunk else capture, captain=captain, rival=rival)


@GAME.shortcut("{rival} surrenders to {captain}", "{rival} surrenders", of=(capture,))
def surrender(t: Floor, rival: Captain, captain: Captain | None = None) -> None:
    """The ship is captured. It asks by whom, if several could be meant."""
    captain = captain or one_of(t, foes_of(t, rival), "captor", f"{rival} surrenders to {BLANK}")
    make(t, capture, captain=captain, rival=rival)


@GAME.shortcut("the {hostage} of {rival} is taken prisoner", of=(take_hostage,))
def lose_a_hostage(t: Floor, hostage: Hostage, rival: Captain) -> None:
    """By whoever is fighting that player. It asks who, if several could be meant."""
    captor = one_of(t, foes_of(t, rival), "captor", f"{BLANK} takes a {hostage} hostage")
    make(t, take_hostage, captain=captor, hostage=hostage)


@GAME.shortcut("{captain} ransoms a {hostage}", of=(take_hostage,))
def ransom(t: Floor, captain: Captain, hostage: Hostage) -> None:
    """A hostage scores by being held, so one that she holds already adds nothing."""
    if Captures(captain).hostages[hostage] <= 0:
        make(t, take_hostage, captain=captain, hostage=hostage)


@GAME.shortcut("{captain} takes both the governor and his daughter hostage", of=(take_hostage,))
def take_the_family(t: Floor, captain: Captain) -> None:
    """Both in one line."""
    for hostage in (Hostage.GOVERNOR, Hostage.DAUGHTER):
        make(t, take_hostage, captain=captain, hostage=hostage)


@GAME.shortcut("{captain} puts in at the base", "{captain} puts in at {model}", of=(put_in, place_model))
def come_home(t: Floor, captain: Captain, model: Model | None = None) -> None:
    """It asks which, if there are several."""
    make(t, put_in, captain=captain, place=_own(t, captain, model or Some.BASE, f"{captain} puts in at {BLANK}"))


@GAME.shortcut(
    "{captain} mans the base with {count} figure(s)",
    "{captain} mans {model} with {count} figure(s)",
    "{captain} places {model} with {count} figure(s)",
    of=(man_base, place_model),
)
def man_the_base(t: Floor, captain: Captain, count: int, model: Model | None = None) -> None:
    """It asks which, if there are several."""
    base = _own(t, captain, model or Some.BASE, f"{captain} mans {BLANK} with {count} figures")
    make(t, man_base, captain=captain, place=base, count=count)


@GAME.shortcut(
    form("{captain} places a {size} base with {count} figure(s)", fortified=False),
    form("{captain} places a {size} fortress with {count} figure(s)", fortified=True),
    of=(place_base, man_base),
)
def place_and_man(t: Floor, captain: Captain, size: Size, count: int, fortified: bool) -> None:
    """With its garrison."""
    base = free_base(player_of(captain))
    make(t, place_base, captain=captain, size=size, fortified=fortified)
    make(t, man_base, captain=captain, place=base, count=count)


@GAME.shortcut("{captain} builds a dock and a crane", "{captain} builds a dock and a crane at {base}", of=(build,))
def build_a_yard(t: Floor, captain: Captain, place: Roughly = Some.BASE) -> None:
    """All that a repair needs."""
    base = exactly(t, captain, place, f"{captain} builds a dock and a crane at {BLANK}")
    for crane in (False, True):
        make(t, build, captain=captain, place=base, crane=crane)


@GAME.shortcut(
    form("{captain} places a {size} base with a dock and a crane", fortified=False),
    form("{captain} places a {size} fortress with a dock and a crane", fortified=True),
    "{captain} places {model} with a dock and a crane",
    of=(place_base, place_model, build),
)
def place_a_yard(
    t: Floor, captain: Captain, size: Size = Size.NONE, fortified: bool = False, model: Model | None = None
) -> None:
    """A base that can repair."""
    line = f"{captain} builds a dock and a crane at {BLANK}"
    base = _own(t, captain, model, line) if model else free_base(player_of(captain))
    if model is None:
        make(t, place_base, captain=captain, size=size, fortified=fortified)
    build_a_yard(t, captain, base or Some.BASE)


@GAME.shortcut("{captain} places {several} {size} bases", of=(place_base,))
def place_bases(t: Floor, captain: Captain, count: int, size: Size) -> None:
    """Where an order of placing has been rolled for, they go down one at a time instead."""
    for _ in range(count):
        make(t, place_base, captain=captain, size=size, fortified=False)
