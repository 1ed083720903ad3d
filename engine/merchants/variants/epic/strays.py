"""Shots into a crew combat, which may hit any ship in it."""

from engine.merchants.base.combat import gunnery, melee
from engine.merchants.base.combat.gunnery import STRUCK, has_located, has_skulls, land_skulls
from engine.merchants.base.combat.hits import NUMBERED, Gunnery, UnderFire, Volley
from engine.merchants.base.combat.lots import Among, pick_at_random
from engine.merchants.base.combat.melee import Melee
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Fate, at_odds, in_melee, is_fighting
from engine.merchants.base.pieces import Captain, Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import Weapon
from engine.merchants.variants.epic import EPIC
from engine.merchants.variants.epic.hostility import MANY_SHIPS, Hostility, for_each_fighter
from engine.merchants.variants.epic.targeting import FirePermission
from engine.merchants.variants.escort.assault import incur_penalty
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.status import turn_traitor

STRAY_PIPS = EPIC.clause("stray-pips")
STRAY_SPECIAL = EPIC.clause("stray-special-hits")
AIMED_SKULLS = EPIC.clause("aimed-skulls")
DOUBLE_SHOT = EPIC.clause("double-shot-melee")
HITS_NAVY = EPIC.clause("stray-hits-navy")
HITS_PIRATE = EPIC.clause("stray-hits-pirate")
HITS_PLAYER = EPIC.clause("stray-hits-player")
PERMISSION = EPIC.clause("permission-to-shoot")
SWIVEL_CONSEQUENCES = EPIC.clause("swivel-consequences")
EPIC.example("double-shot-example", of=DOUBLE_SHOT)


_LAST_FIRST = NUMBERED[::-1]


class StrayHits(AtStation, of=Station):
    has_wronged = for_each_fighter()


def fires_into_melee(fighter: Fighter) -> bool:
    mark = Gunnery(fighter).mark
    return mark is not None and in_melee(mark) and Gunnery(fighter).volley is Volley.CANNONS


def ships_locked_with(t: Caribbean, mark: Fighter | None) -> Among:
    assert mark is not None
    return tuple(Fate(each).deck is Fate(mark).deck and not Fate(each).ship_sunk for each in t.fighters)


def stray(t: Caribbean, fighter: Fighter) -> Fighter | None:
    return pick_at_random(t, fighter, ships_locked_with(t, Gunnery(fighter).mark))


def has_stray_pips(t: Caribbean, fighter: Fighter) -> bool:
    return has_located(t, fighter) and fires_into_melee(fighter)


@step(Rank.STRAYS, "{fighter} rolls for a stray hit", has_stray_pips, under=STRAY_PIPS)
def scatter_a_pip(t: Caribbean, fighter: Fighter) -> None:
    """One hit at a time, in the order of the die's faces."""
    located, track = Gunnery(fighter).located, NUMBERED[0]
    for each in _LAST_FIRST:
        if located[each] > 0:
            track = each
    t.explain(f"a hit to {track}")
    victim = stray(t, fighter)
    located[track] -= 1
    if victim is not None:
        UnderFire(victim).incoming[track] += 1
        STRUCK.announce(t, fighter, victim)


def has_stray_skulls(t: Caribbean, fighter: Fighter) -> bool:
    if not has_skulls(t, fighter) or has_located(t, fighter) or not fires_into_melee(fighter):
        return False
    weapon = Gunnery(fighter).loaded
    if weapon is None:
        return not t.in_force(AIMED_SKULLS)
    return t.under(STRAY_SPECIAL) and not (weapon is Weapon.DOUBLE_SHOT and t.in_force(DOUBLE_SHOT))


@step(Rank.STRAYS, "{fighter} rolls for a stray skull", has_stray_skulls, under=MANY_SHIPS)
def scatter_a_skull(t: Caribbean, fighter: Fighter) -> None:
    """One skull of a special shot."""
    victim = stray(t, fighter)
    Gunnery(fighter).skull_hits -= 1
    if victim is not None:
        land_skulls(t, fighter, victim, 1)


def has_double_shot(t: Caribbean, fighter: Fighter) -> bool:
    ready = has_skulls(t, fighter) and not has_located(t, fighter)
    return ready and Gunnery(fighter).loaded is Weapon.DOUBLE_SHOT and fires_into_melee(fighter)


@step(Rank.STRAYS, "the double shot of {fighter} hits every ship", has_double_shot, under=DOUBLE_SHOT)
def hit_them_all(t: Caribbean, fighter: Fighter) -> None:
    """Each places its own hits."""
    for victim, locked in zip(t.fighters, ships_locked_with(t, Gunnery(fighter).mark), strict=True):
        if locked:
            land_skulls(t, fighter, victim, Gunnery(fighter).skull_hits)
    Gunnery(fighter).skull_hits = 0


@gunnery.STRUCK.listen
def note_a_stray_hit(t: Caribbean, fighter: Fighter, victim: Fighter) -> None:
    if fires_into_melee(fighter) and Gunnery(fighter).loaded is None and Gunnery(fighter).skull_hits > 0:
        t.cite(AIMED_SKULLS)
    if Combat(t.battle).crowded and fighter.as_captain is not None:
        wrong(t, fighter, victim)


@melee.CUT.listen
def note_a_stray_swivel(t: Caribbean, fighter: Fighter, victim: Fighter) -> None:
    if Melee(fighter).wild and fighter.as_captain is not None and t.under(SWIVEL_CONSEQUENCES):
        wrong(t, fighter, victim)


def wrong(t: Caribbean, fighter: Fighter, victim: Fighter) -> None:
    if is_fighting(victim) and not at_odds(t, fighter, victim) and not Hostility(fighter).has_attacked[victim]:
        StrayHits(fighter).has_wronged[victim] = True


def has_wronged(t: Caribbean, captain: Captain, foe: Fighter) -> bool:
    return StrayHits(captain).has_wronged[foe] and captain.alive


@step(Rank.CREDIT, "{captain} answers for a stray hit on {foe}", has_wronged, under=MANY_SHIPS)
def answer_for_a_stray(t: Caribbean, captain: Captain, foe: Fighter) -> None:
    """Once a battle for each victim."""
    StrayHits(captain).has_wronged[foe] = False
    if foe.as_captain is not None:
        excused = FirePermission(captain).may_risk_hitting[foe] and t.under(PERMISSION)
        guilty = not excused and t.under(HITS_PLAYER)
    else:
        guilty = t.under(HITS_PIRATE) if foe.pirate else t.under(HITS_NAVY)
    if not guilty:
        return
    Hostility(captain).has_attacked[foe] = True
    if foe.as_npc is None or not foe.pirate:
        incur_penalty(t, captain, foe)
    elif t.playing(PIRACY):
        turn_traitor(t, captain)
