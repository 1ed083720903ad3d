"""Flintlocks."""

from collections.abc import Iterator

from engine.core.pieces import Flag
from engine.merchants.base.combat import ending, melee
from engine.merchants.base.combat.cues import CUES
from engine.merchants.base.combat.gunnery import use_weapon
from engine.merchants.base.combat.melee import crew
from engine.merchants.base.combat.orders import require_before_the_rolls
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import AtStation, Combat, Stage, in_melee
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.raids.raids import Raider
from engine.merchants.base.voyage.ships import Vessel, Weapon
from engine.merchants.variants.overhaul import OVERHAUL

FLINTLOCKS = OVERHAUL.clause("flintlocks", 1)
IN_RAIDS = OVERHAUL.clause("flintlocks-raids")
NEED_CREW = OVERHAUL.clause("flintlocks-need-crew")
OVERHAUL.example("flintlocks-example", of=FLINTLOCKS)

IN_PORT = OVERHAUL.dispute(
    "flintlocks-in-port",
    (IN_RAIDS,),
    "Do flintlocks work when the raiders of a port fight its defenders?",
    {"crew-combat": "Yes, as in any crew combat.", "location-raid": "No: it is part of a raid."},
    "A port is raided by the rules for a location, but its defenders are met in crew combat, which no location has.",
)


class Flintlocks(AtStation, of=Station):
    flintlocks_drawn = Flag()


@GAME.move("{fighter} uses flintlocks", under=FLINTLOCKS)
def use_flintlocks(t: Caribbean, fighter: Fighter) -> None:
    """Before the dice of a round of crew combat."""
    captain = fighter.as_captain
    if captain is not None and Raider(captain).raiding and not captain.in_battle:
        t.refuse(IN_RAIDS, f"{captain} is in a raid, not in crew combat.")
    else:
        require_before_the_rolls(t, fighter)
        if not in_melee(fighter):
            t.refuse(ROUND, f"{fighter} is not in crew combat.")
        if Combat(t.battle).ashore and t.reading(IN_PORT) == "location-raid":
            t.refuse(IN_RAIDS, "This fight is part of a raid on a port.")
        if crew(t, fighter) == 0:
            t.refuse(NEED_CREW, f"{fighter} has no crew left.")
        Flintlocks(fighter).flintlocks_drawn = True
    use_weapon(t, fighter, Weapon.FLINTLOCKS)


@melee.EXTRA_CAP.adjust
def raise_the_cap(t: Caribbean, fighter: Fighter) -> int:
    return t.number(FLINTLOCKS) if Flintlocks(fighter).flintlocks_drawn else 0


@ending.ROUND_ENDING.listen
def put_them_away(t: Caribbean, fighter: Fighter) -> None:
    Flintlocks(fighter).flintlocks_drawn = False


def _offer(t: Caribbean) -> Iterator[str]:
    if t.in_force(FLINTLOCKS) and Combat(t.battle).stage is Stage.ORDERS:
        armed = (each for each in filter(in_melee, t.fighters) if Vessel(each).weapons[Weapon.FLINTLOCKS])
        yield from (f'Before the dice, "{each} uses flintlocks" is allowed.' for each in armed if crew(t, each) > 0)


CUES.add(_offer)
