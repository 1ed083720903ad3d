"""When a unit may shoot. What it hits is in chapters that the text lacks."""

from engine.pyrates.game import ACTIONS, GAME, require_grant
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.initiative import ONE_ACTION, acts
from engine.pyrates.turn.obeying import confront, require_warlike
from engine.pyrates.words import Deed, Doing, Weapon

FIRE_CANNONS = ACTIONS.clause("fire-cannons")
FIRE_SMALL_ARMS = ACTIONS.clause("fire-small-arms")
MOVE_AND_SHOOT = ACTIONS.clause("move-and-shoot")
FIRE_ANY_TIME = ACTIONS.clause("fire-any-time")
ONE_SHOT = ACTIONS.clause("one-shot-each")


def require_aim(t: Sea, unit: Unit) -> None:
    if unit.deeds[Deed.VOLLEYED]:
        t.refuse(ONE_SHOT, f"{unit} has fired everything this turn.")
    if unit.deeds[Deed.RUSHED]:
        t.refuse(MOVE_AND_SHOOT, f"{unit} has moved boldly this turn.")
    if not unit.is_party and unit.owner.doings[Doing.SAILED]:
        require_grant(t, FIRE_ANY_TIME)


@GAME.move("{unit} fires {count} {weapon}", "{unit} fires {count} {weapon} at {rival}", under=ONE_ACTION)
def fire(t: Sea, unit: Unit, count: int, weapon: Weapon, rival: Captain | None = None) -> None:
    """Some of its weapons. Say the target's losses afterwards."""
    require_warlike(t, unit, rival, unit.shot_at)
    require_aim(t, unit)
    # The first shots of a turn are taken on trust, so that nobody is asked to count guns for nothing.
    if unit.fired[weapon] > 0 and unit.fired[weapon] + count > unit.arms[weapon]:
        t.refuse(ONE_SHOT, f"{unit} has fired {unit.fired[weapon]} of its {unit.arms[weapon]} {weapon}.")
    if acts(t, unit, FIRE_CANNONS if weapon is Weapon.CANNON else FIRE_SMALL_ARMS):
        unit.fired[weapon] += count
        unit.deeds[Deed.SHOT] = True
        confront(unit.owner, rival)
