"""Who is fighting whom, and with which unit, as the lines so far have told it."""

from engine.core.cells import Changes
from engine.core.judging.catching_up import CatchUp
from engine.pyrates.game import GAME, in_the_fight, is_on_the_table
from engine.pyrates.morale.mutiny import serve_rum
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.cards import play_any_card
from engine.pyrates.turn.orders import Order
from engine.pyrates.turn.upkeep import heal, rest
from engine.pyrates.words import Deed, Weapon

_AGAINST_A_BASE = (Order.GRAPPLE, Order.BOARD, Order.RAM, Order.BREAK_IN)
_ATTACKS: dict[object, Deed] = {
    Order.OPEN_FIRE: Deed.FIRED_ON,
    Order.STAND_AND_FIRE: Deed.FIRED_ON,
    Order.BOARD: Deed.SET_UPON,
    Order.MELEE: Deed.SET_UPON,
}
_BESIDE_THE_FIGHT = (serve_rum, heal, rest, play_any_card)


@GAME.caught_up.listen
def _follow_the_story(up: CatchUp[Sea], changes: Changes) -> None:
    t, said = up.table, up.line.said
    if (*said.sentence.stands_for, said.sentence.function)[0] in _BESIDE_THE_FIGHT:
        return
    values = [said.arguments.get(name) for name in ("unit", "captain", "other", "rival")]
    units = [each for each in values if isinstance(each, Unit)]
    players = list(dict.fromkeys(each.owner if isinstance(each, Unit) else each for each in values if each))
    order, rival = said.arguments.get("order"), said.arguments.get("rival")
    boards = "boards" in said.form.expression
    if order and not rival:
        # An order to the ship says nothing of where the fighting is.
        units = [unit for unit in units if unit.is_party]
    if rival and (boards or order in _AGAINST_A_BASE or said.arguments.get("weapon") is Weapon.CANNON):
        units.append(rival.crew)
    units += [unit for unit in t.units if unit.is_party and changes.get(unit.cell(Unit.figures).name, (None,))[0] == 0]
    up.write(lambda: _note(players, units))
    if rival and (
        attack := Deed.FIRED_ON if "weapon" in said.arguments else _ATTACKS.get(Order.BOARD if boards else order)
    ):
        up.write(lambda: _note_the_attack(in_the_fight(rival), attack))


def _note_the_attack(targets: list[Unit], attack: Deed) -> None:
    """So that the table need not ask what a loss was to, or whether the unit is under attack."""
    if len(targets) == 1:
        targets[0].deeds[attack] = True


def _note(players: list[Captain], units: list[Unit]) -> None:
    if len(players) == 2:
        players[0].opponent, players[1].opponent = players[1], players[0]
    for unit in units:
        # With one unit there is nothing to tell apart.
        if is_on_the_table(unit) and sum(map(is_on_the_table, unit.owner.units)) > 1:
            for each in unit.owner.units:
                if each.in_view != (each is unit):
                    each.in_view = each is unit
