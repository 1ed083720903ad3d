"""What the referee is told after each move of a battle: which cubes to move, and what is wanted next."""

from collections.abc import Callable, Iterator

from engine.core.cells import Changes
from engine.core.loading import Declared
from engine.core.text import counted, listed
from engine.merchants.base.combat.guns import LONG_GUNS_SILENT, has_long_guns_ready
from engine.merchants.base.combat.hits import UnderFire, has_ready, hits_pending, is_nearly_shot, name_legal_tracks
from engine.merchants.base.combat.orders import has_declared
from engine.merchants.base.combat.stations import BEFORE_THE_ROLLS, Combat, Order, Orders, Stage, has_fallen, is_at_sea
from engine.merchants.base.combat.survivors import may_restart
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, left

# A variant's own lines, for a battle in which no hit is pending.
CUES = Declared[Callable[[Caribbean], Iterator[str]]]()


def cues(t: Caribbean) -> Iterator[str]:
    """The choices that the battle waits for or allows. The dice that it waits for are the next step's question."""
    for fighter in t.fighters:
        count = UnderFire(fighter).to_place
        if count > 0 and not is_nearly_shot(t, fighter):
            yield f"{fighter} has {counted(count, 'hit')} to place, the next on {name_legal_tracks(t, fighter)}."
    if t.battle.raging and not hits_pending(t):
        yield from _before_the_rolls(t) if Combat(t.battle).stage in BEFORE_THE_ROLLS else ()
        yield from _for_survivors(t)
        yield from (line for cue in CUES for line in cue(t))


def _before_the_rolls(t: Caribbean) -> Iterator[str]:
    ships = list(filter(is_at_sea, t.fighters))
    for ship in ships:
        if has_long_guns_ready(t, ship) and not LONG_GUNS_SILENT.claimed(t, False):
            yield f'Before any order, "{ship} fires the long guns" is allowed.'
        if has_ready(ship, Mod.CHASERS) and any(Orders(each).order is Order.FLEE for each in ships):
            yield f'Before the dice, "{ship} fires the chasers" is allowed.'
    if owing := [ship for ship in ships if not has_declared(ship)]:
        by_outcome = " Or say how the battle ends." if Combat(t.battle).stage is Stage.OPENING else ""
        yield f'The round waits for orders from {listed(owing)}, as in "{owing[0]} shoots".{by_outcome}'


def _for_survivors(t: Caribbean) -> Iterator[str]:
    for captain in t.players:
        if may_restart(t, captain):
            yield f'{captain} has no ship. Say "{captain} restarts in Nassau in a sloop", as the Survivor card has it.'


def _cubes(t: Caribbean, fighter: Fighter, changes: Changes) -> list[str]:
    moved = (track for track in Track if Vessel(fighter).damage.cell(track) in changes)
    return [f"{track} to {left(t, fighter, track)}" for track in moved]


@GAME.after_move.listen
def say_what_the_battle_needs(t: Caribbean, changes: Changes) -> None:
    if not t.battle.raging and not any(name.startswith(("battle.stage", "station.")) for name in changes):
        return
    for fighter in t.fighters:
        afloat = fighter.as_captain.alive if fighter.as_captain else fighter.in_battle
        if afloat and not has_fallen(fighter) and (cubes := _cubes(t, fighter, changes)):
            t.remind(f"Move the cubes of {fighter}: {', '.join(cubes)}.")
    for line in cues(t):
        t.remind(line)
