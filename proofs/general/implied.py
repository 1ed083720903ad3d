"""What a fact means to a player, besides the cells that it checks."""

from engine.core.sentences import Sentence
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.demand import Demand, has_a_demand
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean
from engine.merchants.base.voyage.hold import Good
from engine.merchants.variants.ships.cards import ShipCards
from proofs.laws.law import Predicate


def _has_a_token(t: Caribbean, zone: Zone, good: Good) -> bool:
    return has_a_demand(t, t.ports[zone])


IMPLIED: dict[Sentence, Predicate] = {GAME.facts[Demand.demand]: _has_a_token}

# The new ships' cards are copied in by the referee. None is taken to show a 0 for these, unless a question says so.
NEVER_ZERO = (ShipCards.ship_toughness, ShipCards.ship_cargo, ShipCards.ship_crew, ShipCards.ship_cannons)
