"""Working the cannon of a ship or a base. What a shot hits is in the base game, and is entered by its effects."""

from engine.core.pieces import Facet, Number, Row
from engine.piratewars import gaps
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import (
    BASES,
    PLACES,
    Captain,
    Floor,
    Place,
    Spot,
    host_of,
    store_of,
)
from engine.piratewars.rolls import remind_of_distraction
from engine.piratewars.sailing import command, in_any_ship
from engine.piratewars.set_up import require_base
from engine.piratewars.turns import NO_MOVING_RELOAD, TURN_BEGINS, employ

SHIFT = RULES.clause("tasks.shift-cannon", 2)
ALONE = RULES.clause("tasks.reload-alone", 2, least=1)
IN_PAIRS = RULES.clause("tasks.reload-in-pairs", 2, least=1)
FIRE = RULES.clause("tasks.fire-cannon", 1)

INTERRUPTED = RULES.dispute(
    "tasks.interrupted-reload",
    (ALONE, IN_PAIRS, NO_MOVING_RELOAD),
    "Does a half-finished reload count if its loader is killed or called away?",
    {"work-is-kept": "Yes: anyone can finish it later.", "start-over": "No: one figure has to work two turns running."},
    "Both prices come to two figure-turns, and nothing says that work is lost.",
)

# Where a cannon can be worked, other than on a deck.
ON_LAND = (Place.SHORE, *BASES)


class ShipCannon(Facet, of=Captain):
    """A ship's cannon start loaded."""

    empty = Number()
    # The turns of lone work that lie in the empty ones, and how much of it was done in this turn.
    work = Number()
    fresh_work = Number()
    # Their reloading has taken this turn, so they cannot fire in it.
    just_loaded = Number()


class ShoreCannon(Facet, of=Captain):
    """The same, for the cannon on land. One that was fired stays empty wherever it is carried."""

    empty_ashore = Row[Spot, int](PLACES[1:], Number())
    work_ashore = Row[Spot, int](ON_LAND, Number())
    fresh_work_ashore = Row[Spot, int](ON_LAND, Number())
    just_loaded_ashore = Row[Spot, int](ON_LAND, Number())


def loading(captain: Captain, place: Spot) -> tuple[int, int, int, int]:
    """The four figures of a `ShipCannon`, for the deck, the shore or a base."""
    if place in ON_LAND:
        guns = ShoreCannon(captain)
        return (
            guns.empty_ashore[place],
            guns.work_ashore[place],
            guns.fresh_work_ashore[place],
            guns.just_loaded_ashore[place],
        )
    battery = ShipCannon(captain)
    return battery.empty, battery.work, battery.fresh_work, battery.just_loaded


def set_loading(captain: Captain, place: Spot, empty: int, work: int, fresh_work: int, just_loaded: int) -> None:
    if place in ON_LAND:
        guns = ShoreCannon(captain)
        guns.empty_ashore[place], guns.work_ashore[place] = empty, work
        guns.fresh_work_ashore[place], guns.just_loaded_ashore[place] = fresh_work, just_loaded
    else:
        battery = ShipCannon(captain)
        battery.empty, battery.work, battery.fresh_work, battery.just_loaded = empty, work, fresh_work, just_loaded


def empties(captain: Captain, place: Spot) -> int:
    return ShipCannon(captain).empty if place is Place.DECK else ShoreCannon(captain).empty_ashore[place]


def add_empties(captain: Captain, place: Spot, count: int) -> None:
    if place is Place.DECK:
        ShipCannon(captain).empty += count
    else:
        ShoreCannon(captain).empty_ashore[place] += count


def battery_at(t: Floor, captain: Captain, spot: Spot, count: int = 1) -> tuple[Captain, Spot, Spot]:
    """The seat and the place that count these cannon, and where their crews stand."""
    if spot in ON_LAND:
        require_base(t, captain, spot)
        keeper, place = store_of(t, captain, spot)
    else:
        if spot is not Place.DECK and spot in PLACES:
            t.refuse(COMMON_SENSE, "A cannon is worked on a deck or on land.")
        keeper, place = command(t, captain, host_of(t, spot)), Place.DECK
    if keeper.cannon[place] < count:
        reason = f"{keeper} has {keeper.cannon[place]} cannon at {place}."
        t.refuse(COMMON_SENSE, reason, remedy=gaps.CANNON(keeper, place, count - keeper.cannon[place]))
    return keeper, place, keeper if place is Place.DECK else spot


