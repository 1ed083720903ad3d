"""Surprising an NPC."""

from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.hunting import hunts
from engine.merchants.base.npcs.npc_battle import attack_npc
from engine.merchants.base.npcs.npc_scouting import smells_contraband
from engine.merchants.base.npcs.npcs import on_the_board
from engine.merchants.base.pieces import Captain, Caribbean, Npc, NpcShip
from engine.merchants.variants.piracy.status import PirateRecord
from engine.merchants.variants.surprise import SURPRISE
from engine.merchants.variants.surprise.broadside import add_extra_bounty, is_too_well_known, spring

UNSUSPECTING = SURPRISE.clause("unsuspecting-npc")
INFLUENCE_ROLL = SURPRISE.clause("influence-roll")
FAILED_ROLL = SURPRISE.clause("failed-roll")
ON_FAILURE = SURPRISE.clause("bounty-on-failure")
TAKING_SIDES = SURPRISE.clause("taking-sides")
TREASURE_GALLEON = SURPRISE.clause("treasure-galleon")


@GAME.move("{captain} surprises {npc}", under=INFLUENCE_ROLL)
def surprise_npc(t: Caribbean, captain: Captain, npc: Npc) -> None:
    """In place of an ordinary attack on an NPC that has been found, with an Influence roll."""
    ship = on_the_board(t, npc)
    if hunts(t, ship, captain) or smells_contraband(t, ship, captain):
        t.refuse(UNSUSPECTING, f"{captain} is on the scouting list of {ship}.")
    treason = creep_up(t, captain, ship)
    sprung = passes(t, captain, Skill.INFLUENCE) or not t.under(FAILED_ROLL)
    if sprung or t.under(ON_FAILURE):
        add_extra_bounty(t, captain, ship, not ship.pirate, treason)
    if sprung:
        spring(t, captain, ship)


@GAME.move("{captain} takes sides against {npc}", under=TAKING_SIDES)
def take_sides(t: Caribbean, captain: Captain, npc: Npc) -> None:
    """The attack of the Taking Sides mission, on an NPC that has been found. It needs no roll."""
    ship = on_the_board(t, npc)
    add_extra_bounty(t, captain, ship, not ship.pirate, creep_up(t, captain, ship))
    spring(t, captain, ship)


def creep_up(t: Caribbean, captain: Captain, ship: NpcShip) -> bool:
    """Makes the attack, and says whether it was treason."""
    if ship.npc is Npc.TREASURE_GALLEON:
        t.refuse(TREASURE_GALLEON, "Its crew is always on guard.")
    is_too_well_known(t, captain, True)
    held = PirateRecord(captain).pirate_bounties
    attack_npc(t, captain, ship.npc)
    return PirateRecord(captain).pirate_bounties > held
