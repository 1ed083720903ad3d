"""With Epic Battles, a raider and a defender roll alone only when nobody else is left to fight."""

from engine.merchants.base.pieces import Caribbean
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.ashore import EPIC_MELEE
from engine.merchants.variants.port_raid import ashore
from engine.merchants.variants.port_raid.siege import Side, headcount


@ashore.DUELLING.listen
def fight_all_at_once(t: Caribbean) -> None:
    if t.playing(EPIC) and headcount(t, Side.RAIDERS) + headcount(t, Side.DEFENDERS) > 2:
        t.refuse(EPIC_MELEE, f'With {EPIC} they all fight at once. Say "the raiders storm the port".')
