"""Selling goods. One sale may take several sentences."""

from engine.core.hooks import Event
from engine.core.markers import narration
from engine.core.pieces import Facet, Flag, Number
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.demand import DemandToken, in_demand, replace_token
from engine.merchants.base.board.ports import PORT_ACTIVITY, Activity, PortAction, berthed_at, port_of
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import Income, earn
from engine.merchants.base.doubts import POSITION
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.base.port.late_business import sell_first
from engine.merchants.base.voyage.hold import Good, unload
from engine.merchants.base.voyage.sailing import PORT_ACTION_OVER

SELL_FIRST = BASE.clause("port-order")
SELL = BASE.clause("port-sell", 3, demanded=6)
NEW_DEMAND = BASE.clause("port-demand")
GLORY = BASE.clause("glory-trade", 3, least=1)
NASSAU = BASE.clause("text-nassau-goods", 2)
HAVANA = BASE.clause("text-havana-goods", 7)

# Before each sentence of a sale.
SELLING = Event[Caribbean, Captain]("{captain} is about to sell")
# The demand token is about to be replaced.
DEMAND_MET = Event[Caribbean, Captain, Good]("{captain} meets the demand for {good}")


class Seller(Facet, of=Captain):
    sold_in_demand = Number()
    # What the port demanded when this sale began. It means nothing until some has been sold.
    demand_met = DemandToken(Good, Good.COCOA)
    # Another seller has had that token replaced, and it still holds for this one.
    demand_held = Flag()


def begin_selling(t: Caribbean, captain: Captain) -> None:
    port_of(t, captain, Activity.SELLING)
    SELLING.announce(t, captain)
    PORT_ACTIVITY.announce(t, captain)
    if PortAction(captain).has_done_business:
        reason = f"{captain} has done other business in this port action, and selling comes first."
        t.refuse(SELL_FIRST, reason, remedy=lambda up: sell_first(up, captain))


@GAME.move("{captain} sells {count} {good}", under=SELL)
def sell(t: Caribbean, captain: Captain, count: int, good: Good) -> None:
    """The first activity of a port action. Say it once for each kind of good."""
    begin_selling(t, captain)
    unload(t, captain, good, count)
    seller = Seller(captain)
    make_sure_of_the_port(t, captain, count)
    wanted = (
        seller.demand_met is good if seller.sold_in_demand > 0 or seller.demand_held else in_demand(t, captain, good)
    )
    earn(t, captain, count * proceeds(t, captain, wanted), Income.SALE)
    if wanted:
        meet_demand(t, captain, good, count)


@narration
def make_sure_of_the_port(t: Caribbean, captain: Captain, count: int) -> None:
    """A sale that is large enough might score in another port, whatever is known of its demand."""
    if Seller(captain).sold_in_demand < t.figure(GLORY) <= Seller(captain).sold_in_demand + count:
        POSITION.make_sure_of(captain)


def proceeds(t: Caribbean, captain: Captain, wanted: bool) -> int:
    if not wanted:
        return t.number(NASSAU) if berthed_at(captain, Zone.NASSAU) and t.under(NASSAU) else t.number(SELL)
    if berthed_at(captain, Zone.HAVANA) and not captain.pirate and t.under(HAVANA):
        return t.number(HAVANA)
    return t.number(SELL, "demanded")


def meet_demand(t: Caribbean, captain: Captain, good: Good, count: int) -> None:
    seller = Seller(captain)
    before = seller.sold_in_demand
    seller.demand_met = good
    seller.sold_in_demand = before + count
    if before < t.figure(GLORY) <= before + count and t.under(GLORY):
        award_glory(t, captain, Source.TRADE)
    if before == 0 and not seller.demand_held and t.under(NEW_DEMAND):
        DEMAND_MET.announce(t, captain, good)
        replace_token(t, captain.waters)


@PORT_ACTION_OVER.listen
def close_sale(t: Caribbean, captain: Captain) -> None:
    Seller(captain).sold_in_demand = 0
    Seller(captain).demand_held = False
