"""What a captain brings on himself by setting upon a ship in a battle that has already begun."""

from engine.merchants.base.combat.battle import prey_on
from engine.merchants.base.npcs.npc_battle import prey_on_npc
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.voyage.scouting_limits import note_fight, note_npc_fight
from engine.merchants.variants.piracy.npc_hunting import weigh_attack_on_npc
from engine.merchants.variants.piracy.status import weigh_attack
from engine.merchants.variants.team.conduct import keep_the_truce
from engine.merchants.variants.turns.scouting import keep_the_ceasefire
from engine.merchants.variants.turns.tokens import note_foes


def require_fair_game(t: Caribbean, captain: Captain, victim: Fighter) -> None:
    rival, ship = victim.as_captain, victim.as_npc
    if rival is not None:
        keep_the_truce(t, captain, rival)
        keep_the_ceasefire(t, captain, rival)
        note_fight(t, captain, rival)
        note_foes(t, captain, rival)
    if ship is not None:
        note_npc_fight(t, captain, ship)


def incur_penalty(t: Caribbean, captain: Captain, victim: Fighter) -> None:
    """The bounty for attacking a non-pirate, or the treason of attacking a fellow pirate."""
    rival, ship = victim.as_captain, victim.as_npc
    if rival is not None:
        weigh_attack(t, captain, rival)
        if not rival.pirate:
            prey_on(t, captain, rival)
    if ship is not None:
        weigh_attack_on_npc(t, captain, ship)
        if not ship.pirate:
            prey_on_npc(t, captain, ship)
