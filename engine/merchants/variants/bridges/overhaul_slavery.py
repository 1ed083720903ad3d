"""Slaves aboard a stolen ship, with the slavery expansion."""

from engine.core.pieces import Facet, Flag
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.combat import battle, hulls, losses
from engine.merchants.base.combat.plunder import NAVAL_PLUNDER
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Fighter
from engine.merchants.base.voyage.hold import Hold
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.slavery import SLAVERY, require_slavery

WAIT = OVERHAUL.clause("slaves-wait")
FREED = OVERHAUL.clause("slaves-freed")


class FreedSlaves(Facet, of=Captain):
    came_by_slaves = Flag()
    failed_to_recruit = Flag()


def come_by_slaves(fighter: Fighter) -> None:
    captain = fighter.as_captain
    if captain is not None:
        FreedSlaves(captain).came_by_slaves = Hold(captain).slaves > 0
        FreedSlaves(captain).failed_to_recruit = False


@hulls.CONTENTS_SWAPPED.listen
def leave_them_aboard(t: Caribbean, one: Fighter, other: Fighter) -> None:
    if t.playing(SLAVERY):
        Hold(one).slaves, Hold(other).slaves = Hold(other).slaves, Hold(one).slaves
        come_by_slaves(one)


@losses.EMPTIED.listen
def lose_them_with_the_cargo(t: Caribbean, fighter: Fighter) -> None:
    if t.playing(SLAVERY):
        Hold(fighter).slaves = 0


@GAME.move("a Slaves card is found aboard {fighter}", under=NAVAL_PLUNDER)
def find_slaves(t: Caribbean, fighter: Fighter) -> None:
    """Among the cargo cards drawn for a naval ship, with the slavery expansion."""
    require_slavery(t)
    hulls.turn_up_cards(t, fighter, 1)
    Hold(fighter).slaves += 1
    come_by_slaves(fighter)


@GAME.move("{captain} tries to recruit the slaves", under=ROUND)
def recruit(t: Caribbean, captain: Captain) -> None:
    """Those who were aboard a stolen ship, with a Leadership roll."""
    require_slavery(t)
    require_alive(t, captain)
    liberator = FreedSlaves(captain)
    if not liberator.came_by_slaves or liberator.failed_to_recruit or Hold(captain).slaves <= 0:
        t.refuse(ROUND, f"{captain} has no slaves from a stolen ship who have yet to be asked.")
    if captain.in_battle:
        t.refuse(WAIT, "The battle is not over.")
    if passes(t, captain, Skill.LEADERSHIP):
        Hold(captain).slaves = 0
        liberator.came_by_slaves = False
        remind_of_recruits(t, captain)
    else:
        liberator.failed_to_recruit = True


def remind_of_recruits(t: Caribbean, captain: Captain) -> None:
    t.remind(f'The expansion says how many join. Enter it as "{captain} has 0 damage to crew" or the like.')


@GAME.move("{captain} frees the slaves", under=FREED)
def free(t: Caribbean, captain: Captain) -> None:
    """Those from a stolen ship who would not be recruited."""
    if not FreedSlaves(captain).failed_to_recruit:
        t.withhold(FREED, f"{captain} has not just failed to recruit slaves from a stolen ship.")
    Hold(captain).slaves = 0
    FreedSlaves(captain).came_by_slaves = FreedSlaves(captain).failed_to_recruit = False


@battle.BATTLE_ENDING.listen
def clear_the_npcs(t: Caribbean) -> None:
    for npc in NPCS:
        Hold(t.npcs[npc]).slaves = 0
