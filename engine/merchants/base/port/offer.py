"""The cargo cards that a captain is offered. A port action has one offer."""

from engine.core.hooks import Adjustment
from engine.core.pieces import Choice, Facet, Flag, Number, Row
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.demand import has_a_demand
from engine.merchants.base.board.ports import Activity, berthed_at, port_activity
from engine.merchants.base.board.zone_texts import nation_in_text
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds.actions import TURN_ENDS
from engine.merchants.base.voyage.hold import GOODS, Good
from engine.merchants.base.voyage.sailing import PORT_ACTION_OVER

BUY = BASE.clause("port-buy", 6, single=3, pair=2, more=1)
NOT_THE_DEMAND = BASE.clause("port-buy-demand")
REPEAT = BASE.clause("port-buy-repeat", 3)
CARACAS = BASE.clause("text-caracas", 8)
ST_MAARTEN = BASE.clause("text-st-maarten-goods", 7, extra=1)
SANTO_DOMINGO = BASE.clause("text-santo-domingo", 1)

OFFER_SIZE = Adjustment[Caribbean, Captain]("the extra cargo cards offered to {captain}")

# The Caribbean Sea has no port.
NOWHERE = Zone.CARIBBEAN_SEA


class Buyer(Facet, of=Captain):
    looking = Flag()
    offer = Number()
    # The rest of the purchase is cleared when the next offer is dealt.
    shown = Row(GOODS, Number())
    bought = Row(tuple(Good), Number())
    has_redrawn = Flag()
    free_price = Number()

    bought_this_turn = Choice(Zone, NOWHERE)
    bought_last_turn = Choice(Zone, NOWHERE)

    @property
    def goods(self) -> int:
        return sum(self.bought[good] for good in GOODS)

    @property
    def cards(self) -> int:
        return self.goods + self.bought[Good.CONTRABAND]


def offer_size(t: Caribbean, captain: Captain) -> int:
    if berthed_at(captain, Buyer(captain).bought_last_turn) and t.under(REPEAT):
        return t.number(REPEAT)
    if berthed_at(captain, Zone.CARACAS) and t.under(CARACAS):
        return t.number(CARACAS)
    if berthed_at(captain, Zone.ST_MAARTEN) and t.under(ST_MAARTEN):
        favored = captain.nation is nation_in_text(t, Zone.ST_MAARTEN)
        return t.number(ST_MAARTEN) + (t.number(ST_MAARTEN, "extra") if favored else 0)
    return t.number(BUY)


def begin_buying(t: Caribbean, captain: Captain) -> Buyer:
    port_activity(t, captain, Activity.BUYING)
    buyer = Buyer(captain)
    if not buyer.looking:
        buyer.looking = True
        buyer.offer = max(0, offer_size(t, captain) + OFFER_SIZE.total(t, captain))
        buyer.has_redrawn = False
        for good in GOODS:
            buyer.shown[good] = 0
        for good in Good:
            buyer.bought[good] = 0
    return buyer


@GAME.move("{captain} looks at the goods", under=BUY)
def look(t: Caribbean, captain: Captain) -> None:
    """Tells how many cargo cards are on offer. Buying does not need it to be said first."""
    dealt = Buyer(captain).looking
    offer = begin_buying(t, captain).offer
    if dealt:
        t.remind(f"{captain} keeps the same {offer} cards: a port action has one offer.")
    else:
        remind_to_deal(t, captain)


def remind_to_deal(t: Caribbean, captain: Captain) -> None:
    t.remind(f"Deal {captain} {Buyer(captain).offer} cargo cards.")
    if captain.in_port and has_a_demand(t, captain.waters) and t.under(NOT_THE_DEMAND):
        t.remind("Replace any that show the good in demand.")


@GAME.move("{captain} pays to redraw the goods", under=SANTO_DOMINGO)
def redraw(t: Caribbean, captain: Captain) -> None:
    """A whole new offer, in Santo Domingo."""
    buyer = begin_buying(t, captain)
    if not berthed_at(captain, Zone.SANTO_DOMINGO):
        t.withhold(SANTO_DOMINGO, "Only the port of Santo Domingo redraws its offer.")
    if buyer.has_redrawn or buyer.cards > 0:
        t.withhold(SANTO_DOMINGO, "An offer is redrawn only once, and before any of it is bought.")
    pay(t, captain, t.number(SANTO_DOMINGO))
    buyer.has_redrawn = True
    remind_to_deal(t, captain)


@PORT_ACTION_OVER.listen
def close_purchase(t: Caribbean, captain: Captain) -> None:
    Buyer(captain).looking = False


@TURN_ENDS.listen
def remember_purchase(t: Caribbean, captain: Captain) -> None:
    buyer = Buyer(captain)
    buyer.bought_last_turn = buyer.bought_this_turn
    buyer.bought_this_turn = NOWHERE


@GAME.check("{captain} is offered {amount} card(s)")
def is_offered(t: Caribbean, captain: Captain, count: int) -> bool:
    """The size of the offer in this port action."""
    return count == (Buyer(captain).offer if Buyer(captain).looking else 0)


@GAME.fact(
    "{captain} bought goods in {port} last turn",
    form("{captain} bought no goods last turn", zone=NOWHERE),
    about=Buyer.bought_last_turn,
    aside=True,
)
def bought_last_turn(t: Caribbean, captain: Captain, zone: Zone) -> None:
    """Once rounds are being played, the table keeps track of this itself."""
    Buyer(captain).bought_last_turn = zone
