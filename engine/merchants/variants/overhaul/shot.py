"""Double shot, smoke shot and explosive shot."""

from engine.core.pieces import Flag, Number
from engine.merchants.base.combat import contest, gunnery, hits
from engine.merchants.base.combat.gunnery import rake
from engine.merchants.base.combat.hits import NOT_SPREAD, Blow, Gunnery, UnderFire
from engine.merchants.base.combat.stations import AtStation
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_scouting import bars
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import Track, Weapon
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.overhaul.hazard import HAZARD, HAZARD_SKULLS, set_off
from engine.merchants.variants.port_raid.weapons import CARD_STRUCK

DOUBLE = OVERHAUL.clause("double-shot")
SPREAD = OVERHAUL.clause("double-shot-spread")
SMOKE = OVERHAUL.clause("smoke-shot")
SMOKE_PENALTY = OVERHAUL.clause("smoke-penalty", 1)
SMOKE_MINIMUM = OVERHAUL.clause("smoke-minimum", 1, least=1)
EXPLOSIVE = OVERHAUL.clause("explosive-shot", 1)
EXPLOSIVE_OVERFLOW = OVERHAUL.clause("explosive-overflow")
SETS_OFF = OVERHAUL.clause("explosive-sets-off")
OVERHAUL.example("smoke-boarded-example", of=SMOKE_PENALTY)
OVERHAUL.example("smoke-repelled-example", of=SMOKE_PENALTY)

TRIGGER_COUNT = OVERHAUL.dispute(
    "explosive-trigger-count",
    (EXPLOSIVE, SETS_OFF, HAZARD),
    "How many gunpowder hazards does one explosive shot set off, when the dice show no skull or several?",
    {
        "once-per-use": "Just one, even with no skull.",
        "once-with-skull": "One, if there is a skull.",
        "once-per-skull": "One for each skull.",
    },
    "The hazard is tied to using the weapon, not to its hits.",
)
SPREADING = OVERHAUL.dispute(
    "skull-spreading",
    (SPREAD, HAZARD_SKULLS),
    "Which hits of a captain's choice have to be spread over different locations?",
    {
        "hazard-exempt": "Those of double shot and of ordinary skulls, but not those of a gunpowder hazard.",
        "always-spread": "All of them, so that the Galleon's last step in the example is illegal.",
        "double-shot-only": "Only those of double shot, as in Seas of Glory.",
    },
    "Spreading is called the normal rule, yet the Galleon in the example puts two hazard skulls on one location.",
)


class SpecialShot(AtStation, of=Station):
    smoke = Number()
    has_set_off_hazard = Flag()


@gunnery.EVERY_SKULL_DOUBLES.claim
def lift_the_limit(t: Caribbean) -> bool:
    return t.under(DOUBLE)


@hits.HAS_OWN_SPREADING.claim
def rule_on_spreading(t: Caribbean) -> bool:
    return t.playing(OVERHAUL)


@hits.UNEVEN.claim
def spread_the_hits(t: Caribbean, fighter: Fighter, firmly: bool) -> bool:
    blow = UnderFire(fighter).blow
    if blow is Blow.SKULL and t.reading(SPREADING) == "double-shot-only":
        return False
    if blow is Blow.HAZARD and t.reading(SPREADING) != "always-spread":
        return False
    return bars(t, SPREAD, firmly, NOT_SPREAD)


@gunnery.NEW_SHOT_TELLS.claim
def allow_new_shot(t: Caribbean, weapon: Weapon, skulls: int) -> bool:
    if weapon is Weapon.SMOKE_SHOT:
        return skulls > 0 and t.under(SMOKE)
    return t.under(EXPLOSIVE) and (skulls > 0 or t.reading(TRIGGER_COUNT) == "once-per-use")


@gunnery.LOADED.listen
def light_the_fuse(t: Caribbean, fighter: Fighter) -> None:
    guns = Gunnery(fighter)
    mark = guns.mark
    SpecialShot(fighter).has_set_off_hazard = False
    if guns.loaded is Weapon.EXPLOSIVE_SHOT and guns.skull_hits == 0 and mark is not None:
        gunnery.land_skulls(t, fighter, mark, 0)


@gunnery.SKULLS_LANDED.listen
def burst(t: Caribbean, fighter: Fighter, victim: Fighter, skulls: int) -> None:
    weapon = Gunnery(fighter).loaded
    if weapon is Weapon.SMOKE_SHOT and t.under(SMOKE_PENALTY):
        SpecialShot(victim).smoke += skulls * t.number(SMOKE_PENALTY)
    if weapon is not Weapon.EXPLOSIVE_SHOT:
        return
    if t.under(EXPLOSIVE_OVERFLOW):
        UnderFire(victim).incoming[Track.CANNONS] += skulls * t.number(EXPLOSIVE)
    else:
        rake(t, victim, Track.CANNONS, skulls * t.number(EXPLOSIVE))
    hazards = int(not SpecialShot(fighter).has_set_off_hazard)
    if skulls > hazards and t.reading(TRIGGER_COUNT) == "once-per-skull":
        hazards = skulls
    SpecialShot(fighter).has_set_off_hazard = True
    if t.under(SETS_OFF):
        set_off(t, victim, hazards)


@CARD_STRUCK.listen
def burst_in_port(t: Caribbean, captain: Captain, weapon: Weapon) -> None:
    if weapon is Weapon.EXPLOSIVE_SHOT and captain.alive and t.under(SETS_OFF):
        set_off(t, captain, 1)


@contest.FEWER_DICE.adjust
def peer_through_smoke(t: Caribbean, fighter: Fighter, dice: int) -> int:
    smoke = SpecialShot(fighter).smoke
    if smoke <= 0:
        return 0
    t.cite(SMOKE_PENALTY)
    t.explain(f"-{smoke} for smoke")
    floored = dice - smoke < t.figure(SMOKE_MINIMUM) and t.under(SMOKE_MINIMUM)
    return max(0, dice - t.number(SMOKE_MINIMUM)) if floored else smoke


@contest.ROLLED.listen
def clear_the_air(t: Caribbean, fighter: Fighter) -> None:
    SpecialShot(fighter).smoke = 0


GAME.plain_fact(
    "{fighter} loses {amount} die/dice to smoke", about=SpecialShot.smoke, help="In the next round of the battle."
)
