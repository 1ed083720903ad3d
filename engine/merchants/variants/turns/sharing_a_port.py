"""Two port actions in one port: its demand, its mod and its mission."""

from engine.merchants.base.captain.privateers import Mission
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import missions, mods, selling
from engine.merchants.base.port.missions import MissionAttempt, PostedMissions
from engine.merchants.base.port.mods import ModForSale
from engine.merchants.base.port.selling import Seller
from engine.merchants.base.voyage.hold import Good
from engine.merchants.variants.mod_market import MOD_MARKET
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.contests import MISSION_CONTEST, MOD_CONTEST, Contestant, Contested, trades_here
from engine.merchants.variants.turns.phases import in_step

SHARED_DEMAND = TURNS.clause("shared-demand")
ONE_MOD = TURNS.clause("one-mod")


@selling.DEMAND_MET.listen
def share_the_demand(t: Caribbean, captain: Captain, good: Good) -> None:
    for rival in t.players:
        if trades_here(captain, rival) and t.under(SHARED_DEMAND):
            Seller(rival).demand_met = good
            Seller(rival).demand_held = True
            t.remind(f"{rival} still sells against the old token, which demands {good}.")


@mods.BUYING_MOD.listen
def buy_in_order(t: Caribbean, captain: Captain) -> None:
    if not in_step(t):
        return
    buyer = Contestant(captain)
    if buyer.has_taken[Contested.MOD] and t.playing(MOD_MARKET):
        t.refuse(ONE_MOD, f"{captain} has bought a mod in this port action.")
    for rival in t.players:
        if buyer.yields_to[Contested.MOD] is rival and not Contestant(rival).has_taken[Contested.MOD]:
            t.refuse(MOD_CONTEST, f"{captain} has not beaten {rival}, who has not declined the mod.")
    buyer.has_taken[Contested.MOD] = True


@mods.MOD_BOUGHT.listen
def restock(t: Caribbean, captain: Captain) -> None:
    wanted = any(trades_here(captain, rival) and not Contestant(rival).has_taken[Contested.MOD] for rival in t.players)
    if wanted and t.playing(MOD_MARKET):
        t.cite(ONE_MOD)
        ModForSale(captain.waters).mod_token = mods.ModToken.FACE_DOWN
        t.remind(f"Draw another mod for {captain.zone}.")


@missions.CLAIMING.listen
def claim_in_order(t: Caribbean, captain: Captain, mission: Mission) -> None:
    for rival in t.players:
        if Contestant(captain).yields_to[Contested.MISSION] is rival and not MissionAttempt(rival).refused_a_mission:
            another = Contestant(rival).has_taken[Contested.MISSION] and PostedMissions(captain.waters).missions > 0
            if not another:
                t.refuse(MISSION_CONTEST, f"{captain} has not beaten {rival}, who has not declined the mission.")


@missions.CLAIMED.listen
def note_the_claim(t: Caribbean, captain: Captain) -> None:
    Contestant(captain).has_taken[Contested.MISSION] = in_step(t)
