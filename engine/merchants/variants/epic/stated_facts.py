"""What a stated position ends under Epic Battles."""

from engine.merchants.base.board.chart import Zone
from engine.merchants.base.npcs import npcs
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.epic.finds import FollowedFind, lose_sight_of_it


@sailing.RELOCATING.listen
def end_shadowing(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    lose_sight_of_it(t, captain)


@npcs.NPC_RELOCATING.listen
def end_shadowing_of_an_npc(t: Caribbean, ship: NpcShip) -> None:
    for captain in t.players:
        if FollowedFind(captain).shadowing is ship:
            FollowedFind(captain).shadowing = None
