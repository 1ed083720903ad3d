"""Saying where a move happens, as in "Anne places 2 cubes on island 3". The ship has to be there."""

from collections.abc import Callable

from engine.core.sentences import Arguments, Form
from engine.reckoning import attacks, goods, islands, raids
from engine.reckoning.following import fighting, raiding, settling
from engine.reckoning.following.whereabouts import make_for
from engine.reckoning.game import GAME
from engine.reckoning.pieces import Captain, Ocean, Place


def _require_the_ship(t: Ocean, place: Place, arguments: Arguments) -> None:
    captain = arguments.get("captain") or t.turn.player
    if captain is None:
        return
    if not captain.knows(Captain.place):
        captain.place = place
    elif captain.place is not place:
        t.withhold(islands.SAIL, f"{captain} is not at {place}.", remedy=lambda up: make_for(up, captain, place))


def _require_the_fight(t: Ocean, place: Place, arguments: Arguments) -> None:
    if (attacker := t.battle.attacker or t.raid.raider) and attacker.place is not place:
        t.withhold(attacks.BATTLE, f"{attacker} is at {attacker.place}.")


def _place(ending: str, requirement: Callable[[Ocean, Place, Arguments], None], *moves: Callable[..., None]) -> None:
    for move in map(GAME.sentence_of, moves):
        move.placed_forms += [Form(move, f"{form.expression} {ending}", form.implied) for form in move.forms]
        move.require_venue = requirement


_ON, _AT = "on/at/in {venue_place}", "at/on/in {venue_place}"

_place(
    _ON,
    _require_the_ship,
    islands.place_cube,
    settling.place_cubes,
    settling.take_control,
    attacks.attack_building,
    fighting.destroy,
    raids.declare_raid,
    raids.raid_port,
    raiding.remove_cubes,
    raiding.raid_for,
    raiding.sack,
    raiding.sack_by_whoever_plays,
)
_place(
    _AT,
    _require_the_ship,
    goods.load,
    goods.unload,
    goods.buy_advancement,
    goods.buy_ordinary_advancement,
    settling.buy_some_advancement,
    attacks.attack_merchant,
    attacks.attack_ship,
    fighting.attack_by_letter,
    fighting.attack_an_empire,
    fighting.fight_a_merchant,
    fighting.beat,
)
_place(
    _ON,
    _require_the_fight,
    attacks.defend_building,
    raids.defend_port,
    fighting.defend,
    fighting.defend_with,
    fighting.end_a_siege,
)
