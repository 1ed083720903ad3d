"""What `odds` has the captains do, where a battle waits for a choice. These are no rules."""

from collections.abc import Iterator

from engine.core.game import Tactics
from engine.core.judging.judge import is_refused
from engine.core.sentences import Said
from engine.merchants.base.combat import stations
from engine.merchants.base.combat.battle import attack
from engine.merchants.base.combat.hits import UnderFire, is_nearly_shot, legal_tracks, place_hit
from engine.merchants.base.combat.hulls import find_gold, is_unsearched
from engine.merchants.base.combat.orders import declare, has_declared
from engine.merchants.base.combat.stations import Combat, Order, Stage, at_odds, can_be_reached, in_melee, is_at_sea
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_battle import attack_npc, npc_attacks
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.base.voyage.ships import Track, left
from engine.merchants.variants.epic.joining import also_attack
from engine.merchants.variants.epic.targeting import stand_by

_FORMS = {move.function: move.forms for move in GAME.plays}
(_PLACE,), (_STAND_BY,), (_FIND,) = _FORMS[place_hit], _FORMS[stand_by], _FORMS[find_gold]
# The last form of each order is the one that names the foe, if any does.
_ORDERS = {form.implied["order"]: form for form in _FORMS[declare]}
_SPARED_LAST = (Track.MASTS, Track.CREW, Track.CANNONS)


def choose(t: Caribbean, fight_on: bool) -> Said | None:
    for fighter in t.fighters:
        if UnderFire(fighter).to_place > 0 and not is_nearly_shot(t, fighter):
            return Said(_PLACE, {"fighter": fighter, "track": _least_hurtful(t, fighter)})
    if not fight_on or not t.battle.raging or Combat(t.battle).stage not in stations.BEFORE_THE_ROLLS:
        return None
    ships = list(filter(is_at_sea, t.fighters))
    undecided = [ship for ship in ships if not has_declared(ship)]
    if undecided == ships and _is_stalemate(t, ships):
        return None
    return next((said for ship in undecided for said in _orders(t, ship) if not is_refused(t, said)), None)


def find_nothing(t: Caribbean) -> Said | None:
    if Combat(t.battle).stage is not Stage.OVER:
        return None
    return next((Said(_FIND, {"count": 0, "fighter": each}) for each in t.fighters if is_unsearched(each)), None)


def _least_hurtful(t: Caribbean, fighter: Fighter) -> Track:
    legal = [track for track, is_legal in zip(Track, legal_tracks(t, fighter), strict=True) if is_legal]
    if Track.CARGO in legal:
        return Track.CARGO
    others = (track for track in _SPARED_LAST if track in legal)
    return max(others, key=lambda track: left(t, fighter, track), default=Track.HULL)


def _orders(t: Caribbean, ship: Fighter) -> Iterator[Said]:
    """The best first. Some may be refused."""
    foes = [other for other in t.fighters if can_be_reached(other) and at_odds(t, ship, other)]
    crew, armed = left(t, ship, Track.CREW), left(t, ship, Track.CANNONS) > 0
    for foe in foes:
        if crew > (left(t, foe, Track.CREW) if armed else 0):
            yield _order(ship, Order.BOARD, foe)
        if not armed:
            yield _order(ship, Order.FLEE)
        yield _order(ship, Order.SHOOT, foe)
    yield Said(_STAND_BY, {"fighter": ship})


def _order(ship: Fighter, order: Order, foe: Fighter | None = None) -> Said:
    return Said(_ORDERS[order], {"fighter": ship, "order": order, "foe": foe})


def _is_stalemate(t: Caribbean, ships: list[Fighter]) -> bool:
    helpless = all(left(t, ship, Track.CANNONS) == left(t, ship, Track.MASTS) == 0 for ship in ships)
    return helpless and not any(in_melee(each) and can_be_reached(each) for each in t.fighters)


GAME.tactics = Tactics(
    choose,
    find_nothing,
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
)
