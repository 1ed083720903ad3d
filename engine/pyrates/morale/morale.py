"""The morale test, the leader's fall, and rallying."""

from engine.core.clauses import Clause
from engine.pyrates import gaps
from engine.pyrates.game import A_NUMBER, ACTIONS, GAME, LEADERS, MORALE, MUTINY, REPUTATIONS, worth
from engine.pyrates.measures import DICE_RANGES
from engine.pyrates.morale.flight import take_flight
from engine.pyrates.morale.leaders import vacate
from engine.pyrates.morale.losses import kill, wound
from engine.pyrates.morale.mutiny import meet_fate
from engine.pyrates.pieces import Sea, Unit
from engine.pyrates.turn.initiative import acts
from engine.pyrates.words import Deed, Folk, Leader, Mark, Plight, Reputation, Resolve, Trait

SOLITARY = MORALE.clause("solitary", 6)
WITHOUT_LEADER = MORALE.clause("without-leader", 5, fixed=A_NUMBER)
WITH_LEADER = MORALE.clause("with-leader", 4, fixed=A_NUMBER)
WITH_CAPTAIN = MORALE.clause("with-captain", 3)
MUSIC = MORALE.clause("music-and-colours", 1)
NOT_CUMULATIVE = MORALE.clause("not-cumulative")
MORALE.example("ten-banjos", NOT_CUMULATIVE)
PAID = MORALE.clause("paid", 1)
DOGS = MORALE.clause("mutinous-dogs", 1)
COOK = MORALE.clause("cook", 1)
UNPROVISIONED = MORALE.clause("unprovisioned", 1)
OTHER_FACTORS = MORALE.clause("other-factors")
NATURAL_ONE = MORALE.clause("natural-one")
NATURAL_SIX = MORALE.clause("natural-six")
LEADER_DEPOSED = MORALE.clause("leader-deposed")
RALLY = MORALE.clause("rally")
RALLY_ACTION = ACTIONS.clause("rally")
DOG_PENALTY = MUTINY.clause("morale-penalty")
DEPUTATION = MUTINY.clause("deputation")
COWED = REPUTATIONS.clause("savage-cowed", 1)
DEFIED = REPUTATIONS.clause("savage-defied", 1)
DEPOSED = LEADERS.clause("deposed")
BELOVED_SAVE = LEADERS.clause("beloved-save", 4)
TWO_WOUNDS = LEADERS.clause("two-wounds", 4)

WHICH_ROW = MORALE.dispute(
    "which-row",
    (SOLITARY, WITH_CAPTAIN, WITH_LEADER),
    "What does a Captain or an officer need when he is the only figure left?",
    {"solitary-first": "A 6, like any lone figure.", "rank-first": "What a unit that he leads would need."},
    "The row for a lone figure makes no exception for rank, and the others describe groups.",
)
WOUND_SAVE = LEADERS.dispute(
    "two-wound-save",
    (TWO_WOUNDS, DICE_RANGES),
    "Is a deposed leader's save two separate dice, or one total?",
    {
        "die-per-wound": "Each die that shows 4 to 6 stops one wound.",
        "total-four-to-six": "A total of 4 to 6 stops both wounds, and any other total neither.",
    },
    "Two wounds are paired with two dice, though the glossary's notation would make it a total.",
)


def _row(t: Sea, unit: Unit) -> Clause:
    alone = not unit.uncounted and unit.figures == 1
    if alone and (unit.leaderless or t.reading(WHICH_ROW) == "solitary-first") and t.under(SOLITARY):
        return SOLITARY
    if (unit.holds_the_captain or unit.leader is Leader.ACTING) and t.under(WITH_CAPTAIN):
        return WITH_CAPTAIN
    return WITHOUT_LEADER if unit.leaderless else WITH_LEADER


def _modifier(t: Sea, unit: Unit) -> int:
    captain = unit.owner
    cheer = unit.musicians + unit.marks[Mark.MASCOT] + unit.marks[Mark.COLOURS]
    if cheer > 1 and t.under(NOT_CUMULATIVE):
        cheer = 1
    total = cheer * t.number(MUSIC) if cheer > 0 and t.under(MUSIC) else 0
    total += worth(t, PAID) if unit.marks[Mark.PAID] else 0
    total += worth(t, COOK) if captain.traits[Trait.COOK] else 0
    total += worth(t, DEFIED) if unit.resolve is Resolve.DESPERATE else 0
    total -= worth(t, COWED) if unit.resolve is Resolve.WEAK else 0
    total -= worth(t, DOGS) if captain.dogs > 0 and t.under(DOG_PENALTY) else 0
    total -= worth(t, UNPROVISIONED) if captain.traits[Trait.UNPROVISIONED] else 0
    return total + (unit.modifier if unit.modifier != 0 and t.under(OTHER_FACTORS) else 0)


