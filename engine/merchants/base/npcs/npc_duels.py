"""The outcomes of a fight between two NPCs. Only a variant sets one against another."""

from engine.core.parameters import OneOf
from engine.core.sentences import form
from engine.merchants.base.combat.battle import EXIT_DEFERRED, OUTCOME, end_battle, sink_together
from engine.merchants.base.combat.stations import Exit
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_battle import remove
from engine.merchants.base.npcs.npcs import NPC_NAMES
from engine.merchants.base.pieces import Caribbean, Npc, NpcShip

GAME.add_parameters(OneOf("other_npc", NPC_NAMES, label="NPC"))


def require_foes(t: Caribbean, one: NpcShip, other: NpcShip) -> None:
    if one is other or not (one.in_battle and other.in_battle):
        t.refuse(OUTCOME, f"No battle has both {one} and {other} in it.")


@GAME.move(
    form("{npc} sinks {other_npc}", boarded=False),
    form("{npc} kills {other_npc} in crew combat", boarded=True),
    under=OUTCOME,
)
def npc_kills_npc(t: Caribbean, npc: Npc, other_npc: Npc, boarded: bool) -> None:
    """Where one fights in a captain's place, or in a battle of more than two ships."""
    winner, loser = t.npcs[npc], t.npcs[other_npc]
    require_foes(t, winner, loser)
    if not EXIT_DEFERRED.claimed(t, loser, Exit.CUT_DOWN if boarded else Exit.SUNK, winner):
        remove(t, loser)
        end_battle(t)


@GAME.move("{npc} and {other_npc} sink each other", under=OUTCOME)
def npcs_sink_each_other(t: Caribbean, npc: Npc, other_npc: Npc) -> None:
    """Both ships are lost."""
    one, other = t.npcs[npc], t.npcs[other_npc]
    require_foes(t, one, other)
    if not sink_together(t, one, other):
        remove(t, one)
        remove(t, other)
        end_battle(t)
