"""The mod token that an NPC is dealt, and turns up in battle."""

from engine.merchants.base.game import BASE, UPGRADES_MODULE
from engine.merchants.base.npcs.npc_battle import NPC_ENGAGED
from engine.merchants.base.npcs.npc_fittings import UPGRADES, NpcFittings
from engine.merchants.base.npcs.npc_moves import NPC_APPEARED
from engine.merchants.base.pieces import Caribbean, NpcShip

HIDDEN_MODS = BASE.clause("npc-mods", module=UPGRADES_MODULE)


@NPC_APPEARED.listen
def deal_a_mod(t: Caribbean, ship: NpcShip) -> None:
    if (ship.naval or ship.pirate) and t.under(UPGRADES):
        t.remind(f"Deal {ship} a mod token.")


@NPC_ENGAGED.listen
def show_mod(t: Caribbean, ship: NpcShip) -> None:
    if NpcFittings(ship).hidden_mod and t.under(HIDDEN_MODS):
        NpcFittings(ship).hidden_mod = False
        t.remind(f"Turn up the hidden mod of {ship}.")
