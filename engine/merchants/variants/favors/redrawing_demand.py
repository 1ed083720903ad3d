"""A favor for another demand token."""

from engine.merchants.base.board.chart import Nation
from engine.merchants.base.board.demand import replace_token
from engine.merchants.base.board.ports import port_activity
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.selling import Seller
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import spend_favors

REDRAW_DEMAND = FAVORS.clause("redraw-demand", 1)


@GAME.move("{captain} redraws the demand with a/an {nation} favor", under=REDRAW_DEMAND)
def redraw_demand(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """After selling the good in demand, in the same port action. It ends the selling."""
    if Seller(captain).sold_in_demand == 0:
        t.withhold(REDRAW_DEMAND, f"{captain} has sold no goods in demand in this port action.")
    port = port_activity(t, captain)
    spend_favors(t, captain, t.number(REDRAW_DEMAND), nation)
    replace_token(t, port)