def needs(t: Sea, unit: Unit) -> int:
    """What the die has to show, but for a natural 1 or 6."""
    return t.number(_row(t, unit)) - _modifier(t, unit)


def holds_firm(t: Sea, unit: Unit) -> bool:
    """Rolls one test, and breaks the unit if it fails."""
    need = needs(t, unit)
    t.explain(f"it holds on {max(2, min(6, need))} or more")
    t.clock.thrown = die = t.total(unit.owner, 1, f"the morale of {unit}")
    holds = die >= need
    if die == 1 and holds and t.under(NATURAL_ONE):
        holds = False
    if die == 6 and not holds and t.under(NATURAL_SIX):
        holds = True
    if not holds:
        unit.deeds[Deed.BROKE] = True
        take_flight(t, unit)
        _depose(t, unit)
    return holds


def _depose(t: Sea, unit: Unit) -> None:
    captain, is_captain = unit.owner, unit.leader is Leader.CAPTAIN
    if unit.leaderless or captain.folk is not Folk.PYRATES or not (t.under(LEADER_DEPOSED) and t.under(DEPOSED)):
        return
    has_a_save = is_captain and captain.reputations[Reputation.BELOVED] and t.under(BELOVED_SAVE)
    if has_a_save and t.total(captain, 1, "a Beloved Captain's save") >= t.number(BELOVED_SAVE):
        return
    vacate(t, unit)
    if is_captain and t.is_off(DEPUTATION):
        meet_fate(t, unit)
        return
    if is_captain:
        t.cite(DEPUTATION)
    unit.marks[Mark.DEPOSED], unit.marks[Mark.UNSAVED] = True, t.under(TWO_WOUNDS)


def is_shaken(t: Sea, unit: Unit) -> bool:
    return unit.tests > 0 and not unit.gone


@GAME.step("{unit} tests its morale", under=WITH_LEADER, when=is_shaken)
def take_test(t: Sea, unit: Unit) -> None:
    """A bare roll takes it."""
    unit.tests -= 1
    holds_firm(t, unit)


def owes_a_save(t: Sea, unit: Unit) -> bool:
    return unit.marks[Mark.UNSAVED] and not unit.gone


@GAME.step("the deposed leader of {unit} tries to save", under=TWO_WOUNDS, when=owes_a_save)
def save(t: Sea, unit: Unit) -> None:
    """Against two wounds. The text does not say what both do together, so the referee is asked once."""
    least, purpose = t.number(TWO_WOUNDS), f"the wounds of the deposed leader of {unit}"
    shown = t.faces(unit.owner, 2, purpose)
    if t.reading(WOUND_SAVE) == "die-per-wound":
        wounds = sum(shown[face - 1] for face in range(1, 7) if face < least)
    else:
        wounds = 0 if least <= sum(face * shown[face - 1] for face in range(1, 7)) <= 6 else 2
    unit.marks[Mark.UNSAVED] = False
    if wounds == 2 and t.clock.two_wounds_kill:
        kill(t, unit)
        unit.marks[Mark.DEPOSED] = False
    elif wounds > 0:
        wound(t, unit, 1)


@GAME.move("{unit} tries to rally", under=RALLY)
def rally(t: Sea, unit: Unit) -> None:
    """The morale test again, in a later turn."""
    if not unit.broken or unit.plight is Plight.SURRENDERED:
        t.withhold(RALLY, f"{unit} is {unit.plight}.", remedy=gaps.NOT_BROKEN(unit))
    if t.in_turns and unit.deeds[Deed.BROKE]:
        t.withhold(RALLY, f"{unit} has failed a test this turn.", remedy=gaps.A_LATER_TURN())
    if unit.marks[Mark.ENGAGED] or unit.plight is Plight.SWIMMING:
        t.withhold(RALLY, f"{unit} is otherwise occupied.", remedy=gaps.STILL_ENGAGED(unit))
    if unit.deeds[Deed.MOVED]:
        t.withhold(RALLY, f"{unit} has spent this turn on the move.", remedy=gaps.A_LATER_TURN())
    if acts(t, unit, RALLY_ACTION) and holds_firm(t, unit):
        unit.plight = Plight.STEADY
