"""Which moves of a battle are acts of piracy, told from the move and its victim."""

from engine.merchants.base.combat.battle import defender_of
from engine.merchants.base.combat.hulls import sails_a_navy_ship
from engine.merchants.base.pieces import NPC_PIRATES, Captain, Caribbean, Fighter
from engine.merchants.variants.bridges.epic_slavery import take_slaves
from engine.merchants.variants.epic import plunder
from engine.merchants.variants.epic.aftermath import answer_for_a_death
from engine.merchants.variants.epic.hostility import turn_on
from engine.merchants.variants.epic.joining import also_attack
from engine.merchants.variants.epic.npc_shares import keep_the_ship, refuse_share
from engine.merchants.variants.epic.plunder import claim_a_ship, fall_out, take_cargo, take_gold, take_weapon
from engine.merchants.variants.epic.shipless import fight_for_the_ship
from engine.merchants.variants.epic.strays import answer_for_a_stray
from engine.merchants.variants.escort.the_scouter import escort_the_scouter
from engine.merchants.variants.overhaul.getaway import make_off
from engine.merchants.variants.surprise.of_an_npc import surprise_npc, take_sides
from engine.merchants.variants.surprise.tokens import Intent, flip
from proofs.laws.law import Step

# Moves that are piracy by their captain if their foe is no pirate.
AGAINST_A_FOE = (turn_on, fight_for_the_ship, take_gold, take_cargo, take_weapon, take_slaves, claim_a_ship)


def was_honest(before: Caribbean, fighter: Fighter) -> bool:
    return any(
        now is fighter and not was.pirate for now, was in zip(fighter.table.fighters, before.fighters, strict=True)
    )


def commits_piracy_in_battle(before: Caribbean, step: Step, captain: Captain, was: Captain) -> bool:
    move, said = step.move, step.arguments
    if move in AGAINST_A_FOE:
        return said["captain"] is captain and was_honest(before, said["foe"])
    if move is answer_for_a_death:
        ship = said["foe"].as_npc
        return said["captain"] is captain and was_honest(before, said["foe"]) and (ship is None or not ship.naval)
    if move is answer_for_a_stray:
        # Hitting an NPC pirate who is no enemy is treason.
        return said["captain"] is captain and (said["foe"].as_npc is not None or was_honest(before, said["foe"]))
    if move is also_attack:
        return said["fighter"] is captain and was_honest(before, said["foe"])
    if move is plunder.take_their_cards:
        return said["captain"] is captain and was_honest(before, said["rival"])
    if move in (surprise_npc, take_sides, keep_the_ship):
        return said["captain"] is captain and said["npc"] not in NPC_PIRATES
    if move is escort_the_scouter:
        return said["captain"] is captain and not defender_of(before).pirate
    if move is refuse_share:
        return said["captain"] is captain
    if move is make_off:
        return said["captain"] is captain and sails_a_navy_ship(was)
    if move is fall_out or move is flip:
        first = said["captain"] is captain and (move is fall_out or said["intent"] is Intent.SHOOT)
        second = said["rival"] is captain and (move is fall_out or said["reply"] is Intent.SHOOT)
        return (first and was_honest(before, said["rival"])) or (second and was_honest(before, said["captain"]))
    return False
