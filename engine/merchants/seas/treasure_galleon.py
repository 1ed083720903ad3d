"""The treasure galleon's gold. A fight with it is an NPC battle like any other."""

from engine.merchants.base.game import BASE, GALLEON_MODULE, GAME
from engine.merchants.base.npcs.npc_fittings import NpcFittings
from engine.merchants.base.npcs.npcs import on_the_board
from engine.merchants.base.pieces import Caribbean, Npc

GALLEON = BASE.clause("galleon-what", firm=True, module=GALLEON_MODULE)


@GAME.effect("{npc} gathers {count} gold", under=GALLEON)
def gather_gold(t: Caribbean, npc: Npc, count: int) -> None:
    """What the treasure galleon picks up on its way."""
    if npc is not Npc.TREASURE_GALLEON:
        t.refuse(GALLEON, "Only the treasure galleon gathers gold.")
    NpcFittings(on_the_board(t, npc)).gold += count


GAME.plain_fact(
    "{npc} has {amount} gold",
    about=NpcFittings.gold,
    help="The gold aboard. Only the treasure galleon's counts for anything.",
)
