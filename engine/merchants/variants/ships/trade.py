"""Starting in the new ships, their prices, and the galleass as a large ship."""

from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.ports import berthed_at, port_activity
from engine.merchants.base.captain import captains
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Ship
from engine.merchants.base.port import ship_trade
from engine.merchants.base.port.ship_trade import score_large_ship, trade_ship
from engine.merchants.variants.ships import SHIPS

CARRACK_STARTER = SHIPS.clause("carrack-starter")
CARAVEL_STARTER = SHIPS.clause("caravel-starter")
PRICES = {
    Ship.CARRACK: SHIPS.clause("carrack-price", 10, least=1, sale=5),
    Ship.CARAVEL: SHIPS.clause("caravel-price", 10, least=1, sale=5),
    Ship.CLIPPER: SHIPS.clause("clipper-price", 20, least=1, sale=5),
    Ship.GALLEASS: SHIPS.clause("galleass-price", 35, least=1, sale=10),
}
CURACAO = SHIPS.clause("galleass-curacao", 30, least=1)
CHEAP_SHIPS = SHIPS.clause("galleass-cheap-ships", 25)
GLORY = SHIPS.clause("galleass-glory", 1)
BRIDGETOWN = SHIPS.clause("galleass-bridgetown", 1)


@captains.ALSO_A_STARTER.claim
def is_a_starter(t: Caribbean, ship: Ship) -> bool:
    return (ship is Ship.CARRACK and t.under(CARRACK_STARTER)) or (ship is Ship.CARAVEL and t.under(CARAVEL_STARTER))


@ship_trade.NEW_SHIP_PRICE.adjust
def price(t: Caribbean, captain: Captain, ship: Ship) -> int:
    if ship is Ship.GALLEASS and berthed_at(captain, Zone.CURACAO) and t.under(CURACAO):
        return t.number(CURACAO)
    return t.number(PRICES[ship]) if ship in PRICES and t.under(PRICES[ship]) else 0


@ship_trade.NEW_SHIP_SALE_PRICE.adjust
def sale_price(t: Caribbean, ship: Ship) -> int:
    return t.number(PRICES[ship], "sale") if ship in PRICES and t.under(PRICES[ship]) else 0


@GAME.move("{captain} buys a galleass through Cheap Ships & Repairs", under=CHEAP_SHIPS)
def buy_cheap_galleass(t: Caribbean, captain: Captain) -> None:
    """At the price of that rumor, once it has been proved true."""
    port_activity(t, captain)
    trade_ship(t, captain, Ship.GALLEASS, t.number(CHEAP_SHIPS))


@ship_trade.SHIP_BOUGHT.listen
def score_galleass(t: Caribbean, captain: Captain) -> None:
    if captain.ship is Ship.GALLEASS and t.under(GLORY):
        score_large_ship(t, captain, t.number(GLORY))


@ship_trade.NEW_SHIP_SHOAL_HITS.adjust
def risk_a_galleass(t: Caribbean, ship: Ship) -> int:
    return t.number(BRIDGETOWN) if ship is Ship.GALLEASS and t.under(BRIDGETOWN) else 0
