"""A raid on a port in which everyone fights at once."""

from engine.merchants.base.combat.ashore import draw_blades
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import Combat, Fate
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.hostility import Hostility
from engine.merchants.variants.port_raid import PORT_RAID
from engine.merchants.variants.port_raid.ashore import DUELLING, go_ashore
from engine.merchants.variants.port_raid.siege import Combatant, Side, headcount

EPIC_MELEE = PORT_RAID.clause("epic-melee")


@GAME.move("the raiders storm the port", under=EPIC_MELEE)
def storm(t: Caribbean) -> None:
    """One crew combat of all the raiders against all the defenders."""
    if not t.playing(EPIC):
        t.withhold(EPIC_MELEE, f'Without {EPIC} they fight one at a time, as in "Anne fights Marie in the raid".')
    raider, defender = None, None
    for captain in t.players:
        raider = captain if raider is None and Combatant(captain).side is Side.RAIDERS else raider
        defender = captain if defender is None and Combatant(captain).side is Side.DEFENDERS else defender
    if raider is None or defender is None:
        t.refuse(ROUND, "No raid on a port has both a raider and a defender.")
        return
    draw_blades(t, raider, defender)
    Combat(t.battle).crowded = True
    for captain in t.players:
        side = Combatant(captain).side
        captain.station.joined = side is not Side.NEITHER
        if side is Side.RAIDERS:
            go_ashore(t, captain, defender)
        if side is Side.DEFENDERS:
            Fate(captain).deck = defender
        for other in t.players:
            Hostility(captain).hostile_to[other] = (
                Side.NEITHER is not side is not Combatant(other).side is not Side.NEITHER
            )


@DUELLING.listen
def fight_all_at_once(t: Caribbean) -> None:
    """A raider and a defender roll alone only when nobody else is left to fight."""
    if t.playing(EPIC) and headcount(t, Side.RAIDERS) + headcount(t, Side.DEFENDERS) > 2:
        t.refuse(EPIC_MELEE, f'With {EPIC} they all fight at once. Say "the raiders storm the port".')
