"""Favors as something to trade."""

from engine.merchants.base.board.chart import Nation
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import CAP, NationFavors, gain_favors, lose_favors
from engine.merchants.variants.trade import TRADE
from engine.merchants.variants.trade.ledger import Ledger, outgoing
from engine.merchants.variants.trade.meeting import TERMS, deal

TRADABLE = TRADE.clause("favors")
PASSED_ON = FAVORS.clause("trade")


@GAME.move("{captain} gives {count} {nation} favor(s) to {rival}", under=TRADABLE)
def give_favors(t: Caribbean, captain: Captain, count: int, nation: Nation, rival: Captain) -> None:
    """In a trade, with Favors 2.0."""
    if not t.playing(FAVORS):
        t.withhold(TRADABLE, f"Only the favors of {FAVORS} can be traded.")
    t.rely_on(PASSED_ON)
    opener = deal(t, captain, rival)
    Ledger(opener).favors_given[nation] += outgoing(opener, captain, count)
    if count > NationFavors(captain).favors[nation]:
        t.withhold(TERMS, f"{captain} has {NationFavors(captain).favors[nation]} to give.")
    held = NationFavors(rival).favors[nation]
    if held + count > t.figure(CAP):
        t.refuse(CAP, f"{rival} has {held}, and {count} more would pass the limit of {t.figure(CAP)}.")
    lose_favors(t, captain, count, nation)
    gain_favors(t, rival, count, nation)
