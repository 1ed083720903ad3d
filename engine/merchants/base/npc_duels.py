"""The one outcome that no duel has: an NPC killed by another."""

from engine.core.parameters import OneOf
from engine.core.sentences import form
from engine.merchants.base.battle import ONLY_NOTED, OUTCOME
from engine.merchants.base.combat.stations import Combat, Exit
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import NPC_NAMES
from engine.merchants.base.pieces import Caribbean, Npc

GAME.add_parameters(OneOf("other_npc", NPC_NAMES, label="NPC"))


@GAME.move(
    form("{npc} sinks {other_npc}", boarded=False),
    form("{npc} kills {other_npc} in crew combat", boarded=True),
    under=OUTCOME,
)
def npc_kills_npc(t: Caribbean, npc: Npc, other_npc: Npc, boarded: bool) -> None:
    """In a battle of more than two ships."""
    winner, loser = t.npcs[npc], t.npcs[other_npc]
    if winner is loser or not (winner.in_battle and loser.in_battle and Combat(t.battle).crowded):
        t.refuse(OUTCOME, f"No battle has both {winner} and {loser} in it.")
    ONLY_NOTED.claimed(t, loser, Exit.CUT_DOWN if boarded else Exit.SUNK, winner)
