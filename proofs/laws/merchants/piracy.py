"""Which moves are acts of piracy, told from the move and never from the status that the rules gave."""

from engine.merchants.base.board.chart import Location
from engine.merchants.base.captain.bounties import earn_bounty
from engine.merchants.base.combat.battle import attack, kill
from engine.merchants.base.npcs.npc_battle import attack_npc, beat_npc
from engine.merchants.base.pieces import NPC_PIRATES, Captain, Caribbean, Npc
from engine.merchants.base.raids.merchant_raids import raid_merchant
from engine.merchants.base.raids.raids import loot, under_way
from engine.merchants.seas.locations.location_raids import raid_location
from engine.merchants.variants.escort.by_a_player import escort, escort_npc
from engine.merchants.variants.escort.standing_in import BattleEscort
from engine.merchants.variants.fort.holding import raid_fort
from engine.merchants.variants.port_raid.ashore import fight_a_duel, fight_to_a_draw
from engine.merchants.variants.port_raid.duels import kill_in_raid
from engine.merchants.variants.port_raid.liberation import liberate
from engine.merchants.variants.port_raid.siege import Combatant, Side, raid_port
from engine.merchants.variants.surrender.to_a_player import surrender
from engine.merchants.variants.turns.quarrels import quarrel
from proofs.laws.law import Step
from proofs.laws.merchants.combat.battle_piracy import commits_piracy_in_battle
from proofs.laws.merchants.reading import pairs

# Moves that are piracy by their captain, whoever the victim is.
ALWAYS_PIRACY = (
    earn_bounty,
    raid_merchant,
    raid_location,
    loot,
    raid_port,
    raid_fort,
    liberate,
)


def commits_piracy(before: Caribbean, step: Step, captain: Captain, was: Captain) -> bool:
    """Judged from the move itself, not from what the rules made of it."""
    if step.move is raid_location and step.arguments["location"] is Location.PIRATE_HAVEN and not under_way(before):
        return False
    if step.move in ALWAYS_PIRACY:
        return step.arguments["captain"] is captain
    if step.move is kill_in_raid and Combatant(was).side is Side.RAIDERS:
        return step.arguments["captain"] is captain
    if step.move in (fight_a_duel, fight_to_a_draw):
        return Combatant(was).side is Side.RAIDERS and captain in (step.arguments["captain"], step.arguments["rival"])
    if step.move is attack_npc:
        return step.arguments["captain"] is captain and step.arguments["npc"] not in NPC_PIRATES
    if step.move is beat_npc:
        return step.arguments["captain"] is captain and step.arguments["npc"] is Npc.TREASURE_GALLEON
    if step.move is escort or step.move is escort_npc:
        honest_navy = before.battle.attacker is None and before.battle.npc not in NPC_PIRATES
        honest_captain = any(before.battle.attacker is w and not w.pirate for w in before.players)
        return step.arguments["captain"] is captain and (honest_navy or honest_captain)
    if step.move is surrender:
        winner, victim = step.arguments["rival"], step.arguments["captain"]
    elif step.move in (attack, kill, kill_in_raid, quarrel):
        winner, victim = step.arguments["captain"], step.arguments["rival"]
    else:
        return commits_piracy_in_battle(before, step, captain, was)
    engaged = before.battle.attacker is was or BattleEscort(before.battle).escorting_captain is was
    aggressor = winner is captain and (step.move is attack or engaged)
    return aggressor and any(c is victim and not w.pirate for c, w in pairs(captain.table, before))
