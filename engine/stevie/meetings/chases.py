"""A pursuit, and whether the daylight lasts."""

from engine.core.parameters import Count
from engine.core.sentences import form
from engine.stevie.game import GAME, RULES, refuse_as_done, require_stage
from engine.stevie.meetings.battles import join_battle, join_battle_with, require_both_at_large
from engine.stevie.meetings.sails import Encounter, Sail, drop_the_sail, part, require_a_ship, require_sail
from engine.stevie.pieces import Captain, Ledger, Stage, lead

FLEE_OR_PURSUE = RULES.clause("chase.flee-or-pursue")
DAYLIGHT = RULES.clause("chase.daylight")
HOURS = RULES.clause("chase.hours-to-catch", 10)
RANGE = RULES.clause("chase.opening-range", 20)
BY_NIGHT = RULES.clause("chase.escape-by-night")
SAFE_PORT = RULES.clause("chase.safe-port")
RULES.example("chase.twelve-against-eight", of=HOURS)

DUSK = RULES.dispute(
    "chase.dusk-tie",
    (DAYLIGHT, HOURS),
    "Is the prey caught when the hours that it takes are just those of the daylight?",
    {"caught-at-dusk": "Yes.", "escapes-at-dusk": "No: it takes daylight to spare."},
    "The roll counts hours of clear daylight, so a chase of six hours fits in six.",
)
SLOWER = RULES.dispute(
    "chase.slower-pursuer",
    (HOURS,),
    "What if the pursuer is no faster than the prey?",
    {
        "signed-gap": "Equal speeds take 10 hours, and a slower pursuer never catches up.",
        "must-be-faster": "Only a faster pursuer catches up.",
        "unsigned-gap": "The plain difference is used, whichever is faster.",
    },
    "It follows the text wherever that makes sense, and no ship is caught sooner for being faster.",
)

GAME.add_parameters(Count("speed", least=0, most=99), Count("theirs", least=0, most=99))


def hours_to_catch(t: Ledger, pursuer: int, prey: int) -> int:
    """More than any daylight, if it never does."""
    gap = pursuer - prey
    if gap <= 0 and t.reading(SLOWER) == "must-be-faster":
        return t.number(HOURS) + 1 - gap
    return max(0, t.number(HOURS) - (-gap if gap < 0 and t.reading(SLOWER) == "unsigned-gap" else gap))


@GAME.move(
    form("{captain} gives chase at speed {speed} against {theirs}", fleeing=False),
    form("{captain} is chased at speed {speed} against {theirs}", fleeing=True),
    form("{captain} chases {rival} at speed {speed} against {theirs}", fleeing=False),
    under=FLEE_OR_PURSUE,
)
def chase(t: Ledger, captain: Captain, speed: int, theirs: int, fleeing: bool, rival: Captain | None = None) -> None:
    """The captain's speed comes first. Both are for the course that the fleeing ship picks."""
    if rival is None:
        require_a_ship(t, require_sail(t, captain, Sail.SIGHTED))
    else:
        require_both_at_large(t, captain, rival)
    encounter, hours = Encounter(captain), 0
    if t.under(HOURS):
        hours = hours_to_catch(t, theirs, speed) if fleeing else hours_to_catch(t, speed, theirs)
    encounter.hours_chased = hours
    daylight = t.total(captain, 1, "the hours of daylight", 10) if t.under(DAYLIGHT) else 10
    if hours < daylight or (hours == daylight and t.reading(DUSK) == "caught-at-dusk"):
        if rival is None:
            join_battle(t, captain)
        else:
            join_battle_with(t, captain, rival)
        encounter.opening_range = t.number(RANGE) if t.under(RANGE) else 0
        t.remind(f"The ships start {encounter.opening_range} inches apart.")
    elif rival is None:
        Encounter(lead(t, captain)).sail = Sail.LOST
    else:
        t.remind(f"{rival} gets away in the dark. Roleplay whether {captain} finds the ship again at dawn.")


@GAME.move("{captain} parts from the sail", under=FLEE_OR_PURSUE)
def part_company(t: Ledger, captain: Captain) -> None:
    """One ship runs, and the other does not follow. Any allies stay with her."""
    require_stage(t, captain, Stage.AT_SEA)
    if Encounter(lead(t, captain)).sail is Sail.NONE:
        refuse_as_done(t, f"{captain} has {Sail.NONE}.")
    part(t, captain)


@GAME.move("dawn finds the two ships of {captain} in sight", under=BY_NIGHT)
def outguess(t: Ledger, captain: Captain) -> None:
    """The referee's verdict, if the pursuer has outguessed the prey."""
    Encounter(require_sail(t, captain, Sail.LOST)).sail = Sail.SIGHTED


@GAME.move("the prey of {captain} reaches a safe port", under=SAFE_PORT)
def reach_safety(t: Ledger, captain: Captain) -> None:
    """The referee's verdict, where land is near."""
    drop_the_sail(t, require_sail(t, captain, Sail.SIGHTED))


GAME.plain_fact(
    "the chase of {captain} needs {amount} hour(s)", about=Encounter.hours_chased, help="Of the latest pursuit."
)
GAME.plain_fact(
    "the battle of {captain} opens at {amount} inch(es)",
    about=Encounter.opening_range,
    aside=True,
    help="The distance between the ships, after a chase.",
)