@GAME.move(*in_any_ship("{captain} shifts a cannon to the other side"), under=SHIFT)
def shift_cannon(t: Floor, captain: Captain, owner: Captain | None = None) -> None:
    """Across the deck."""
    _, _, post = battery_at(t, captain, owner or Place.DECK)
    employ(t, captain, post, t.number(SHIFT))


@GAME.move("{captain} fires a cannon", "{captain} fires a cannon from {battery}", under=FIRE)
def fire_cannon(t: Floor, captain: Captain, place: Spot = Place.DECK) -> None:
    """Say next what it does, as in "Marie loses 1 HF"."""
    remind_of_distraction(t, captain, discharge(t, captain, place))


def discharge(t: Floor, captain: Captain, spot: Spot) -> Spot:
    """Gives where its crew stand."""
    keeper, place, post = battery_at(t, captain, spot)
    empty, work, fresh_work, just_loaded = loading(keeper, place)
    if empty >= keeper.cannon[place]:
        t.refuse(COMMON_SENSE, f"{keeper} has no loaded cannon left at {place}.", remedy=gaps.RELOADING(keeper, place))
    if empty + just_loaded >= keeper.cannon[place]:
        t.refuse(FIRE, "Reloading has taken this turn, so the cannon can fire in the next.", remedy=gaps.NEW_TURN())
    employ(t, captain, post, t.number(FIRE))
    set_loading(keeper, place, empty + 1, work, fresh_work, just_loaded)
    return post


def set_to_reload(t: Floor, captain: Captain, spot: Spot, hands: int) -> tuple[Captain, Spot]:
    keeper, place, post = battery_at(t, captain, spot)
    if empties(keeper, place) <= 0:
        t.refuse(COMMON_SENSE, f"Every cannon of {keeper} at {place} is loaded.", remedy=gaps.FIRING(keeper, place))
    employ(t, captain, post, hands, reloading=True)
    return keeper, place


@GAME.move("{captain} reloads a cannon in pairs", "{captain} reloads a cannon in pairs at {battery}", under=IN_PAIRS)
def reload_in_pairs(t: Floor, captain: Captain, place: Spot = Place.DECK) -> None:
    """It takes this turn."""
    keeper, place = set_to_reload(t, captain, place, t.number(IN_PAIRS))
    empty, work, fresh_work, just_loaded = loading(keeper, place)
    # Work that one figure had begun on this cannon is of no use to another.
    work = min(work, (empty - 1) * (t.figure(ALONE) - 1))
    set_loading(keeper, place, empty - 1, work, min(fresh_work, work), just_loaded + 1)


@GAME.move("{captain} reloads a cannon alone", "{captain} reloads a cannon alone at {battery}", under=ALONE)
def reload_alone(t: Floor, captain: Captain, place: Spot = Place.DECK) -> None:
    """One figure's work for one turn, on a cannon that was begun earlier if there is one."""
    keeper, place = set_to_reload(t, captain, place, 1)
    empty, work, fresh_work, just_loaded = loading(keeper, place)
    earlier = t.number(ALONE) - 1
    # Each of two figures in one turn begins a cannon of his own, while there is one.
    if work - fresh_work >= earlier or work + 1 > empty * earlier:
        work = max(0, work - earlier)
        set_loading(keeper, place, empty - 1, work, min(fresh_work, work), just_loaded + 1)
    else:
        set_loading(keeper, place, empty, work + 1, fresh_work + 1, just_loaded)


@TURN_BEGINS.listen
def leave_off_work(t: Floor) -> None:
    for captain in t.players:
        for place in (Place.DECK, *ON_LAND):
            empty, work, fresh_work, _ = loading(captain, place)
            if work > fresh_work and t.reading(INTERRUPTED) == "start-over":
                work = fresh_work
            set_loading(captain, place, empty, work, 0, 0)


GAME.plain_fact("{captain} has {amount} cannon to reload", about=ShipCannon.empty, help="Of those on deck.")
GAME.plain_fact(
    "{captain} has {amount} cannon to reload at {post}",
    about=ShoreCannon.empty_ashore,
    help="Of those that are there.",
)
