"""A ship in harbor: unloading, and repairs."""

from engine.core.pieces import Facet, Flag, Named, Number, Row, Which
from engine.core.sentences import form
from engine.piratewars import launches, sailing
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.launches import Load
from engine.piratewars.pieces import BASES, Captain, Floor, Place
from engine.piratewars.sailing import require_ship
from engine.piratewars.set_up import require_base
from engine.piratewars.turns import TURN_BEGINS, employ, ready

UNLOAD = RULES.clause("fortresses.unload")
DOCK_AND_CRANE = RULES.clause("repair.dock-and-crane")
GANGS = (
    RULES.clause("repair.ten-figures", 2, least=1, figures=10),
    RULES.clause("repair.eight-figures", 3, least=1, figures=8),
    RULES.clause("repair.six-figures", 4, least=1, figures=6),
    RULES.clause("repair.four-figures", 5, least=1, figures=4),
)
SMALLEST_GANG = GANGS[-1]

ODD_GANGS = RULES.dispute(
    "repair.odd-gangs",
    GANGS,
    "How fast is a repair by a gang of a size that is not listed?",
    {
        "step-down": "As by the largest listed gang that it fills. Under 4 cannot, and over 10 are no faster.",
        "parallel-gangs": "The same, but spare figures make further gangs.",
        "extend-table": "As the first, but 2 or 3 figures take 6 turns.",
    },
    "The list stops at a gang of 4, and repair is meant to be slow and costly.",
)

# The work in one HF, which any number of turns up to ten divides.
WHOLE_FACTOR = 2520


class SpareGang(Named):
    SECOND = "second"
    THIRD = "third"
    FOURTH = "fourth"
    FIFTH = "fifth"


class Harbor(Facet, of=Captain):
    in_harbor_at = Which[Place](lambda table: BASES)
    has_dock = Row(BASES, Flag())
    has_crane = Row(BASES, Flag())
    repair_work = Number()
    # Each further gang is at work on an HF of its own.
    spare_work = Row(tuple(SpareGang), Number())
    has_repaired = Flag()


@GAME.move("{captain} puts in at {base}", under=COMMON_SENSE)
def put_in(t: Floor, captain: Captain, place: Place) -> None:
    """The ship lies in harbor until it next sails."""
    require_ship(t, captain)
    require_base(t, captain, place)
    Harbor(captain).in_harbor_at = place


@sailing.SETTING_SAIL.listen
def leave_harbor(t: Floor, captain: Captain) -> None:
    Harbor(captain).in_harbor_at = None


@launches.CARRYING.listen
def land_the_load(t: Floor, captain: Captain, load: Load, place: Place, goal: Place) -> None:
    base, other = (place, goal) if place in BASES else (goal, place)
    if base in BASES and other in (Place.DECK, Place.BELOW):
        if Harbor(captain).in_harbor_at is not base:
            t.refuse(COMMON_SENSE, f'Say "{captain} puts in at {base}", or use a launch.')
        t.require(UNLOAD)
        t.cite(UNLOAD)


@GAME.effect(
    form("{captain} builds a dock at {base}", crane=False), form("{captain} builds a crane at {base}", crane=True)
)
def build(t: Floor, captain: Captain, place: Place, crane: bool) -> None:
    """What the model has, as it stands on the floor."""
    require_base(t, captain, place)
    if crane:
        Harbor(captain).has_crane[place] = True
    else:
        Harbor(captain).has_dock[place] = True


def gang_of(t: Floor, figures: int) -> tuple[int, int]:
    """The largest gang that they fill, and its work in a turn."""
    for gang in GANGS:
        if figures >= t.figure(gang, "figures") and t.under(gang):
            return t.number(gang, "figures"), WHOLE_FACTOR // t.number(gang)
    return (figures, WHOLE_FACTOR // 6) if figures >= 2 and t.reading(ODD_GANGS) == "extend-table" else (0, 0)


@GAME.move("{captain} repairs the hull with {count} figures", under=COMMON_SENSE)
def repair(t: Floor, captain: Captain, count: int) -> None:
    """One turn's work in harbor, by the base's figures first and then the deck's."""
    require_ship(t, captain)
    harbor = Harbor(captain)
    base = harbor.in_harbor_at
    if base is None or captain.hull >= captain.full_hull or harbor.has_repaired:
        t.refuse(COMMON_SENSE, f"{captain} needs a damaged ship in harbor, on which nobody has worked this turn.")
        return
    if not (harbor.has_dock[base] and harbor.has_crane[base]):
        t.refuse(DOCK_AND_CRANE, f"{base} lacks one of them.")
    size, work = gang_of(t, count)
    if work == 0:
        t.withhold(SMALLEST_GANG, "That gang is too small.")
    ashore = min(count, max(0, ready(captain, base)))
    employ(t, captain, base, ashore)
    employ(t, captain, Place.DECK, count - ashore)
    harbor.has_repaired = True
    harbor.repair_work = mend(captain, harbor.repair_work + work)
    spare = count - size
    for gang in SpareGang:
        if spare >= t.figure(SMALLEST_GANG, "figures") and t.reading(ODD_GANGS) == "parallel-gangs":
            size, work = gang_of(t, spare)
            spare -= size
            harbor.spare_work[gang] = mend(captain, harbor.spare_work[gang] + work)
    if captain.hull >= captain.full_hull:
        harbor.repair_work = 0
        for gang in SpareGang:
            harbor.spare_work[gang] = 0
    else:
        t.remind(f"The next HF is {100 * harbor.repair_work // WHOLE_FACTOR}% done.")


def mend(captain: Captain, work: int) -> int:
    """Gives the work that is left over towards the next HF."""
    captain.hull = min(captain.full_hull, captain.hull + work // WHOLE_FACTOR)
    return work % WHOLE_FACTOR


@TURN_BEGINS.listen
def down_tools(t: Floor) -> None:
    for captain in t.players:
        Harbor(captain).has_repaired = False


GAME.plain_fact(
    "{captain} is in harbor at {base}",
    form("{captain} is not in harbor", place=None),
    about=Harbor.in_harbor_at,
    help="At one of the player's own bases.",
)


GAME.plain_fact(
    form("{captain} has a dock at {base}", there=True),
    form("{captain} has no dock at {base}", there=False),
    about=Harbor.has_dock,
    help="One of the two things that a repair needs.",
)


GAME.plain_fact(
    form("{captain} has a crane at {base}", there=True),
    form("{captain} has no crane at {base}", there=False),
    about=Harbor.has_crane,
    help="A boom and tackle.",
)
