"""What a captain who is already playing may have aboard or behind her."""

from engine.core.reading.joining import none_at_all, unknown_at_a_join
from engine.merchants.base.captain.glory import Hand
from engine.merchants.base.captain.legends import CaptainCard
from engine.merchants.base.captain.privateers import HeldMission
from engine.merchants.base.captain.specialists import Specialists, has_lookout
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.rumors import Rumors
from engine.merchants.base.port.ship_trade import Shipowner
from engine.merchants.base.voyage.hold import Hold
from engine.merchants.base.voyage.ships import Vessel
from engine.merchants.optional_cells import NEEDS
from engine.merchants.seas.contraband import Smuggler
from engine.merchants.seas.favors import PlainFavors
from engine.merchants.seas.loyalty import Loyalty
from engine.merchants.variants.investment.investing import Investor
from engine.merchants.variants.natives.grudges import NativeCubes
from engine.merchants.variants.overhaul.getaway import StolenShipGlory
from engine.merchants.variants.overhaul.sinking import SalvagePulley
from engine.merchants.variants.piracy.status import PirateRecord
from engine.merchants.variants.team.teams import TeamMember

HOLD = (Hold.cargo, Hold.slaves)
FITTINGS = (Vessel.mods, Vessel.flipped, Vessel.weapons, SalvagePulley.has_pulley)
CARDS = (
    Specialists.specialists,
    Specialists.lookout,
    Rumors.has_rumor,
    HeldMission.mission,
    HeldMission.letter,
    CaptainCard.legend,
)
RECORD = (
    NativeCubes.native_cubes,
    Smuggler.deliveries,
    PlainFavors.plain_favors,
    Shipowner.scored_large_ship,
    PirateRecord.scored_four_nations,
    StolenShipGlory.scored_stolen_ship,
    Captain.glory_off,
)

Captain.history_needs = NEEDS


def count_the_lookout(t: Caribbean, captain: Captain) -> None:
    has_lookout(t, captain, Specialists(captain).lookout)


unknown_at_a_join(GAME, Captain.stash, Hand.glory_cards, Loyalty.loyalty, TeamMember.team)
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
