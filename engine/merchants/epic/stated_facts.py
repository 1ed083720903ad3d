"""What a stated position ends under Epic Battles."""

from engine.merchants.base import npcs, sailing
from engine.merchants.base.chart import Zone
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip
from engine.merchants.epic.finds import Shadow, lose_sight_of_it


@sailing.RELOCATING.listen
def end_shadowing(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    lose_sight_of_it(t, captain)


@npcs.NPC_RELOCATING.listen
def end_shadowing_of_an_npc(t: Caribbean, ship: NpcShip) -> None:
    for captain in t.players:
        if Shadow(captain).shadowing is ship:
            Shadow(captain).shadowing = None
