"""Volleys, their reloading and their results, each in one line."""

from engine.core.dice import Roll
from engine.core.judging.shortcuts import ask, make, rolling
from engine.core.questions import BLANK
from engine.core.sentences import Phrasing, form
from engine.piratewars.cannon import battery_at, fire_cannon, reload_alone, reload_in_pairs, shift_cannon
from engine.piratewars.figures import lose_figures
from engine.piratewars.following.casualties import take_losses
from engine.piratewars.following.unnamed import Roughly, exactly, foes_of, home, one_of, owner_of
from engine.piratewars.game import GAME
from engine.piratewars.pieces import LAUNCHES, Captain, Floor, Place
from engine.piratewars.sailing import lose_hull, lose_sails
from engine.piratewars.set_up import Ship
from engine.piratewars.small_arms import Gun, Shelter, fire_small_arms, reload_small_arms, shoot
from engine.piratewars.turns import require_hands


@GAME.shortcut(
    "{captain} fires {several} cannon",
    "{captain} fires {several} cannon from {guns}",
    "{captain} fires a cannon from {some_place}",
    "{captain} fires {few} cannon at {rival}",
    "{captain} fires {few} cannon from {guns} at {rival}",
    form("{captain} fires and reloads {few} cannon", reloading=True),
    form("{captain} fires and reloads {few} cannon at {guns}", reloading=True),
    "{captain} fires {few} cannon at {rival} for {hull} HF",
    "{captain} fires {few} cannon at {rival} for {sails} SF",
    "{captain} fires {few} cannon at {rival} for {hull} HF and {sails} SF",
    of=(fire_cannon, reload_in_pairs, lose_hull, lose_sails),
)
def fire_a_volley(
    t: Floor,
    captain: Captain,
    count: int = 1,
    place: Roughly = Place.DECK,
    rival: Captain | None = None,
    hull: int = 0,
    sails: int = 0,
    reloading: bool = False,
) -> None:
    """A figure fires each, and a further pair reloads it."""
    battery = exactly(t, captain, place, f"{captain} fires {count} cannon from {BLANK}")
    battery_at(t, captain, battery, count)
    for _ in range(count):
        make(t, fire_cannon, captain=captain, place=battery)
    if reloading:
        reload_cannon(t, captain, count, battery)
    if hull:
        make(t, lose_hull, captain=rival, count=hull)
    if sails:
        make(t, lose_sails, captain=rival, count=sails)


@GAME.shortcut(
    "{captain} fires {few} cannon from {guns} at {rival} for {hull} HF",
    "{captain} fires {few} cannon from {guns} at {rival} for {sails} SF",
    "{captain} fires {few} cannon at the {ship}",
    "{captain} fires {few} cannon at the {ship} for {hull} HF",
    "{captain} fires {few} cannon at the {ship} for {sails} SF",
    "{captain} fires {few} cannon for {hull} HF",
    "{captain} fires {few} cannon at {rival} and kills {dead}",
    "{captain} fires {few} cannon at {rival} for {hull} HF and kills {dead}",
    of=(fire_cannon, lose_hull, lose_sails, lose_figures),
)
def fire_for_effect(
    t: Floor,
    captain: Captain,
    count: int,
    place: Roughly = Place.DECK,
    rival: Captain | None = None,
    ship: Ship | None = None,
    hull: int = 0,
    sails: int = 0,
    dead: int = 0,
) -> None:
    """It asks at whom, if several could be meant."""
    damage = f" for {hull} HF" * bool(hull) + f" for {sails} SF" * bool(sails)
    line = f"{captain} fires {count} cannon at {BLANK}{damage}"
    if rival is None and damage:
        rival = owner_of(t, ship, captain, line) if ship else one_of(t, foes_of(t, captain), "ship", line)
    fire_a_volley(t, captain, count, place, rival, hull, sails)
    if rival and dead:
        take_losses(t, rival, dead, home(t, rival))


