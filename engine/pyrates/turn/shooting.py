"""When a unit may shoot. What it hits is in chapters that the text lacks."""

from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.game import ACTIONS, GAME, require_grant
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.initiative import ONE_ACTION, acts, require_present
from engine.pyrates.turn.obeying import confront, require_warlike
from engine.pyrates.words import Deed, Doing, Weapon

FIRE_CANNONS = ACTIONS.clause("fire-cannons")
FIRE_SMALL_ARMS = ACTIONS.clause("fire-small-arms")
MOVE_AND_SHOOT = ACTIONS.clause("move-and-shoot")
FIRE_ANY_TIME = ACTIONS.clause("fire-any-time")
ONE_SHOT = ACTIONS.clause("one-shot-each")


def require_aim(t: Sea, unit: Unit) -> None:
    if unit.deeds[Deed.VOLLEYED]:
        t.refuse(ONE_SHOT, f"{unit} has fired everything this turn.", remedy=gaps.A_LATER_TURN())
    if unit.deeds[Deed.RUSHED]:
        t.refuse(MOVE_AND_SHOOT, f"{unit} has moved boldly this turn.")
    if not unit.is_party and unit.owner.doings[Doing.SAILED]:
        require_grant(t, FIRE_ANY_TIME)


@GAME.move(
    "{unit} fires {count} {weapon}",
    "{unit} fires {count} {weapon} at {rival}",
    form("{unit} fires its {weapon}", count=0),
    form("{unit} fires its {weapon} at {rival}", count=0),
    under=ONE_ACTION,
)
def fire(t: Sea, unit: Unit, count: int, weapon: Weapon, rival: Captain | None = None) -> None:
    """Some of its weapons. Say the target's losses afterwards."""
    require_warlike(t, unit, rival, unit.leaderless and unit.shot_at)
    require_aim(t, unit)
    # The first shots of a turn are taken on trust, so that nobody is asked to count guns for nothing.
    if count == 0:
        t.remind("Each weapon usually fires only once a turn.")
    if unit.fired[weapon] > 0 and unit.fired[weapon] + max(1, count) > unit.arms[weapon]:
        t.refuse(ONE_SHOT, f"{unit} has fired {unit.fired[weapon]} of its {unit.arms[weapon]} {weapon}.")
    if acts(t, unit, FIRE_CANNONS if weapon is Weapon.CANNON else FIRE_SMALL_ARMS):
        unit.fired[weapon] += count
        unit.deeds[Deed.SHOT] = True
        confront(unit.owner, rival)


@GAME.effect("{unit} comes under fire")
def come_under_fire(t: Sea, unit: Unit) -> None:
    """It is under attack for the rest of the turn, even if nobody is hit."""
    require_present(t, unit)
    unit.deeds[Deed.FIRED_ON] = True
