"""What `odds` has the captains do, where a battle waits for a choice. No rules, but rule code for the simulator."""

from collections.abc import Callable, Iterator
from typing import Any

from engine.core.game import Plan, Tactics
from engine.core.pieces import Cell
from engine.core.sentences import Candidate, Said
from engine.merchants.base.combat import stations
from engine.merchants.base.combat.battle import attack
from engine.merchants.base.combat.contest import use_hooks
from engine.merchants.base.combat.gunnery import SHOT, fire_special_shot
from engine.merchants.base.combat.guns import fire_chasers, fire_long_guns
from engine.merchants.base.combat.hits import UnderFire, is_nearly_shot, legal_tracks, place_hit
from engine.merchants.base.combat.hulls import find_gold, is_unsearched
from engine.merchants.base.combat.orders import declare, has_declared
from engine.merchants.base.combat.sequence import every_step
from engine.merchants.base.combat.stations import (
    Combat,
    Order,
    Orders,
    Stage,
    at_odds,
    beats,
    can_be_reached,
    in_melee,
    is_at_sea,
)
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_battle import attack_npc, npc_attacks
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.base.voyage.hold import Hold
from engine.merchants.base.voyage.ships import CapturedShip, Mod, Track, Vessel, Weapon, left
from engine.merchants.variants.epic.joining import also_attack
from engine.merchants.variants.epic.targeting import stand_by
from engine.merchants.variants.overhaul.flintlocks import use_flintlocks

SHOOT, BOARD, FLEE, WEAPONS = "shoot", "board", "flee", "weapons"
_FORMS = {move.function: move.forms for move in GAME.plays}
# The last form of each order is the one that names the foe, if any does.
_ORDERS = {form.implied["order"]: form for form in _FORMS[declare]}
_SPARED_LAST = (Track.MASTS, Track.CREW, Track.CANNONS)
_MOST_BLANKS = 10


def _said(move: Callable[..., None], **arguments: Any) -> Said:
    return Said(_FORMS[move][0], arguments)


def _ships(t: Caribbean) -> list[Fighter]:
    return [each for each in t.fighters if each.in_battle]


def _styles(plan: Plan, ship: Fighter) -> frozenset[str]:
    return plan.get(ship.id, plan.get("", frozenset()))


def urgent(t: Caribbean, plan: Plan) -> Iterator[Candidate]:
    for ship in _ships(t):
        yield Candidate(_said(find_gold, count=0, fighter=ship), is_to_be_searched, (ship,))
        if WEAPONS in _styles(plan, ship):
            yield from _weapons(ship)


def is_to_be_searched(t: Caribbean, ship: Fighter) -> bool:
    return Combat(t.battle).stage is Stage.OVER and is_unsearched(ship)


def _weapons(ship: Fighter) -> Iterator[Candidate]:
    for move, mod in ((fire_long_guns, Mod.LONG_GUNS), (fire_chasers, Mod.CHASERS)):
        yield Candidate(_said(move, fighter=ship), is_fitted, (ship, mod), optional=True)
    for shot in SHOT:
        yield Candidate(_said(fire_special_shot, fighter=ship, weapon=shot), is_armed, (ship, shot), optional=True)
    yield Candidate(_said(use_flintlocks, fighter=ship), is_armed, (ship, Weapon.FLINTLOCKS), optional=True)
    for count in range(1, _MOST_BLANKS + 1):
        yield Candidate(_said(use_hooks, fighter=ship, count=count), needs_hooks, (ship, count), optional=True)


def is_fitted(t: Caribbean, ship: Fighter, mod: Mod) -> bool:
    return Vessel(ship).mods[mod]


def is_armed(t: Caribbean, ship: Fighter, weapon: Weapon) -> bool:
    return Vessel(ship).weapons[weapon]


def needs_hooks(t: Caribbean, ship: Fighter, blanks: int) -> bool:
    target = Orders(ship).target
    if not is_armed(t, ship, Weapon.GRAPPLING_HOOKS) or target is None or Orders(ship).blanks != blanks:
        return False
    return Orders(target).has_rolled and not beats(ship, target)


