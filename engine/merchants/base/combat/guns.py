"""The mods that fire outside a contest: long guns and chasers."""

from engine.core.hooks import Exemption
from engine.core.pieces import Flag, Number
from engine.merchants.base.combat import battle, stations
from engine.merchants.base.combat.gunnery import open_fire
from engine.merchants.base.combat.hits import Volley, is_firing
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.combat.stations import AtStation, Combat, Order, Orders, Stage, at_odds, is_at_sea
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, left

LONG_GUNS = BASE.clause("mod-long-guns")
LONG_GUNS_DICE = BASE.clause("mod-long-guns-dice", 1, fixed=True, least=1)
CHASERS = BASE.clause("mod-chasers", 1, least=1)
CHASERS_ONCE = BASE.clause("mod-chasers-once")

# The claimant refuses if its last argument is true, and otherwise only says whether it would.
LONG_GUNS_SILENT = Exemption[Caribbean, bool]("long guns may not fire, {firmly}")


class LongGuns(AtStation, of=Station):
    fired_long_guns = Flag()
    opening_cannons = Number()


def has_long_guns_ready(t: Caribbean, fighter: Fighter) -> bool:
    fitted = Vessel(fighter).mods[Mod.LONG_GUNS] and not LongGuns(fighter).fired_long_guns
    return fitted and Combat(t.battle).stage is Stage.OPENING and is_at_sea(fighter) and t.in_force(LONG_GUNS)


def take_aim(t: Caribbean, fighter: Fighter, foe: Fighter | None) -> Fighter:
    mark = stations.only_other(t, fighter) if foe is None else foe
    if not is_at_sea(fighter) or is_firing(fighter):
        t.refuse(ROUND, f"{fighter} has no guns free to fire in a battle.")
    if mark is None or not is_at_sea(mark) or not at_odds(t, fighter, mark):
        t.refuse(ROUND, 'Name an enemy ship in the naval fight, by adding "at" and its name.')
    assert mark is not None
    return mark


@GAME.move("{fighter} fires the long guns", "{fighter} fires the long guns at {foe}", under=LONG_GUNS)
def fire_long_guns(t: Caribbean, fighter: Fighter, foe: Fighter | None = None) -> None:
    """Before the first round. Both sides' are fired at once, so each has the cannons that it began with."""
    mark = take_aim(t, fighter, foe)
    if not has_long_guns_ready(t, fighter):
        t.withhold(LONG_GUNS, f"{fighter} has no long guns to fire. They fire once, before the first round.")
    LONG_GUNS_SILENT.claimed(t, True)
    dice = max(left(t, fighter, Track.CANNONS), LongGuns(fighter).opening_cannons) * t.number(LONG_GUNS_DICE)
    LongGuns(fighter).fired_long_guns = True
    LongGuns(mark).opening_cannons = max(left(t, mark, Track.CANNONS), LongGuns(mark).opening_cannons)
    open_fire(fighter, mark, t.roll(fighter, dice, "long guns"), Volley.LONG_GUNS)


@GAME.move("{fighter} fires the chasers", "{fighter} fires the chasers at {foe}", under=CHASERS)
def fire_chasers(t: Caribbean, fighter: Fighter, foe: Fighter | None = None) -> None:
    """After either ship has chosen to flee, and before the dice."""
    mark, vessel = take_aim(t, fighter, foe), Vessel(fighter)
    if not vessel.mods[Mod.CHASERS]:
        t.withhold(CHASERS, f"{fighter} has no chasers.")
    if vessel.flipped[Mod.CHASERS]:
        t.refuse(CHASERS_ONCE, f"{fighter} has used the chasers in this battle.")
    fleeing = Orders(fighter).order is Order.FLEE or Orders(mark).order is Order.FLEE
    if Combat(t.battle).stage is not Stage.ORDERS or not fleeing:
        t.withhold(CHASERS, "Neither ship has just chosen to flee.")
    vessel.flipped[Mod.CHASERS] = True
    open_fire(fighter, mark, t.number(CHASERS), Volley.CHASERS)


@battle.BATTLE_ENDING.listen
def turn_mods_up(t: Caribbean) -> None:
    for fighter in t.fighters:
        used = fighter.knows(Vessel.flipped, Mod.CHASERS) and Vessel(fighter).flipped[Mod.CHASERS]
        if fighter.in_battle and used and t.under(CHASERS_ONCE):
            Vessel(fighter).flipped[Mod.CHASERS] = False
