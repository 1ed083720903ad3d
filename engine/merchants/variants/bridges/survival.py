"""What a captain keeps, and what is broken off, when a card saves him and the ship is lost."""

from engine.merchants.base.captain import captains
from engine.merchants.base.combat import survivors
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids.raids import Raider
from engine.merchants.base.voyage.sailing import PORT_ACTION_OVER
from engine.merchants.seas import favors
from engine.merchants.seas.weather.storm_token import StormHits
from engine.merchants.variants.favors import holding
from engine.merchants.variants.investment import investing
from engine.merchants.variants.natives import grudges
from engine.merchants.variants.piracy import favored, four_nations
from engine.merchants.variants.port_raid.haul import HaulShare
from engine.merchants.variants.port_raid.weapons import BombardmentHits
from engine.merchants.variants.surrender import to_a_player
from engine.merchants.variants.surrender.npc_terms import NpcTruce
from engine.merchants.variants.team import ottomans, teams

captains.ONLY_IN_DEATH.update(
    (
        favors.lose_all,
        holding.lose_all,
        investing.settle_cubes,
        grudges.retrieve_cubes,
        favored.forget_the_dead,
        four_nations.close_account,
        to_a_player.forget_the_dead,
        ottomans.break_up,
        teams.draw_a_successor,
    )
)


@survivors.RESCUED.listen
def break_off(t: Caribbean, captain: Captain) -> None:
    """A death would have cleared these with the rest."""
    PORT_ACTION_OVER.announce(t, captain)
    Raider(captain).raiding = False
    StormHits(captain).storm_hits = HaulShare(captain).haul = NpcTruce(captain).cargo_owed = 0
    bombardment = BombardmentHits(captain)
    bombardment.heated_hits = bombardment.heated_skulls = bombardment.smoke = 0
