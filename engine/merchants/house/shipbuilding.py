"""A house's own ships: their cards, their prices, and what comes of being small or large."""

from engine.core.house_rules import HousePiece, PieceForm
from engine.merchants.base.captain import captains
from engine.merchants.base.pieces import Captain, Caribbean, Ship
from engine.merchants.base.port import ship_trade
from engine.merchants.base.port.ship_trade import BRIDGETOWN, GLORY, score_large_ship
from engine.merchants.base.voyage import ships
from engine.merchants.base.voyage.ships import Stat

SHIP = PieceForm(
    "ship",
    numbers={**{stat.word: range(1, 6) for stat in Stat}, "price": range(1, 1000), "sale": range(1, 1000)},
    traits={
        "starter": "A captain may start in one.",
        "large": "It scores when bought, and risks the shoals of Bridgetown, as a frigate does.",
    },
)


def is_a(ship: object, own: HousePiece) -> bool:
    return ship is own


def value_of(t: Caribbean, ship: Ship, name: str) -> int:
    """Nothing for a printed ship."""
    return sum(t.number(own.clause, name) for own in t.house.pieces if own.kind == "ship" and is_a(ship, own))


def has_trait(t: Caribbean, ship: Ship, trait: str) -> bool:
    return any(trait in own.traits and is_a(ship, own) and t.under(own.clause) for own in t.house.pieces)


@ships.NEW_SHIP_CARD.adjust
def read_the_card(t: Caribbean, ship: Ship, stat: Stat) -> int:
    return value_of(t, ship, stat.word)


@ship_trade.NEW_SHIP_PRICE.adjust
def price(t: Caribbean, captain: Captain, ship: Ship) -> int:
    return value_of(t, ship, "price")


@ship_trade.NEW_SHIP_SALE_PRICE.adjust
def sale_price(t: Caribbean, ship: Ship) -> int:
    return value_of(t, ship, "sale")


@captains.ALSO_A_STARTER.claim
def is_a_starter(t: Caribbean, ship: Ship) -> bool:
    return has_trait(t, ship, "starter")


@ship_trade.SHIP_BOUGHT.listen
def score_if_large(t: Caribbean, captain: Captain) -> None:
    if has_trait(t, captain.ship, "large") and t.under(GLORY):
        score_large_ship(t, captain, t.number(GLORY))


@ship_trade.NEW_SHIP_SHOAL_HITS.adjust
def risk_if_large(t: Caribbean, ship: Ship) -> int:
    return t.number(BRIDGETOWN) if has_trait(t, ship, "large") and t.under(BRIDGETOWN) else 0