def choices(t: Caribbean, plan: Plan, fight_on: bool) -> Iterator[Candidate]:
    ships = _ships(t)
    for ship in ships or t.players:
        yield from (Candidate(_said(place_hit, fighter=ship, track=each), is_to_place, (ship, each)) for each in Track)
    for ship in ships if fight_on else ():
        styles = _styles(plan, ship)
        for foe in (each for each in ships if each is not ship):
            for order in (Order.FLEE, Order.BOARD, Order.SHOOT):
                said = Said(
                    _ORDERS[order], {"fighter": ship, "order": order, "foe": None if order is Order.FLEE else foe}
                )
                yield Candidate(said, is_wanted, (ship, foe, order, styles), optional=True)
        yield Candidate(_said(stand_by, fighter=ship), is_to_choose, (ship,), optional=True)


def is_to_place(t: Caribbean, ship: Fighter, track: Track) -> bool:
    return UnderFire(ship).to_place > 0 and not is_nearly_shot(t, ship) and _least_hurtful(t, ship) is track


def _least_hurtful(t: Caribbean, ship: Fighter) -> Track:
    legal = tuple(track for track, is_legal in zip(Track, legal_tracks(t, ship), strict=True) if is_legal)
    if Track.CARGO in legal:
        return Track.CARGO
    best, most = Track.HULL, -1
    for track in _SPARED_LAST:
        if track in legal and left(t, ship, track) > most:
            best, most = track, left(t, ship, track)
    return best


def is_to_choose(t: Caribbean, ship: Fighter) -> bool:
    due = Combat(t.battle).stage in stations.BEFORE_THE_ROLLS and is_at_sea(ship) and not has_declared(ship)
    return due and not _is_stalemate(t)


def is_wanted(t: Caribbean, ship: Fighter, foe: Fighter, order: Order, styles: frozenset[str]) -> bool:
    """Fleeing comes first and shooting last, since either of the others may be refused."""
    if not (is_to_choose(t, ship) and can_be_reached(foe) and at_odds(t, ship, foe)):
        return False
    crew, cannons = left(t, ship, Track.CREW), left(t, ship, Track.CANNONS)
    boards = SHOOT not in styles and crew > (left(t, foe, Track.CREW) if cannons > 0 and BOARD not in styles else 0)
    if order is Order.FLEE:
        return (cannons == 0 and not boards) or (FLEE in styles and _is_losing(t, ship, foe))
    return order is Order.SHOOT or boards


def _is_losing(t: Caribbean, ship: Fighter, foe: Fighter) -> bool:
    outmatched = all(left(t, ship, track) < left(t, foe, track) for track in (Track.CANNONS, Track.CREW))
    return outmatched or left(t, ship, Track.HULL) == 1


def _is_stalemate(t: Caribbean) -> bool:
    if any(can_be_reached(each) and (in_melee(each) or has_declared(each)) for each in t.fighters):
        return False
    return all(
        left(t, each, Track.CANNONS) == left(t, each, Track.MASTS) == 0 for each in t.fighters if is_at_sea(each)
    )


def restless(t: Caribbean) -> Iterator[Cell]:
    ships = _ships(t)
    steady = (Station.joined, CapturedShip.taken_from, CapturedShip.npc_sails)
    yield from (t.battle.cell(each) for each in (Combat.stage, Combat.past_first_round, Combat.broken_off) if ships)
    for ship in ships:
        own = (cell for cell in ship.station.cells() if cell.attribute not in steady)
        yield from (cell for cell in own if cell.key in ships or cell.key not in t.fighters)
        for cell in ship.cells():
            spendable = cell.attribute in (Vessel.weapons, Hold.cargo) and cell.stored
            if spendable or cell.attribute in (Vessel.damage, Vessel.flipped):
                yield cell


GAME.tactics = Tactics(
    urgent,
    choices,
    openers=(attack, attack_npc, npc_attacks, also_attack),
    in_a_round=(
        "A chosen hit goes on cargo, then on whichever of masts, crew and cannons has most left, and last on the hull."
        " Nothing optional is used, such as a special weapon, long guns or a card."
    ),
    to_the_end=(
        "Each ship takes on the first enemy that it may. It boards if it has more crew or no cannons, flees if it has"
        " neither crew nor cannons, and otherwise shoots. Nobody surrenders."
        " If no ship has cannons or masts, the battle is left undecided. The cards aboard a navy ship hold no gold."
    ),
    styles={
        SHOOT: "never boards, and flees once out of cannons",
        BOARD: "boards whenever that is allowed",
        FLEE: "flees when down to 1 hull, or to fewer cannons and fewer crew than the foe",
        WEAPONS: "uses long guns, chasers, special shot and flintlocks at the first chance, and hooks when behind",
    },
    sides=lambda t: t.fighters,
    steps=every_step,
    restless=restless,
)
