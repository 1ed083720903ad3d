"""What Battle Overhaul changes in every battle: tokens, cubes and the last point of hull."""

from engine.merchants.base.combat import hits, orders
from engine.merchants.base.combat.hits import open_tracks
from engine.merchants.base.combat.stations import Combat, Stage
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.base.port import mods
from engine.merchants.variants.overhaul import OVERHAUL

CUBES = OVERHAUL.clause("captain-cubes", fixed="It is a chore: the cubes only show what the battle already keeps.")
SIMULTANEOUS = OVERHAUL.clause("simultaneous-actions")
LAST_HULL = OVERHAUL.clause("last-hull")


@mods.MORE_FOR_SALE.claim
def stock_the_ports(t: Caribbean) -> bool:
    return t.playing(OVERHAUL)


@orders.ORDERED.listen
def lay_out_the_cubes(t: Caribbean, fighter: Fighter) -> None:
    if Combat(t.battle).stage is Stage.OPENING and t.under(CUBES):
        t.remind("Each captain puts a cube on his own ship's card: brown for a navy, black for an NPC pirate.")


@orders.ORDERS_ARE_SIMULTANEOUS.claim
def choose_by_token(t: Caribbean) -> bool:
    return t.under(SIMULTANEOUS)


@hits.HULL_COMES_LAST.claim
def spare_the_hull(t: Caribbean, fighter: Fighter) -> bool:
    return t.under(LAST_HULL)


@hits.PLACING_ON_THE_HULL.listen
def forbid_scuttling(t: Caribbean, fighter: Fighter) -> None:
    if not open_tracks(t, fighter)[0]:
        t.refuse(LAST_HULL, f"That would sink {fighter}, who has another place for it.")
