"""What a unit does when its morale fails."""

from engine.pyrates.game import MORALE
from engine.pyrates.pieces import Sea, Unit
from engine.pyrates.words import Base, Mark, Plight

FLEE = MORALE.clause("flee")
BOARDERS_RETURN = MORALE.clause("boarders-return")
TRAPPED = MORALE.clause("trapped")
BREAK_OFF = MORALE.clause("break-off")
CORNERED_RATS = MORALE.clause("cornered-rats")
KEEP_LOOT = MORALE.clause("keep-loot")
DROP_LOOT = MORALE.clause("drop-loot")
STRIKE_COLOURS = MORALE.clause("strike-colours")
ABANDON_SHIP = MORALE.clause("abandon-ship")
COWER = MORALE.clause("cower")


def take_flight(t: Sea, unit: Unit) -> None:
    unit.tests = 0
    if unit.plight in (Plight.SURRENDERED, Plight.SWIMMING, Plight.IN_BOATS):
        return
    unit.plight = _party_plight(t, unit) if unit.afield else _crew_plight(t, unit)
    if unit.afield and (unit.marks[Mark.BURDENED] or unit.marks[Mark.LOOT]) and t.under(KEEP_LOOT):
        unit.marks[Mark.BURDENED] = False


def flee_again(t: Sea, unit: Unit) -> None:
    take_flight(t, unit)
    if unit.afield and unit.marks[Mark.LOOT] and t.under(DROP_LOOT):
        unit.marks[Mark.LOOT] = False


def at_bay(unit: Unit) -> Plight:
    return Plight.CORNERED if unit.denied_quarter else Plight.SURRENDERED


def _party_plight(t: Sea, unit: Unit) -> Plight:
    marks = unit.marks
    if unit.hemmed_in and marks[Mark.ENGAGED] and t.under(CORNERED_RATS):
        return at_bay(unit)
    if unit.hemmed_in and t.under(TRAPPED):
        return Plight.SWIMMING if marks[Mark.IN_SIGHT] else Plight.SURRENDERED
    if marks[Mark.ENGAGED] and t.under(BREAK_OFF):
        t.remind(f"The engaged figures of {unit} try to get clear, and run if they do.")
        return Plight.BREAKING_OFF
    if marks[Mark.BOARDING] and t.under(BOARDERS_RETURN):
        t.remind(f"Put {unit} back on its own ship or boats.")
        return Plight.RETURNING
    if not t.under(FLEE):
        return Plight.COWERING
    t.remind(f"Give {unit} an extra bold move now, away from the danger and homeward if it can.")
    if unit.untold(Mark.HEMMED):
        t.remind(f'If it is hemmed in, say that {unit} "surrenders" or "is in the water".')
    t.remind(f'If it comes within hail of a friendly party, say "{unit} flees past" that party.')
    return Plight.FLEEING


def _crew_plight(t: Sea, unit: Unit) -> Plight:
    marks, captain = unit.marks, unit.owner
    if (unit.beset or unit.shot_at) and not unit.denied_quarter and t.under(STRIKE_COLOURS):
        return Plight.SURRENDERED
    if unit.base is Base.SHIP and (captain.has_a_boat or marks[Mark.IN_SIGHT]) and t.under(ABANDON_SHIP):
        return Plight.IN_BOATS if captain.has_a_boat else Plight.SWIMMING
    if marks[Mark.ENGAGED] and unit.denied_quarter:
        return Plight.CORNERED
    return Plight.COWERING if t.under(COWER) else Plight.FLEEING
