"""Caltrops. The other new weapons are kinds of shot, so they are fired in `base/combat`."""

from engine.merchants.base.combat.contest import ContestBonuses
from engine.merchants.base.combat.gunnery import use_weapon
from engine.merchants.base.combat.stations import is_fighting
from engine.merchants.base.game import BASE, GAME, WEAPONS_MODULE
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.base.voyage.ships import Weapon

CALTROPS = BASE.clause("weapon-caltrops", module=WEAPONS_MODULE)


@GAME.move("{fighter} throws caltrops", under=CALTROPS)
def throw_caltrops(t: Caribbean, fighter: Fighter) -> None:
    """After a contest in which the fighter chose to board, whoever won it, and before the next."""
    if not is_fighting(fighter) or not ContestBonuses(fighter).tried_to_board:
        t.withhold(CALTROPS, f"{fighter} did not choose to board in the last contest.")
    use_weapon(t, fighter, Weapon.CALTROPS)
    t.remind('Read the penalty off the token, and say it as "Marie loses 1 maneuverability for the next roll".')
