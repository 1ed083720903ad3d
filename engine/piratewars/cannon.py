"""Working the cannon of a ship or a base. What a shot hits is in the base game, and is entered by its effects."""

from engine.core.pieces import Facet, Number, Row
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import BASES, Captain, Floor, Place
from engine.piratewars.rolls import remind_of_distraction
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


class ShipCannon(Facet, of=Captain):
    """A ship's cannon start loaded."""

    empty = Number()
    # The turns of lone work that lie in the empty ones, and how much of it was done in this turn.
    work = Number()
    fresh_work = Number()
    # Their reloading has taken this turn, so they cannot fire in it.
    just_loaded = Number()


class ShoreCannon(Facet, of=Captain):
    """The same, for the cannon at each base."""

    empty_ashore = Row(BASES, Number())
    work_ashore = Row(BASES, Number())
    fresh_work_ashore = Row(BASES, Number())
    just_loaded_ashore = Row(BASES, Number())


def loading(captain: Captain, place: Place) -> tuple[int, int, int, int]:
    """The four figures of a `ShipCannon`, for the deck or a base."""
    if place in BASES:
        guns = ShoreCannon(captain)
        return (
            guns.empty_ashore[place],
            guns.work_ashore[place],
            guns.fresh_work_ashore[place],
            guns.just_loaded_ashore[place],
        )
    battery = ShipCannon(captain)
    return battery.empty, battery.work, battery.fresh_work, battery.just_loaded


def set_loading(captain: Captain, place: Place, empty: int, work: int, fresh_work: int, just_loaded: int) -> None:
    if place in BASES:
        guns = ShoreCannon(captain)
        guns.empty_ashore[place], guns.work_ashore[place] = empty, work
        guns.fresh_work_ashore[place], guns.just_loaded_ashore[place] = fresh_work, just_loaded
    else:
        battery = ShipCannon(captain)
        battery.empty, battery.work, battery.fresh_work, battery.just_loaded = empty, work, fresh_work, just_loaded


def require_cannon(t: Floor, captain: Captain, place: Place) -> None:
    if (place is Place.DECK and not captain.afloat) or captain.cannon[place] <= 0:
        t.refuse(COMMON_SENSE, f"{captain} has no cannon at {place}.")


@GAME.move("{captain} shifts a cannon to the other side", under=SHIFT)
def shift_cannon(t: Floor, captain: Captain) -> None:
    """Across the deck."""
    require_cannon(t, captain, Place.DECK)
    employ(t, captain, Place.DECK, t.number(SHIFT))


@GAME.move("{captain} fires a cannon", "{captain} fires a cannon from {base}", under=FIRE)
def fire_cannon(t: Floor, captain: Captain, place: Place = Place.DECK) -> None:
    """Say next what it does, as in "Marie loses 1 HF"."""
    discharge(t, captain, place)
    remind_of_distraction(t, captain, place)


def discharge(t: Floor, captain: Captain, place: Place) -> None:
    require_cannon(t, captain, place)
    empty, work, fresh_work, just_loaded = loading(captain, place)
    if empty >= captain.cannon[place]:
        t.refuse(COMMON_SENSE, f"{captain} has no loaded cannon at {place}.")
    if empty + just_loaded >= captain.cannon[place]:
        t.refuse(FIRE, "Reloading has taken this turn, so the cannon can fire in the next.")
    employ(t, captain, place, t.number(FIRE))
    set_loading(captain, place, empty + 1, work, fresh_work, just_loaded)


def require_empty(t: Floor, captain: Captain, place: Place) -> None:
    require_cannon(t, captain, place)
    if loading(captain, place)[0] <= 0:
        t.refuse(COMMON_SENSE, f"Every cannon of {captain} at {place} is loaded.")


@GAME.move("{captain} reloads a cannon in pairs", "{captain} reloads a cannon in pairs at {base}", under=IN_PAIRS)
def reload_in_pairs(t: Floor, captain: Captain, place: Place = Place.DECK) -> None:
    """It takes this turn."""
    require_empty(t, captain, place)
    employ(t, captain, place, t.number(IN_PAIRS), reloading=True)
    empty, work, fresh_work, just_loaded = loading(captain, place)
    # Work that one figure had begun on this cannon is of no use to another.
    work = min(work, (empty - 1) * (t.figure(ALONE) - 1))
    set_loading(captain, place, empty - 1, work, min(fresh_work, work), just_loaded + 1)


@GAME.move("{captain} reloads a cannon alone", "{captain} reloads a cannon alone at {base}", under=ALONE)
def reload_alone(t: Floor, captain: Captain, place: Place = Place.DECK) -> None:
    """One figure's work for one turn, on a cannon that was begun earlier if there is one."""
    require_empty(t, captain, place)
    employ(t, captain, place, 1, reloading=True)
    empty, work, fresh_work, just_loaded = loading(captain, place)
    earlier = t.number(ALONE) - 1
    # Each of two figures in one turn begins a cannon of his own, while there is one.
    if work - fresh_work >= earlier or work + 1 > empty * earlier:
        work = max(0, work - earlier)
        set_loading(captain, place, empty - 1, work, min(fresh_work, work), just_loaded + 1)
    else:
        set_loading(captain, place, empty, work + 1, fresh_work + 1, just_loaded)


@TURN_BEGINS.listen
def leave_off_work(t: Floor) -> None:
    for captain in t.players:
        for place in (Place.DECK, *BASES):
            empty, work, fresh_work, _ = loading(captain, place)
            if work > fresh_work and t.reading(INTERRUPTED) == "start-over":
                work = fresh_work
            set_loading(captain, place, empty, work, 0, 0)


GAME.plain_fact("{captain} has {amount} cannon to reload", about=ShipCannon.empty, help="Of those on deck.")
GAME.plain_fact(
    "{captain} has {amount} cannon to reload at {base}",
    about=ShoreCannon.empty_ashore,
    help="Of those that are there.",
)
