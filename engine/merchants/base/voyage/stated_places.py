"""What ends when a fact puts a ship somewhere else."""

from engine.merchants.base.board.chart import Zone
from engine.merchants.base.npcs import npc_battle, npc_scouting, npcs
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip
from engine.merchants.base.voyage import sailing, scouting_limits


@sailing.RELOCATING.listen
def end_finds(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    npc_battle.lose_sight(t, captain)
    npc_scouting.shake_off(t, captain)
    npc_scouting.forget_owed_rolls(captain)
    scouting_limits.forget_misses(t, captain)


@npcs.NPC_RELOCATING.listen
def end_finds_of_an_npc(t: Caribbean, ship: NpcShip) -> None:
    npc_battle.pass_out_of_sight(t, ship)
    scouting_limits.forget_npc_misses(t, ship)
