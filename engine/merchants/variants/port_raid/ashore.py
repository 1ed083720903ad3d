"""Crew combat in a raid on a port, round by round."""

from engine.core.hooks import Event
from engine.core.pieces import Facet, Flag
from engine.core.table import SWITCHED_OFF
from engine.merchants.base.combat.ashore import are_fighting_ashore, draw_blades, is_unburied, killer_of
from engine.merchants.base.combat.contest import ContestBonuses
from engine.merchants.base.combat.ending import require_noteable
from engine.merchants.base.combat.melee import TIE, crew
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import Combat, Fate, Stage
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Battle, Captain, Caribbean
from engine.merchants.base.raids.raids import Raider
from engine.merchants.base.voyage.ships import Track, Vessel
from engine.merchants.variants.port_raid import PORT_RAID
from engine.merchants.variants.port_raid.duels import DUELS, begin_fight, fall, land, raider_first
from engine.merchants.variants.port_raid.siege import Combatant, Side
from engine.merchants.variants.port_raid.weapons import BombardmentHits
from engine.merchants.variants.turns.quarrels import QUARREL, Quarrel, fight_over_the_booty

DUELLING = Event[Caribbean]("a raider and a defender are about to fight alone")


class BystanderFight(Facet, of=Battle):
    against_a_bystander = Flag()


def go_ashore(t: Caribbean, raider: Captain, deck: Captain) -> None:
    ContestBonuses(raider).extra_dice = -BombardmentHits(raider).smoke
    land(t, raider)
    Fate(raider).deck = deck


@GAME.move("{captain} fights {rival} in the raid", under=ROUND)
def fight_a_duel(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """With the dice: a raider against a defender, against a partner over the booty, or against a bystander."""
    if Raider(captain).raiding and Raider(rival).raiding:
        if not t.under(QUARREL):
            t.withhold(QUARREL, "Raiders do not fight each other in this game.")
        fight_over_the_booty(t, captain, rival)
        return
    if not t.under(DUELS):
        t.withhold(DUELS, SWITCHED_OFF if t.is_off(DUELS) else f"{PORT_RAID} is not in play.")
    raider, other = raider_first(captain, rival)
    smoke = BombardmentHits(raider).smoke
    duel = begin_fight(t, captain, rival)
    if duel:
        DUELLING.announce(t)
    draw_blades(t, raider, other)
    ContestBonuses(raider).extra_dice = -smoke
    BystanderFight(t.battle).against_a_bystander = not duel


@GAME.move("{captain} and {rival} fight to a draw in the raid", under=ROUND)
def fight_to_a_draw(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """The outcome in which both crews are wiped out, and nobody wins."""
    if not are_fighting_ashore(t, captain, rival):
        fight_a_duel(t, captain, rival)
    for each in (captain, rival):
        require_noteable(t, each)
        Vessel(each).damage[Track.CREW] += crew(t, each)
    t.cite(TIE)
    Combat(t.battle).broken_off = not Combat(t.battle).crowded


def is_next_to_bury(t: Caribbean, captain: Captain) -> bool:
    """Raiders go last, since the last one's death ends the raid."""
    if Quarrel(t.battle).over_the_booty or not is_unburied(t, captain):
        return False
    defenders_first = any(is_unburied(t, each) and Combatant(each).side is Side.DEFENDERS for each in t.players)
    return Combatant(captain).side is Side.DEFENDERS or not defenders_first


@step(Rank.AFTERMATH, "{captain} falls in the raid", is_next_to_bury, Stage.OVER, told=True)
def fall_in_the_raid(t: Caribbean, captain: Captain) -> None:
    """Once the crew combat is over."""
    Fate(captain).laid_to_rest = True
    fall(t, killer_of(t, captain), captain, not BystanderFight(t.battle).against_a_bystander)
