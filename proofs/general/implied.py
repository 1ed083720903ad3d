"""What a fact means to a player, besides the cells that it checks."""

from engine.core.game import Game
from engine.core.pieces import Attribute
from engine.core.sentences import Sentence
from engine.merchants.base.board.chart import Nation, Zone
from engine.merchants.base.board.demand import Demand, has_a_demand
from engine.merchants.base.combat.stations import Fate
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Npc, NpcShip, Port
from engine.merchants.base.raids.raids import Raid, Target
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage.hold import Good
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, left
from engine.merchants.seas.locations.locations import Visit
from engine.merchants.seas.weather.wind import WindMoves
from engine.merchants.variants.piracy.npc_bounties import NpcBountyDraw
from engine.merchants.variants.port_raid.plunder import Spoils
from engine.merchants.variants.port_raid.siege import Combatant, Side
from engine.merchants.variants.ships.cards import ShipCards
from engine.merchants.variants.surprise.broadside import Ambush
from proofs.laws.law import Predicate


def _has_a_token(t: Caribbean, zone: Zone, good: Good) -> bool:
    return has_a_demand(t, t.ports[zone])


def _takes_a_turn(t: Caribbean, captain: Captain | None = None) -> bool:
    return captain is None or not Clock(t.world).shared_turn


def _meets_the_crew(t: Caribbean, fighter: Fighter, foe: Fighter | None = None) -> bool:
    return foe is None or Fate(foe).deck is foe


def _is_at_a_port(t: Caribbean, captain: Captain) -> bool:
    return Combatant(captain).side is Side.NEITHER or Raid(t.world).raid_target is Target.PORT


def _has_no_mods(t: Caribbean, captain: Captain) -> bool:
    return not any(Vessel(captain).mods[mod] for mod in Mod)


def _has_drawn(t: Caribbean, npc: Npc, count: int, nation: Nation) -> bool:
    return count == 0 or NpcBountyDraw(t.npcs[npc]).has_drawn


IMPLIED: dict[Sentence, Predicate] = {
    GAME.facts[Demand.demand]: _has_a_token,
    GAME.facts[Clock.turn]: _takes_a_turn,
    GAME.facts[Fate.deck]: _meets_the_crew,
    GAME.facts[NpcShip.bounties]: _has_drawn,
    # The prover cannot read this fact's own check.
    next(each for each in GAME.sentences if each.name == "has_no_mods"): _has_no_mods,
}
# These are of cells that the fact does not set, so the stated table may well show otherwise.
PRESUPPOSED: dict[Sentence, Predicate] = {GAME.facts[Combatant.side]: _is_at_a_port}

# The new ships' cards are copied in by the referee. None is taken to show a 0 for these, unless a question says so.
NEVER_ZERO = (ShipCards.ship_toughness, ShipCards.ship_cargo, ShipCards.ship_crew, ShipCards.ship_cannons)

# Whoever asks a question would say so if one of these were out of the ordinary.
WORTH_A_MENTION: tuple[Attribute, ...] = (
    Captain.stash,
    Port.nation,
    Visit.visiting,
    Ambush.ambusher,
    WindMoves.has_gone_upwind,
    Clock.shared_turn,
    Spoils.unshared,
)


def _is_away(t: Caribbean, captain: Captain) -> bool:
    return captain.home is not captain.zone


def _has_crew(t: Caribbean, captain: Captain) -> bool:
    return left(t, captain, Track.CREW) > 0


def _are_together(t: Caribbean, captain: Captain, rival: Captain) -> bool:
    return captain.zone is rival.zone


# What a question takes for granted of the players that it names, with the words for it and for its exception.
USUALLY: dict[Game, dict[Predicate, tuple[str, str]]] = {
    GAME: {
        _is_away: ("{0} is away from home", "{0} hails from that port"),
        _has_crew: ("{0} has some crew", "{0} has no crew"),
        _are_together: ("{0} is in the same sea-zone as {1}", "{0} is not in the same sea-zone as {1}"),
    }
}
