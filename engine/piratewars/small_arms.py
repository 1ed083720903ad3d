"""Muskets and pistols. The referee gives the figure's own target number, which is in the base game."""

from engine.core.parameters import OneOf
from engine.core.pieces import Named
from engine.core.sentences import form
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.launches import take_shots
from engine.piratewars.pieces import Captain, Floor, Spot
from engine.piratewars.rolls import PARROT, penalty, roll_under
from engine.piratewars.turns import employ

FORTRESS = RULES.clause("modifiers.fortress", 2)
CLIMBING = RULES.clause("modifiers.climbing", 1)
BUILDING = RULES.clause("modifiers.building", 2)
COVER = RULES.clause("modifiers.cover", 1)

STACKING = RULES.dispute(
    "modifiers.stacking",
    (FORTRESS, BUILDING, COVER, PARROT),
    "Is a musket shot at a figure behind a fortress's parapet at -2 or at -3?",
    {"best-cover-only": "At -2: only the best shelter counts.", "add-everything": "At -3: every row that fits counts."},
    "Nearly everyone in a fortress is behind a parapet or indoors, so its own -2 would hardly ever be used.",
)


class Gun(Named):
    MUSKET = "musket"
    PISTOL = "pistol"


class Shelter(Named):
    OPEN = "in the open"
    WALL = "on a wall"
    COVER = "in cover"
    BUILDING = "in a building"
    FORTRESS = "in a fortress"
    FORTRESS_COVER = "in cover in a fortress"
    FORTRESS_BUILDING = "indoors in a fortress"


GAME.add_parameters(OneOf.of("gun", Gun), OneOf.of("shelter", Shelter))


def protection(t: Floor, gun: Gun, shelter: Shelter) -> int:
    if shelter is Shelter.WALL:
        return -t.number(CLIMBING) if t.under(CLIMBING) else 0
    walled = shelter in (Shelter.FORTRESS, Shelter.FORTRESS_COVER, Shelter.FORTRESS_BUILDING) and gun is Gun.MUSKET
    walls = t.number(FORTRESS) if walled and t.under(FORTRESS) else 0
    near = t.number(COVER) if shelter in (Shelter.COVER, Shelter.FORTRESS_COVER) and t.under(COVER) else 0
    if shelter in (Shelter.BUILDING, Shelter.FORTRESS_BUILDING) and t.under(BUILDING):
        near = t.number(BUILDING)
    return walls + near if walls > 0 and near > 0 and t.reading(STACKING) == "add-everything" else max(walls, near)


@GAME.move(
    form("{captain} fires a {gun} from {place} at a figure {shelter} with target {target}", pestered=False),
    form(
        "the pestered figure of {captain} fires a {gun} from {place} at a figure {shelter} with target {target}",
        pestered=True,
    ),
    under=COMMON_SENSE,
)
def shoot(t: Floor, captain: Captain, gun: Gun, place: Spot, shelter: Shelter, target: int, pestered: bool) -> None:
    """One figure's shot. If it hits, say who loses a figure."""
    take_shots(t, captain, place, 1)
    roll_under(t, captain, target - protection(t, gun, shelter) - penalty(t, captain, place, pestered), "the shot")


@GAME.move(
    form("{captain} fires {count} musket(s) from {place} at figures {shelter}", gun=Gun.MUSKET),
    form("{captain} fires {count} pistol(s) from {place} at figures {shelter}", gun=Gun.PISTOL),
    under=COMMON_SENSE,
)
def fire_small_arms(t: Floor, captain: Captain, count: int, gun: Gun, place: Spot, shelter: Shelter) -> None:
    """Shots that are rolled on the floor. The ruling gives their modifier."""
    take_shots(t, captain, place, count)
    modifier = -protection(t, gun, shelter) - penalty(t, captain, place, False)
    if modifier != 0:
        t.remind(f"Each shot is at {modifier:+}.")


@GAME.move("{captain} reloads {count} firearm(s) at {place}", under=COMMON_SENSE)
def reload_small_arms(t: Floor, captain: Captain, count: int, place: Spot) -> None:
    """A turn's work by that many figures. The base game says how long it takes."""
    employ(t, captain, place, count, reloading=True)
