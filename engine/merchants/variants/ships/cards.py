"""The new ships' cards. The text gives none of their values, so the referee does."""

from engine.core.cells import UNKNOWN
from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Number, Row
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, Ship, World
from engine.merchants.base.voyage import ships
from engine.merchants.base.voyage.ships import Stat

NEW_SHIPS = (Ship.CARRACK, Ship.CARAVEL, Ship.CLIPPER, Ship.GALLEASS)
_USUAL = range(1, 6)

GAME.add_parameters(OneOf.of("new_ship", NEW_SHIPS, fills="ship", label="ship"))


class ShipCards(Facet, of=World):
    ship_toughness = Row(NEW_SHIPS, Number(UNKNOWN, usual=_USUAL))
    ship_cargo = Row(NEW_SHIPS, Number(UNKNOWN, usual=_USUAL))
    ship_crew = Row(NEW_SHIPS, Number(UNKNOWN, usual=_USUAL))
    ship_cannons = Row(NEW_SHIPS, Number(UNKNOWN, usual=_USUAL))
    ship_maneuverability = Row(NEW_SHIPS, Number(UNKNOWN, usual=_USUAL))


@ships.NEW_SHIP_CARD.adjust
def read_the_card(t: Caribbean, ship: Ship, stat: Stat) -> int:
    cards = ShipCards(t.world)
    if t.house.pieces and ship not in NEW_SHIPS:
        return 0
    if stat is Stat.TOUGHNESS:
        return cards.ship_toughness[ship]
    if stat is Stat.CARGO:
        return cards.ship_cargo[ship]
    if stat is Stat.CREW:
        return cards.ship_crew[ship]
    if stat is Stat.CANNONS:
        return cards.ship_cannons[ship]
    return cards.ship_maneuverability[ship]


for _stat, _cell in (
    (Stat.TOUGHNESS, ShipCards.ship_toughness),
    (Stat.CARGO, ShipCards.ship_cargo),
    (Stat.CREW, ShipCards.ship_crew),
    (Stat.CANNONS, ShipCards.ship_cannons),
    (Stat.MANEUVERABILITY, ShipCards.ship_maneuverability),
):
    GAME.plain_fact(
        f"the {{new_ship}} card shows {_stat} {{amount}}", about=_cell, help="As printed on the ship's card."
    )
