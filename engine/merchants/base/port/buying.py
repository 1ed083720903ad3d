"""Buying goods and contraband. A purchase from one offer may take several sentences."""

from engine.core.hooks import Adjustment, Event
from engine.core.markers import settled
from engine.core.parameters import Count
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.demand import Demand, in_demand
from engine.merchants.base.board.ports import berthed_at
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.doubts import POSITION
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.offer import BUY, NOT_THE_DEMAND, Buyer, begin_buying
from engine.merchants.base.port.selling import NASSAU
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage.hold import GOODS, Good, stow

CARTAGENA = BASE.clause("text-cartagena-goods", 3, least=1)

FREE_GOOD = BASE.dispute(
    "cartagena-free-good",
    (CARTAGENA,),
    "Which good is the free one in Cartagena, when their prices differ?",
    {"dearest": "The buyer's choice, so the dearest.", "cheapest": "The cheapest."},
    "The summary of the text that was seen puts no limit on which it is.",
)

GAME.add_parameters(Count("on_offer", least=1))

GOODS_PRICE = Adjustment[Caribbean, Captain, int]("what {captain} pays for a good on top of {count}")
# It is told how many. Contraband is not a good.
GOODS_BOUGHT = Event[Caribbean, Captain, int]("{captain} buys {count} goods")


@GAME.move("{captain} buys {count} {good} of {on_offer} on offer", under=BUY)
def buy(t: Caribbean, captain: Captain, count: int, good: Good, on_offer: int) -> None:
    """The second number is how many cards of that good were dealt, which sets the price."""
    buyer = begin_buying(t, captain)
    if buyer.shown[good] not in (0, on_offer):
        t.refuse(BUY, f"This offer was dealt with {buyer.shown[good]} {good}.")
    if buyer.bought[good] + count > on_offer:
        t.refuse(BUY, f"The offer has {on_offer - buyer.bought[good]} {good} left.")
    buyer.shown[good] = on_offer
    if sum(buyer.shown[each] for each in GOODS) > buyer.offer:
        t.refuse(BUY, f"The whole offer is only {buyer.offer} cards.")
    if not is_taken_on_trust(t, captain) and in_demand(t, captain, good):
        t.refuse(NOT_THE_DEMAND, f"{captain.zone} demands {good}, so replace those cards.")
    each_costs = asking_price(t, captain, on_offer)
    pay(t, captain, count * each_costs - rebate(t, captain, count, each_costs))
    take(t, captain, good, count)
    GOODS_BOUGHT.announce(t, captain, count)


@settled
def is_taken_on_trust(t: Caribbean, captain: Captain) -> bool:
    """A purchase that is reported shows that the good is not in demand, so a table that catches up does not ask."""
    if POSITION.hangs_over(captain):
        return True
    return t.hearing.catching_up and not captain.waters.knows(Demand.demand)


def asking_price(t: Caribbean, captain: Captain, on_offer: int) -> int:
    single = t.number(BUY, "single")
    asked = single if on_offer == 1 else t.number(BUY, "pair") if on_offer == 2 else t.number(BUY, "more")
    if berthed_at(captain, Zone.NASSAU) and t.under(NASSAU):
        asked = max(t.number(BUY, "more"), asked - single + t.number(NASSAU))
    return max(0, asked + GOODS_PRICE.total(t, captain, asked))


def rebate(t: Caribbean, captain: Captain, count: int, each_costs: int) -> int:
    """What Cartagena takes off this sentence, so that the order of the sentences does not matter."""
    if not berthed_at(captain, Zone.CARTAGENA):
        return 0
    buyer = Buyer(captain)
    given = buyer.free_price if buyer.goods >= t.figure(CARTAGENA) else 0
    if buyer.goods == 0 or is_free_instead(t, each_costs, buyer.free_price):
        buyer.free_price = each_costs
    return buyer.free_price - given if buyer.goods + count >= t.figure(CARTAGENA) and t.under(CARTAGENA) else 0


def is_free_instead(t: Caribbean, price: int, other: int) -> bool:
    return price != other and (price > other if t.reading(FREE_GOOD) == "dearest" else price < other)


def take(t: Caribbean, captain: Captain, good: Good, count: int) -> None:
    buyer = Buyer(captain)
    if buyer.cards + count > buyer.offer:
        t.refuse(BUY, f"The offer has {buyer.offer - buyer.cards} of its {buyer.offer} cards left.")
    buyer.bought[good] += count
    stow(t, captain, good, count)
    if Clock(t.world).running and captain.in_port:
        buyer.bought_this_turn = captain.zone
