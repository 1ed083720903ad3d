"""A ship in harbor: unloading, and repairs."""

from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Facet, Flag, Named, Number, Row, Which
from engine.core.sentences import form
from engine.piratewars import gaps, sailing
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.holdings.loads import CARRYING, Load
from engine.piratewars.pieces import (
    ABOARD,
    BASES,
    Captain,
    Floor,
    Size,
    Spot,
    holder_of,
    player_of,
    store_of,
)
from engine.piratewars.sailing import command, in_any_ship, lose_hull, require_ship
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
    in_harbor_at = Which[Spot](lambda table: BASES)
    has_dock = Row[Spot, bool](BASES, Flag())
    has_crane = Row[Spot, bool](BASES, Flag())
    repair_work = Number()
    # Each further gang is at work on an HF of its own.
    spare_work = Row(tuple(SpareGang), Number())
    has_repaired = Flag()


@GAME.move(*in_any_ship("{captain} puts in at {base}"), under=COMMON_SENSE)
def put_in(t: Floor, captain: Captain, place: Spot, owner: Captain | None = None) -> None:
    """The ship lies in harbor until it next sails."""
    ship = command(t, captain, owner)
    require_base(t, captain, place)
    Harbor(ship).in_harbor_at = place


@sailing.SETTING_SAIL.listen
def leave_harbor(t: Floor, captain: Captain) -> None:
    Harbor(captain).in_harbor_at = None


@CARRYING.listen
def land_the_load(t: Floor, captain: Captain, load: Load, place: Spot, goal: Spot) -> None:
    base, other = (place, goal) if place in BASES else (goal, place)
    ship, part = store_of(t, captain, other)
    if base in BASES and part in ABOARD and holder_of(ship) is player_of(captain):
        if Harbor(ship).in_harbor_at is not base:
            reason = f"The ship of {ship} has not put in at {base}, so it takes a launch."
            t.refuse(COMMON_SENSE, reason, remedy=lambda up: _had_put_in(up, captain, ship, base))
        t.require(UNLOAD)
        t.cite(UNLOAD)


def _had_put_in(up: CatchUp[Floor], captain: Captain, ship: Captain, base: Spot | None = None) -> None:
    """With no base named, it is the first that can repair, or else the first."""
    player = player_of(captain)
    bases = [each for each in BASES if player.bases[each] is not Size.NONE and player.base_held_by[each] is None]
    yards = [each for each in bases if Harbor(player).has_dock[each] and Harbor(player).has_crane[each]]
    if choices := [base] if base else yards or bases:
        up.suppose(ship.cell(Harbor.in_harbor_at), choices[0].word, f"the ship of {ship} had put in at {choices[0]}")
    else:
        gaps.BASE(player)(up)


@GAME.effect(
    form("{captain} builds a dock at {base}", crane=False), form("{captain} builds a crane at {base}", crane=True)
)
def build(t: Floor, captain: Captain, place: Spot, crane: bool) -> None:
    """What the model has, as it stands on the floor."""
    require_base(t, captain, place)
    if crane:
        Harbor(player_of(captain)).has_crane[place] = True
    else:
        Harbor(player_of(captain)).has_dock[place] = True


def gang_of(t: Floor, figures: int) -> tuple[int, int]:
    """The largest gang that they fill, and its work in a turn."""
    for gang in GANGS:
        if figures >= t.figure(gang, "figures") and t.under(gang):
            return t.number(gang, "figures"), WHOLE_FACTOR // t.number(gang)
    return (figures, WHOLE_FACTOR // 6) if figures >= 2 and t.reading(ODD_GANGS) == "extend-table" else (0, 0)


def require_a_yard(t: Floor, captain: Captain, ship: Captain) -> Spot:
    """Gives the base where the damaged ship lies."""
    base, yard = Harbor(ship).in_harbor_at, Harbor(player_of(captain))
    if ship.hull >= ship.full_hull:
        t.refuse(COMMON_SENSE, "The hull is whole.", remedy=lambda up: up.play(lose_hull, captain=ship, count=1))
    if base is None:
        t.refuse(COMMON_SENSE, "The ship is in no harbor.", remedy=lambda up: _had_put_in(up, captain, ship))
    assert base is not None
    if not (yard.has_dock[base] and yard.has_crane[base]):
        t.refuse(DOCK_AND_CRANE, f"{base} lacks one of them.", remedy=gaps.YARD(player_of(captain), base))
    return base


@GAME.effect("{captain} regains {count} HF")
def regain_hull(t: Floor, captain: Captain, count: int) -> None:
    """The result of a repair whose turns were counted on the floor."""
    require_ship(t, captain)
    require_a_yard(t, holder_of(captain), captain)
    captain.hull = min(captain.full_hull, captain.hull + count)
    Harbor(captain).repair_work = 0


@GAME.move(*in_any_ship("{captain} repairs the hull with {count} figures"), under=COMMON_SENSE)
def repair(t: Floor, captain: Captain, count: int, owner: Captain | None = None) -> None:
    """One turn's work in harbor, by the base's figures first and then the deck's."""
    ship = command(t, captain, owner)
    harbor, base = Harbor(ship), require_a_yard(t, captain, ship)
    if harbor.has_repaired:
        t.refuse(COMMON_SENSE, "The hull has been worked on this turn.", remedy=gaps.NEW_TURN())
    size, work = gang_of(t, count)
    if work == 0:
        t.withhold(SMALLEST_GANG, "That gang is too small.")
    ashore = min(count, max(0, ready(player_of(captain), base)))
    employ(t, captain, base, ashore)
    employ(t, captain, ship, count - ashore)
    harbor.has_repaired = True
    harbor.repair_work = mend(ship, harbor.repair_work + work)
    spare = count - size
    for gang in SpareGang:
        if spare >= t.figure(SMALLEST_GANG, "figures") and t.reading(ODD_GANGS) == "parallel-gangs":
            size, work = gang_of(t, spare)
            spare -= size
            harbor.spare_work[gang] = mend(ship, harbor.spare_work[gang] + work)
    if ship.hull >= ship.full_hull:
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
    help="At a base of the player who holds the ship.",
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