@GAME.shortcut("{captain} fires a broadside", "{captain} fires a broadside at {rival}", of=(fire_cannon,))
def fire_a_broadside(t: Floor, captain: Captain, rival: Captain | None = None) -> None:
    """It asks how many cannon bear."""
    ask("How many cannon?", f"{captain} fires {BLANK} cannon{f' at {rival}' if rival else ''}")


@GAME.shortcut(
    "{captain} reloads {few} cannon",
    "{captain} reloads {few} cannon at {guns}",
    form("{captain} reloads {several} cannon alone", alone=True),
    of=(reload_in_pairs, reload_alone),
)
def reload_cannon(t: Floor, captain: Captain, count: int, place: Roughly = Place.DECK, alone: bool = False) -> None:
    """In pairs, unless it says "alone"."""
    battery = exactly(t, captain, place, f"{captain} reloads {count} cannon at {BLANK}")
    battery_at(t, captain, battery, count)
    for _ in range(count):
        make(t, reload_alone if alone else reload_in_pairs, captain=captain, place=battery)


@GAME.shortcut("{captain} shifts {several} cannon to the other side", of=(shift_cannon,))
def shift_several(t: Floor, captain: Captain, count: int) -> None:
    """Each takes its own pair."""
    for _ in range(count):
        make(t, shift_cannon, captain=captain)


def _of_each_gun(*expressions: str) -> list[Phrasing]:
    return [form(each.replace("GUN", str(gun)), gun=gun) for each in expressions for gun in Gun]


@GAME.shortcut(
    *_of_each_gun(
        "{captain} fires {few} GUN(s)",
        "{captain} fires {few} GUN(s) from {here}",
        "{captain} fires {few} GUN(s) at figures {shelter}",
        "{captain} fires {few} GUN(s) with target {target}",
        "{captain} fires {few} GUN(s) at figures {shelter} with target {target}",
        "{captain} fires {several} GUNs from {here} at figures {shelter} with target {target}",
    ),
    of=(fire_small_arms, shoot),
)
def fire_guns(
    t: Floor,
    captain: Captain,
    count: int,
    gun: Gun,
    place: Roughly | None = None,
    shelter: Shelter = Shelter.OPEN,
    target: int = 0,
) -> None:
    """With a target number, all the dice are asked for at once, and the ruling counts the hits."""
    spot = exactly(t, captain, place or home(t, captain), f"{captain} fires {count} {gun}s from {BLANK}")
    shot = {"captain": captain, "gun": gun, "place": spot, "shelter": shelter}
    if not target:
        make(t, fire_small_arms, count=count, **shot)
        return
    if spot not in LAUNCHES:
        require_hands(t, captain, spot, count)
    hits, reminders = 0, list(t.hearing.reminders)
    for face, dice in enumerate(t.faces(captain, count, "the shots"), 1):
        for _ in range(dice):
            with rolling(t, Roll(str(captain), total=face)):
                make(t, shoot, target=target, pestered=False, **shot)
            hits += captain.succeeded
    # One count takes the place of a verdict on each die.
    t.hearing.reminders[:] = reminders
    t.remind(f"{hits} of {count} hit.")


@GAME.shortcut(
    *_of_each_gun("{captain} fires {few} GUN(s) at {rival} and kills {dead}"), of=(fire_small_arms, lose_figures)
)
def shoot_down(t: Floor, captain: Captain, count: int, gun: Gun, rival: Captain, dead: int) -> None:
    """Shots that were rolled on the floor, with their result."""
    fire_guns(t, captain, count, gun)
    take_losses(t, rival, dead, rival=captain)


@GAME.shortcut("{captain} reloads {few} firearm(s)", "{captain} reloads the firearms", of=(reload_small_arms,))
def reload_guns(t: Floor, captain: Captain, count: int = 0) -> None:
    """On deck. It asks how many, if the line does not say."""
    if not count:
        ask("How many?", f"{captain} reloads {BLANK} firearms")
    make(t, reload_small_arms, captain=captain, count=count, place=home(t, captain))
