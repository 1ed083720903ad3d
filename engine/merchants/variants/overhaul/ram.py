"""The naval ram."""

from collections.abc import Iterator

from engine.core.judging.schedule import offer_before
from engine.core.pieces import Flag, Number
from engine.merchants.base.combat import battle, contest
from engine.merchants.base.combat.boarding import deck_to_board, go_aboard
from engine.merchants.base.combat.contest import ContestBonuses, maneuverability
from engine.merchants.base.combat.gunnery import STRUCK, open_fire
from engine.merchants.base.combat.hits import Gunnery, UnderFire, Volley, has_ready
from engine.merchants.base.combat.sequence import ROUND, Rank, step
from engine.merchants.base.combat.stations import AtStation, Fate, Orders
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, left
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.overhaul.boarding import CALLED_OFF, require_about_to_board

RAM = OVERHAUL.clause("naval-ram")
AFTER_CANNONS = OVERHAUL.clause("ram-after-cannons")
LIMIT = OVERHAUL.clause("ram-maneuverability")
SKULLS = OVERHAUL.clause("ram-skulls")
ONCE = OVERHAUL.clause("ram-once")
RESETS = OVERHAUL.clause("ram-resets")
BOARD_AFTER = OVERHAUL.clause("board-after-ram")
NOT_WITH_HOOKS = OVERHAUL.clause("ram-grappling-hooks")
OVERHAUL.example("ram-frigate-example", of=RAM)
OVERHAUL.example("ram-carrack-example", of=LIMIT)


class Ram(AtStation, of=Station):
    hull_at_the_roll = Number()
    rammed_this_round = Flag()


@contest.ROLLED.listen
def sound_the_hull(t: Caribbean, fighter: Fighter) -> None:
    Ram(fighter).rammed_this_round = False
    if Vessel(fighter).mods[Mod.NAVAL_RAM]:
        Ram(fighter).hull_at_the_roll = left(t, fighter, Track.HULL)


def can_close(fighter: Fighter) -> bool:
    target = Orders(fighter).target
    return target is not None and deck_to_board(fighter) is not None and not Fate(target).ship_sunk


@GAME.move("{fighter} rams", under=RAM)
def ram(t: Caribbean, fighter: Fighter) -> None:
    """After winning a boarding, and before going aboard."""
    require_about_to_board(t, fighter)
    if not Vessel(fighter).mods[Mod.NAVAL_RAM]:
        t.withhold(RAM, f"{fighter} has no naval ram.")
    if not can_close(fighter):
        t.refuse(ROUND, "One of the two ships has sunk.")
    if Vessel(fighter).flipped[Mod.NAVAL_RAM]:
        t.refuse(ONCE, f"{fighter} has rammed in this battle.")
    if ContestBonuses(fighter).used_hooks:
        t.refuse(NOT_WITH_HOOKS, f"{fighter} has used grappling hooks this round.")
    hits = left(t, fighter, Track.HULL)
    if hits < Ram(fighter).hull_at_the_roll and not t.under(AFTER_CANNONS):
        hits = Ram(fighter).hull_at_the_roll
    if t.under(LIMIT):
        hits = min(hits, max(0, maneuverability(t, fighter)))
    Vessel(fighter).flipped[Mod.NAVAL_RAM] = True
    Ram(fighter).rammed_this_round = True
    open_fire(fighter, Orders(fighter).target, hits, Volley.RAM)
    if not t.under(BOARD_AFTER):
        Orders(fighter).succeeded = False


@CALLED_OFF.listen
def back_away(t: Caribbean, fighter: Fighter) -> None:
    if Ram(fighter).rammed_this_round:
        t.cite(BOARD_AFTER)


@offer_before(go_aboard)
def offer_the_ram(t: Caribbean, fighter: Fighter) -> Iterator[str]:
    ready = has_ready(fighter, Mod.NAVAL_RAM) and not ContestBonuses(fighter).used_hooks
    if ready and t.in_force(RAM) and can_close(fighter):
        yield f"{fighter} rams"


def has_ram_dice(t: Caribbean, fighter: Fighter) -> bool:
    return Gunnery(fighter).volley is Volley.RAM and Gunnery(fighter).loading


@step(Rank.STRIKING_HOME, "the ram of {fighter} bites", has_ram_dice, under=RAM)
def bite(t: Caribbean, fighter: Fighter) -> None:
    """No shot is fired with a ram, and its skulls are not the victim's to place."""
    guns = Gunnery(fighter)
    mark = guns.mark
    guns.loading = False
    if mark is not None and guns.skull_hits > 0 and t.under(SKULLS):
        UnderFire(mark).incoming[Track.HULL] += guns.skull_hits
        guns.skull_hits = 0
        STRUCK.announce(t, fighter, mark)


@battle.BATTLE_ENDING.listen
def turn_the_ram_up(t: Caribbean) -> None:
    for fighter in t.fighters:
        if fighter.in_battle and Vessel(fighter).flipped[Mod.NAVAL_RAM] and t.under(RESETS):
            Vessel(fighter).flipped[Mod.NAVAL_RAM] = False
