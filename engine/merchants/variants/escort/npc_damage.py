"""A navy that goes on to fight the next attacker does so with its damage, which may have to be asked for."""

from engine.merchants.base.combat import battle
from engine.merchants.base.pieces import NPCS, Captain, Caribbean
from engine.merchants.variants.turns.npc_damage import require_damage_given


# This runs after `next_attacker` has called the navy in.
@battle.ATTACK_MADE.listen
def ask_the_guard(t: Caribbean, captain: Captain, rival: Captain) -> None:
    for npc in NPCS:
        if t.npcs[npc].in_battle:
            require_damage_given(t, t.npcs[npc])
