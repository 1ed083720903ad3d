"""What a captain who is already playing may have aboard or behind her."""

from engine.core.joining import none_at_all, unknown_at_a_join
from engine.merchants.base.captain.glory import Hand
from engine.merchants.base.captain.legends import CaptainCard
from engine.merchants.base.captain.privateers import Agent
from engine.merchants.base.captain.specialists import Company, has_lookout
from engine.merchants.base.game import CONTRABAND_MODULE, FAVORS_MODULE, GAME, LOYALTY_MODULE
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.rumors import Gossip
from engine.merchants.base.port.selling import Seller
from engine.merchants.base.port.ship_trade import Shipowner
from engine.merchants.base.voyage.hold import Hold
from engine.merchants.base.voyage.ships import Vessel
from engine.merchants.seas.favors import Client
from engine.merchants.seas.loyalty import Morale
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.investment.investing import Investor
from engine.merchants.variants.natives import NATIVES
from engine.merchants.variants.natives.grudges import Intruder
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.overhaul.getaway import Thief
from engine.merchants.variants.overhaul.sinking import Salvor
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.status import Outlaw
from engine.merchants.variants.slavery import SLAVERY
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import Member

HOLD = (Hold.cargo, Hold.slaves)
FITTINGS = (Vessel.mods, Vessel.flipped, Vessel.weapons, Salvor.has_pulley)
CARDS = (Company.specialists, Company.lookout, Gossip.has_rumor, Agent.mission, Agent.letter, CaptainCard.legend)
RECORD = (
    Intruder.native_cubes,
    Seller.deliveries,
    Client.plain_favors,
    Shipowner.scored_large_ship,
    Outlaw.scored_four_nations,
    Thief.scored_stolen_ship,
)

Captain.history_needs = {
    Hold.slaves: SLAVERY,
    Salvor.has_pulley: OVERHAUL,
    Thief.scored_stolen_ship: OVERHAUL,
    Agent.letter: TEAM,
    Member.team: TEAM,
    Investor.cubes: INVESTMENT,
    Intruder.native_cubes: NATIVES,
    Outlaw.scored_four_nations: PIRACY,
    Seller.deliveries: CONTRABAND_MODULE,
    Client.plain_favors: FAVORS_MODULE,
    Morale.loyalty: LOYALTY_MODULE,
}


def count_the_lookout(t: Caribbean, captain: Captain) -> None:
    has_lookout(t, captain, Company(captain).lookout)


unknown_at_a_join(GAME, Captain.stash, Hand.glory_cards, Morale.loyalty, Member.team)
unknown_at_a_join(GAME, *HOLD, rest="{captain} carries nothing else")
unknown_at_a_join(GAME, Vessel.damage, rest="{captain} has no other damage")
unknown_at_a_join(GAME, *FITTINGS, rest="{captain} has no other fittings")
unknown_at_a_join(GAME, *CARDS, rest="{captain} has no other cards in play", then=count_the_lookout)
unknown_at_a_join(GAME, Investor.cubes, rest="{captain} has no other investments")
unknown_at_a_join(
    GAME,
    *HOLD,
    Vessel.damage,
    *FITTINGS,
    *CARDS,
    Investor.cubes,
    *RECORD,
    rest="{captain} has nothing else",
    then=count_the_lookout,
)

none_at_all(GAME, "{captain} carries nothing", *HOLD)
none_at_all(GAME, "{captain} is undamaged", Vessel.damage)
none_at_all(GAME, "{captain} has no fittings", *FITTINGS)
