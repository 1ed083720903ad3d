"""Slaves among the plunder, with the slavery expansion."""

from engine.core.pieces import Flag
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.combat.melee import crew
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import AtStation, is_fighting
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Fighter, NpcShip, Station
from engine.merchants.base.voyage.hold import Hold, require_room
from engine.merchants.base.voyage.ships import Stat, rated
from engine.merchants.variants.bridges.overhaul_slavery import remind_of_recruits
from engine.merchants.variants.epic import EPIC, plunder
from engine.merchants.variants.epic.aftermath import is_a_prize, require_plunder_time
from engine.merchants.variants.epic.hostility import resume, set_upon
from engine.merchants.variants.epic.npc_shares import cards_to_share, cargo_share, count_all_losses
from engine.merchants.variants.epic.plunder import SPLIT, PlunderPhase, answer_for_plunder, count_losses, require_a_hold
from engine.merchants.variants.slavery import require_slavery

FREE_FIRST = EPIC.clause("free-slaves-first")
FREE_ALL = EPIC.clause("free-all-slaves")
AGREEMENT = EPIC.clause("slaves-agreement")
PIRATES = EPIC.clause("pirates-on-slaves")
NAVY = EPIC.clause("navy-on-slaves")
NEEDS_ROOM = EPIC.clause("recruit-needs-room")
SLAVER = EPIC.clause("slaver-cannot-recruit")
RECRUIT_ROLL = EPIC.clause("recruit-roll")


class Recruiting(AtStation, of=Station):
    has_tried_to_recruit = Flag()


def objects(t: Caribbean, ship: NpcShip) -> bool:
    if not ship.pirate:
        return ship.naval and not t.under(NAVY)
    loses = cargo_share(t, ship, cards_to_share(t, True)) > cargo_share(t, ship, cards_to_share(t, False))
    return not t.under(PIRATES) or loses


@GAME.move("the victors free the slaves", "the victors free {count} Slaves card(s)", under=ROUND)
def free_the_slaves(t: Caribbean, count: int = 0) -> None:
    """The players' wish, as the plunder of a crowded battle begins. One who objects turns on another instead."""
    require_slavery(t)
    require_plunder_time(t)
    count_all_losses(t)
    slaves = sum(Hold(foe).slaves for foe in t.fighters if is_a_prize(t, foe))
    if slaves <= 0:
        t.refuse(ROUND, "The defeated hold no slaves.")
    if PlunderPhase(t.battle).plunder_begun:
        t.refuse(FREE_FIRST, "The plunder has begun.")
    if 0 < count != slaves:
        t.refuse(FREE_ALL, f"There are {slaves}.")
    agreed = True
    for npc in NPCS:
        if is_fighting(t.npcs[npc]) and objects(t, t.npcs[npc]) and t.under(AGREEMENT):
            agreed = False
            fight_over_them(t, t.npcs[npc])
    if not agreed:
        resume(t)
        return
    owed = count if count > 0 else slaves
    for foe in t.fighters:
        freed = min(owed, Hold(foe).slaves) if is_a_prize(t, foe) else 0
        Hold(foe).slaves -= freed
        owed -= freed


def fight_over_them(t: Caribbean, ship: NpcShip) -> None:
    t.remind(f"It would cost {ship} plunder, so it will not agree.")
    for captain in t.players:
        if is_fighting(captain):
            set_upon(t, ship, captain)


def require_slaves(t: Caribbean, captain: Captain, foe: Fighter, count: int) -> None:
    require_slavery(t)
    require_a_hold(t, captain, foe)
    plunder.TAKING_BOOTY.announce(t, captain)
    count_losses(t, foe)
    if count > Hold(foe).slaves:
        t.refuse(ROUND, f"{foe} holds {Hold(foe).slaves} Slaves cards.")


@GAME.move("{captain} plunders {count} Slaves card(s) from {foe}", under=SPLIT)
def take_slaves(t: Caribbean, captain: Captain, count: int, foe: Fighter) -> None:
    """After a crowded battle, with the slavery expansion."""
    require_slaves(t, captain, foe, count)
    require_room(t, captain, count)
    Hold(foe).slaves -= count
    Hold(captain).slaves += count
    answer_for_plunder(t, captain, foe)


@GAME.move("{captain} tries to recruit the slaves of {foe}", under=SPLIT)
def recruit_slaves(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """One Slaves card among the plunder of a crowded battle, with a Leadership roll."""
    require_slaves(t, captain, foe, 1)
    if Recruiting(captain).has_tried_to_recruit:
        t.refuse(ROUND, f"{captain} has tried already.")
    if crew(t, captain) >= rated(t, captain, Stat.CREW):
        t.refuse(NEEDS_ROOM, f"{captain} has a full crew.")
    if Hold(captain).slaves > 0:
        t.refuse(SLAVER, f"{captain} holds slaves.")
    Recruiting(captain).has_tried_to_recruit = True
    if not t.under(RECRUIT_ROLL) or passes(t, captain, Skill.LEADERSHIP):
        Hold(foe).slaves -= 1
        remind_of_recruits(t, captain)
