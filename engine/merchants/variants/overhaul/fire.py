"""Fire, which under Battle Overhaul burns on through crew combat."""

from engine.core.pieces import Flag
from engine.merchants.base.combat import fire, hits, hulls, melee, stations
from engine.merchants.base.combat.fire import BURNED, Fire, has_yet_to_burn
from engine.merchants.base.combat.hits import Blow, UnderFire
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import AtStation, Combat, Fate, Stage, in_melee, is_at_sea, on_one_deck
from engine.merchants.base.npcs.npc_scouting import bars
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import Track, left
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.overhaul.hazard import roll_against_own_ship, set_off

SPARES_CANNONS = OVERHAUL.clause("fire-spares-cannons")
DURING_BOARDING = OVERHAUL.clause("fire-during-boarding", 1)
FIRE_SKULL = OVERHAUL.clause("fire-skull")
FIRE_LAST_HULL = OVERHAUL.clause("fire-last-hull")
HITS_POWDER = OVERHAUL.clause("fire-hits-powder")
WITHOUT_CANNONS = OVERHAUL.clause("hazard-without-cannons")
SPREADS = OVERHAUL.clause("fire-spreads")

AFTER_RETREAT = OVERHAUL.dispute(
    "fire-after-retreat",
    (SPREADS, DURING_BOARDING, SPARES_CANNONS),
    "Once a retreat or a steal ends crew combat, how do the ships go on burning?",
    {
        "ordinary-fire": "Both take a hit of their choice before each naval round.",
        "random-forever": "Both go on taking a random hit each round.",
        "goes-out": "Only the ship that was set alight first still burns.",
    },
    "The second ship is said to catch fire, with no end to it, and random hits are told of only for crew combat.",
)


class SpreadingFire(AtStation, of=Station):
    caught_fire = Flag()
    burns_at_random = Flag()


@fire.BURNS_ON.claim
def burn_on(t: Caribbean) -> bool:
    return t.under(DURING_BOARDING)


@fire.HAS_OWN_FIRE_STEP.claim
def burn_wild(t: Caribbean, fighter: Fighter) -> bool:
    return SpreadingFire(fighter).burns_at_random


def is_next_to_a_fire(t: Caribbean, fighter: Fighter) -> bool:
    deck = Fate(fighter).deck
    if deck is None or Fate(deck).rounds_on_deck == 0 or Combat(t.battle).stage is not Stage.ORDERS:
        return False
    alight = any(
        on_one_deck(fighter, other) and Fire(other).burning and not Fate(other).ship_sunk for other in t.fighters
    )
    return alight and not Fire(fighter).burning and not Fate(fighter).ship_sunk


@step(Rank.FIRE, "the fire spreads to {fighter}", is_next_to_a_fire, Stage.ORDERS, under=SPREADS, told=True)
def spread(t: Caribbean, fighter: Fighter) -> None:
    """As the second round of crew combat begins."""
    Fire(fighter).burning = True
    SpreadingFire(fighter).caught_fire = True


def burns_at_random(t: Caribbean, fighter: Fighter) -> bool:
    wild = in_melee(fighter) or (is_at_sea(fighter) and SpreadingFire(fighter).burns_at_random)
    return wild and has_yet_to_burn(t, fighter)


@step(Rank.FIRE, "{fighter} rolls for the fire", burns_at_random, Stage.ORDERS, under=DURING_BOARDING)
def roll_for_fire(t: Caribbean, fighter: Fighter) -> None:
    """As each round of crew combat begins."""
    Fire(fighter).burned_this_round = True
    fours = roll_against_own_ship(t, fighter, t.number(DURING_BOARDING), "the fire", Blow.FIRE_IN_MELEE)
    if fours > 0 and t.under(HITS_POWDER) and (left(t, fighter, Track.CANNONS) > 0 or t.under(WITHOUT_CANNONS)):
        set_off(t, fighter, fours)
    BURNED.announce(t, fighter)


@hits.BARRED.claim
def keep_fire_from(t: Caribbean, fighter: Fighter, track: Track, firmly: bool) -> bool:
    blow = UnderFire(fighter).blow
    if blow is Blow.FIRE:
        return track is Track.CANNONS and bars(t, SPARES_CANNONS, firmly, "This hit comes from fire.")
    if blow is not Blow.FIRE_IN_MELEE or track not in (Track.CREW, Track.CANNONS):
        return False
    doomed = left(t, fighter, Track.HULL) == 1 and left(t, fighter, Track.MASTS) + left(t, fighter, Track.CARGO) == 0
    if doomed and not t.under(FIRE_LAST_HULL):
        return False
    return bars(t, FIRE_SKULL, firmly, "This skull comes from fire in crew combat.")


@melee.LEAVING_DECK.listen
def carry_the_fire_off(t: Caribbean, fighter: Fighter) -> None:
    if Fire(fighter).burning and t.playing(OVERHAUL) and stations.is_fighting(fighter):
        reading = t.reading(AFTER_RETREAT)
        SpreadingFire(fighter).burns_at_random = reading == "random-forever"
        if reading == "goes-out" and SpreadingFire(fighter).caught_fire:
            Fire(fighter).burning = False


@hulls.SWAPPED.listen
def leave_the_fire_behind(t: Caribbean, one: Fighter, other: Fighter) -> None:
    a, b = SpreadingFire(one), SpreadingFire(other)
    a.caught_fire, b.caught_fire = b.caught_fire, a.caught_fire
