"""The cells that only a variant or a module has."""

from engine.core.optional_cells import needs_of, only_with
from engine.merchants.base.captain.privateers import HeldMission
from engine.merchants.base.game import (
    CONTRABAND_MODULE,
    FAVORS_MODULE,
    LOYALTY_MODULE,
    UPGRADES_MODULE,
    WEATHER_MODULE,
)
from engine.merchants.base.npcs.npc_fittings import NpcFittings
from engine.merchants.base.pieces import Captain, NpcShip, Port, World
from engine.merchants.base.voyage.hold import Hold
from engine.merchants.base.voyage.ships import Vessel
from engine.merchants.seas.contraband import Smuggler
from engine.merchants.seas.favors import PlainFavors
from engine.merchants.seas.loyalty import Loyalty
from engine.merchants.seas.weather.storm_token import StormHits, StormToken
from engine.merchants.seas.weather.wind_vane import WindDirection
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import NationFavors
from engine.merchants.variants.fort import FORT
from engine.merchants.variants.fort.holding import PirateFort
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.investment.investing import Investor
from engine.merchants.variants.natives import NATIVES
from engine.merchants.variants.natives.grudges import NativeCubes, NativeFlags
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.overhaul.getaway import StolenShipGlory
from engine.merchants.variants.overhaul.sinking import SalvagePulley
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.npc_hunting import NpcTraitor
from engine.merchants.variants.piracy.status import PirateRecord
from engine.merchants.variants.slavery import SLAVERY
from engine.merchants.variants.surrender import SURRENDER
from engine.merchants.variants.team import TEAM
from engine.merchants.variants.team.teams import TeamMember

only_with(CONTRABAND_MODULE, Captain, Smuggler.deliveries)
only_with(FAVORS_MODULE, Captain, PlainFavors.plain_favors)
only_with(LOYALTY_MODULE, Captain, Loyalty.loyalty)
only_with(UPGRADES_MODULE, NpcShip, Vessel.mods, Vessel.flipped, NpcFittings.hidden_mod)
only_with(WEATHER_MODULE, Captain, StormHits.storm_hits)
only_with(WEATHER_MODULE, World, WindDirection.wind, StormToken.storm_placed)

only_with(FAVORS, Captain, NationFavors.favors)
only_with(FORT, Port, PirateFort.fortified)
only_with(INVESTMENT, Captain, Investor.cubes)
only_with(NATIVES, Captain, NativeCubes.native_cubes)
only_with(NATIVES, Port, NativeFlags.native_flags)
only_with(OVERHAUL, Captain, SalvagePulley.has_pulley, StolenShipGlory.scored_stolen_ship)
only_with(PIRACY, Captain, PirateRecord.pirate_bounties, PirateRecord.scored_four_nations)
only_with(PIRACY, NpcShip, NpcTraitor.traitor)
only_with(SLAVERY, Captain, Hold.slaves)
only_with(SLAVERY, NpcShip, Hold.slaves)
only_with(SURRENDER, Captain, Captain.glory_off)
only_with(TEAM, Captain, HeldMission.letter)

# A team may be named without the Team Game, since Epic Sea Battles asks who is an Ottoman.
NEEDS = needs_of(Captain) | {TeamMember.team: TEAM}
