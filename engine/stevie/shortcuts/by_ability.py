"""Naming a special crewman by what he is, as players do, and not by the number of his card."""

from engine.core.judging.shortcuts import ask, make
from engine.core.parameters import OneOf
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.stevie.crew import NO_SPECIAL, dismiss, free_card, is_a, is_aboard, take_a_hit
from engine.stevie.fighting import Weapon, attack, control_damage, fall_overboard, take_the_helm
from engine.stevie.game import COMMON_SENSE, GAME, USUAL
from engine.stevie.loot import take_the_prize
from engine.stevie.meetings.sails import Encounter, Sail
from engine.stevie.outfitting import PointList, buy_a_gunner, buy_ability
from engine.stevie.pieces import SPECIALS, Ability, Captain, Hand, Ledger, Stage, lead
from engine.stevie.ships.fleet import PRIZES, owns
from engine.stevie.ships.prizes import change_masters
from engine.stevie.specials import leave_a_base
from engine.stevie.sutler import hire_a_special
from engine.stevie.swaps import give_a_special

_abilities = GAME.parameters["ability"]
assert isinstance(_abilities, OneOf)
GAME.add_parameters(_abilities.filling("second"))


def _who_is(t: Ledger, captain: Captain, ability: Ability, *others: Hand) -> Hand:
    """The first by number."""
    hands = (hand for hand in (*SPECIALS, *others) if is_aboard(captain, hand) and is_a(t, captain, hand, ability))
    if (hand := next(hands, None)) is None:
        t.refuse(COMMON_SENSE, f"{captain} has no {ability}.", remedy=NO_SPECIAL(captain, ability))
    return hand or Hand.SEAMAN


@GAME.shortcut(
    "{captain} signs on a/an {ability}",
    "{captain} signs on a/an {ability} who is a/an {second_ability}",
    "{captain} signs on a/an {ability} for {points} point(s)",
    of=(buy_ability, hire_a_special),
)
def sign_on(t: Ledger, captain: Captain, ability: Ability, second: Ability | None = None, points: int = USUAL) -> None:
    """The next free special. He costs points while outfitting, and after that it asks for his price.

    Points that are named become the price of that ability.
    """
    if ability is second:
        t.refuse(COMMON_SENSE, "That is one ability.")
    if points != USUAL:
        PointList(t.world).ability_points[ability] = points
    elif captain.stage is Stage.IN_PORT and second is None:
        ask("What does he cost?", f"{captain} hires a {ability} for {BLANK} gold")
    hand = free_card(t, captain)
    if {ability, second} == {Ability.LOYAL, Ability.POLISH}:
        make(t, buy_a_gunner, captain=captain, hand=hand, seasoned=False)
        return
    for each in filter(None, (ability, second)):
        make(t, buy_ability, captain=captain, hand=hand, ability=each)


@GAME.shortcut(
    form("{captain} signs on a loyal gunner", seasoned=False),
    form("{captain} signs on a loyal gunner, old salt and navigator", seasoned=True),
    of=(buy_a_gunner,),
)
def sign_on_a_gunner(t: Ledger, captain: Captain, seasoned: bool) -> None:
    """The next free special."""
    make(t, buy_a_gunner, captain=captain, hand=free_card(t, captain), seasoned=seasoned)


@GAME.shortcut("{captain} puts the {ability} in charge of the prize", of=(take_the_prize, change_masters))
def put_in_charge(t: Ledger, captain: Captain, ability: Ability) -> None:
    """Of the beaten ship, which is then kept, or else of the prize that is in tow."""
    hand, alongside = _who_is(t, captain, ability), Encounter(lead(t, captain)).sail in (Sail.BEATEN, Sail.LOOTED)
    in_tow = not alongside and any(owns(captain, berth) for berth in PRIZES)
    make(t, change_masters if in_tow else take_the_prize, captain=captain, hand=hand)


@GAME.shortcut("{captain} leaves the {ability} in charge of an island base", of=(leave_a_base,))
def leave_in_charge(t: Ledger, captain: Captain, ability: Ability) -> None:
    """Those who stay there are still paid with the crew."""
    make(t, leave_a_base, captain=captain, hand=_who_is(t, captain, ability))


@GAME.shortcut("{captain} loses the {ability} to a hit", of=(take_a_hit,))
def lose(t: Ledger, captain: Captain, ability: Ability) -> None:
    """Only when no ordinary seaman is left."""
    make(t, take_a_hit, captain=captain, hand=_who_is(t, captain, ability))


@GAME.shortcut("{captain} fires the {ability}", of=(dismiss,))
def fire(t: Ledger, captain: Captain, ability: Ability) -> None:
    """In port, once he is paid."""
    make(t, dismiss, captain=captain, hand=_who_is(t, captain, ability))


@GAME.shortcut("{captain} gives the {ability} to {rival}", of=(give_a_special,))
def give(t: Ledger, captain: Captain, ability: Ability, rival: Captain) -> None:
    """With his card and his arms."""
    make(t, give_a_special, captain=captain, hand=_who_is(t, captain, ability), rival=rival)


@GAME.shortcut("the {ability} of {captain} attacks with a/an {weapon}", of=(attack,))
def attack_with(t: Ledger, ability: Ability, captain: Captain, weapon: Weapon) -> None:
    """Gives the modifier for the roll."""
    make(t, attack, hand=_who_is(t, captain, ability, Hand.CAPTAIN), captain=captain, weapon=weapon)


@GAME.shortcut("the {ability} of {captain} takes the helm", of=(take_the_helm,))
def steer(t: Ledger, ability: Ability, captain: Captain) -> None:
    """Until he does anything else."""
    make(t, take_the_helm, hand=_who_is(t, captain, ability, Hand.CAPTAIN), captain=captain)


@GAME.shortcut("the {ability} of {captain} goes to damage control", of=(control_damage,))
def mend(t: Ledger, ability: Ability, captain: Captain) -> None:
    """Gives the size of party that he counts as."""
    make(t, control_damage, hand=_who_is(t, captain, ability, Hand.CAPTAIN), captain=captain)


@GAME.shortcut("the {ability} of {captain} falls overboard", of=(fall_overboard,))
def go_overboard(t: Ledger, ability: Ability, captain: Captain) -> None:
    """A native climbs back by himself."""
    make(t, fall_overboard, hand=_who_is(t, captain, ability, Hand.CAPTAIN), captain=captain)
