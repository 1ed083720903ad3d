"""What is in doubt once steps have gone by without being entered."""

from engine.core.markers import narration
from engine.merchants.base.board.chart import PORTS
from engine.merchants.base.board.demand import DEMAND
from engine.merchants.base.captain import captains
from engine.merchants.base.doubts import GOLD, POSITION
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npcs
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip
from engine.merchants.base.port.unseen_stash import HOARD
from engine.merchants.base.voyage.hold import CARGO


@GAME.steps_skipped.listen
def doubt_what_may_have_changed(t: Caribbean, captain: Captain | None) -> None:
    if captain is None:
        for ship in t.npcs.values():
            POSITION.cast_on(ship)
    elif captain.alive:
        for doubt in (POSITION, GOLD, CARGO, HOARD):
            doubt.cast_on(captain)
        for zone in PORTS:
            DEMAND.cast_on(t.ports[zone])


@captains.STARTED.listen
@captains.STATED_DEAD.listen
@narration
def start_with_no_doubt(t: Caribbean, captain: Captain) -> None:
    for doubt in (POSITION, GOLD, CARGO):
        doubt.lift_from(captain)


@npcs.NPC_LEAVING.listen
@narration
def drop_the_doubt_of_an_npc(t: Caribbean, ship: NpcShip) -> None:
    POSITION.lift_from(ship)
