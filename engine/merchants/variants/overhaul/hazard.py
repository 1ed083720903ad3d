"""The gunpowder hazard."""

from engine.core.dice import SKULL_DIE
from engine.core.hooks import Event
from engine.merchants.base.captain import readiness
from engine.merchants.base.combat import hits
from engine.merchants.base.combat.battle import perish
from engine.merchants.base.combat.hits import NUMBERED, Blow, UnderFire, give_to_place, has_incoming, is_busy, is_holed
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_scouting import bars
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.base.raids import raids
from engine.merchants.base.voyage.ships import Track
from engine.merchants.seas.locations import location_raids
from engine.merchants.variants.overhaul import OVERHAUL

HAZARD = OVERHAUL.clause("gunpowder-hazard", 1)
CHAIN = OVERHAUL.clause("hazard-chain", 2)
HAZARD_SKULLS = OVERHAUL.clause("hazard-skulls")
OVERHAUL.example("galleon-example", of=CHAIN)

HAZARD_ROLLED = Event[Caribbean, Fighter]("{fighter} makes a hazard roll")


def set_off(t: Caribbean, fighter: Fighter, hazards: int) -> None:
    if hazards > 0 and not is_holed(t, fighter) and t.under(HAZARD):
        UnderFire(fighter).hazard += hazards * t.number(HAZARD)


def roll_against_own_ship(t: Caribbean, fighter: Fighter, dice: int, purpose: str, blow: Blow) -> int:
    """Gives the number of 4s."""
    cargo, masts, crew, cannons, skulls = t.faces(fighter, dice, purpose, SKULL_DIE)
    for track, count in zip(NUMBERED, (cargo, masts, crew, cannons), strict=True):
        UnderFire(fighter).incoming[track] += count
    give_to_place(t, fighter, skulls, blow)
    return cannons


def is_about_to_blow(t: Caribbean, fighter: Fighter) -> bool:
    return UnderFire(fighter).hazard > 0 and UnderFire(fighter).to_place == 0 and not has_incoming(t, fighter)


@step(Rank.HAZARD, "{fighter} rolls for the gunpowder hazard", is_about_to_blow)
def roll_hazard(t: Caribbean, fighter: Fighter) -> None:
    """Once the ship's other hits have landed."""
    t.cite(HAZARD)
    fours = roll_against_own_ship(t, fighter, UnderFire(fighter).hazard, "the gunpowder hazard", Blow.HAZARD)
    UnderFire(fighter).hazard = fours * t.number(CHAIN) if fours > 0 and t.under(CHAIN) else 0
    HAZARD_ROLLED.announce(t, fighter)


@hits.BARRED.claim
def spare_the_cannons(t: Caribbean, fighter: Fighter, track: Track, firmly: bool) -> bool:
    barred = track is Track.CANNONS and UnderFire(fighter).blow is Blow.HAZARD
    return barred and bars(t, HAZARD_SKULLS, firmly, "This skull comes from the gunpowder hazard.")


@readiness.ACTING.listen
@raids.RETREATING.listen
@location_raids.ASSAULTING.listen
def require_hazard_over(t: Caribbean, captain: Captain) -> None:
    if t.playing(OVERHAUL) and is_busy(captain):
        t.refuse(ROUND, f"The gunpowder hazard aboard the ship of {captain} comes first.")


def has_blown_up_in_port(t: Caribbean, captain: Captain) -> bool:
    return UnderFire(captain).holed_outside_a_battle


@step(Rank.LAST_FOR_HITS, "the ship of {captain} blows up", has_blown_up_in_port, under=HAZARD, told=True)
def blow_up(t: Caribbean, captain: Captain) -> None:
    """A hazard that a port's defender set off has sunk it."""
    UnderFire(captain).holed_outside_a_battle = False
    if captain.alive:
        perish(t, captain)


GAME.plain_fact(
    "{fighter} has {amount} hazard die/dice to roll",
    about=UnderFire.hazard,
    aside=True,
    help="The next roll of a gunpowder hazard.",
)
