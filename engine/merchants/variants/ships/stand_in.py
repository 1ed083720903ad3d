"""A Maneuver that does nothing, so that a pirate need not sink a caravel in the first round."""

from engine.merchants.base.combat import orders
from engine.merchants.base.combat.stations import Order
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.ships import SHIPS

STAND_IN = SHIPS.clause("stand-in-maneuver")
STAND_IN_OPENING = SHIPS.clause("stand-in-opening")


@orders.MAY_MANEUVER.claim
def allow_a_stand_in(t: Caribbean, fighter: Fighter) -> bool:
    return not t.playing(OVERHAUL) and t.under(STAND_IN)


@orders.OPEN_IN_THE_FIRST_ROUND.claim
def open_with_it(t: Caribbean, fighter: Fighter, order: Order) -> bool:
    return order is Order.MANEUVER and not t.playing(OVERHAUL) and t.under(STAND_IN_OPENING)
