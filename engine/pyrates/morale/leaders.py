"""Losing a leader, and finding another."""

from engine.core.hooks import Event
from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.game import A_NUMBER, ACTIONS, GAME, LEADERS, MUTINY, worth
from engine.pyrates.parley import forget_parleys, lapse_treaties
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.initiative import acts, play_card, require_present
from engine.pyrates.words import Deed, Leader, Mark, Reputation

LEADERLESS = LEADERS.clause("leaderless")
APPOINT = LEADERS.clause("appoint-officer")
NEW_CAPTAIN = LEADERS.clause("new-captain")
BORN_LEADER = LEADERS.clause("born-leader")
ELECTION = LEADERS.clause("election")
ELECTED = LEADERS.clause("elected", 3, fixed=A_NUMBER)
DEADLOCK = LEADERS.clause("deadlock")
HEATED = LEADERS.clause("heated-debate", 1)
RALLY_FIRST = LEADERS.clause("rally-first")
HOLD_ELECTION = ACTIONS.clause("election")
FRESH_START = MUTINY.clause("new-captain", 2)

# Losses lead to morale, and morale back to leaders, so the wounding is joined in from there.
WOUNDS = Event[Sea, Unit, int]("the leader of {unit} takes {count} wounds")

AFTERWARDS = MUTINY.dispute(
    "dogs-afterwards",
    (FRESH_START, NEW_CAPTAIN),
    "Which changes of Captain bring the crew's dog points to 2?",
    {
        "any-new-captain": "Every one that puts a different figure in the post.",
        "mutiny-only": "Only a successful Black Spot. Any other successor inherits the points.",
        "add-two": "None: every successor inherits the points and takes 2 more.",
    },
    "The text speaks of any new Captain, and treats being deposed after a morale test as a kind of Black Spot.",
)


def vacate(t: Sea, unit: Unit) -> None:
    if unit.leader is Leader.CAPTAIN:
        unit.marks[Mark.LOST_CAPTAIN] = True
        lapse_treaties(t, unit.owner)
    unit.leader = Leader.NOBODY
    unit.marks[Mark.PROMOTED] = False
    unit.deeds[Deed.LOST_LEADER] = True


def unseat_captain(t: Sea, unit: Unit) -> None:
    """Whether he leads this unit or only goes with it."""
    if unit.leader is Leader.CAPTAIN:
        vacate(t, unit)
    else:
        unit.marks[Mark.ESCORTING], unit.marks[Mark.LOST_CAPTAIN] = False, True
        lapse_treaties(t, unit.owner)


def give_captain_the_lead(unit: Unit) -> None:
    unit.leader = Leader.CAPTAIN
    for mark in (Mark.ESCORTING, Mark.LOST_CAPTAIN, Mark.DEPOSED, Mark.PROMOTED):
        unit.marks[mark] = False


def install(t: Sea, unit: Unit, same_figure: bool = False) -> None:
    """Fills the post that is vacant."""
    captain = unit.owner
    elsewhere = any(each.marks[Mark.LOST_CAPTAIN] and not each.gone for each in captain.units)
    succeeds = not captain.has_a_captain and (unit.marks[Mark.LOST_CAPTAIN] or not (elsewhere or unit.is_party))
    if succeeds and t.under(NEW_CAPTAIN):
        unit.leader = Leader.CAPTAIN
        if not (same_figure and unit.marks[Mark.LOST_CAPTAIN]):
            begin_reign(t, captain, by_mutiny=False)
    else:
        unit.leader = Leader.OFFICER if unit.is_party else Leader.ACTING
    unit.marks[Mark.LOST_CAPTAIN], unit.marks[Mark.DEPOSED] = False, False


def begin_reign(t: Sea, captain: Captain, by_mutiny: bool) -> None:
    for reputation in Reputation:
        captain.reputations[reputation] = False
    for unit in captain.units:
        unit.marks[Mark.LOST_CAPTAIN] = False
    forget_parleys(t, captain)
    if t.reading(AFTERWARDS) == "add-two":
        captain.dogs += worth(t, FRESH_START)
    elif (by_mutiny or t.reading(AFTERWARDS) == "any-new-captain") and t.under(FRESH_START):
        captain.dogs = t.number(FRESH_START)


def _require_vacancy(t: Sea, unit: Unit) -> None:
    require_present(t, unit)
    if not unit.leaderless:
        t.withhold(APPOINT, f"{unit} is led by {unit.leader}.", remedy=gaps.NO_VACANCY(unit))


@GAME.effect("{unit} loses its leader", under=LEADERLESS)
def lose_leader(t: Sea, unit: Unit) -> None:
    """Killed, taken or laid low. Say the loss of the figure as well, with its cause."""
    if unit.leaderless:
        t.withhold(LEADERLESS, f"{unit} has no leader.")
    vacate(t, unit)


@GAME.effect("{party} loses the Captain", under=LEADERLESS)
def lose_captain(t: Sea, unit: Unit) -> None:
    """Also where another figure leads it. Say the loss of the figure as well, with its cause."""
    if not unit.holds_the_captain:
        t.withhold(LEADERLESS, f"The Captain is not with {unit}.")
    unseat_captain(t, unit)


@GAME.effect("{unit} loses a spare officer")
def lose_officer(t: Sea, unit: Unit) -> None:
    """One who does not lead it. Say the loss of the figure as well, with its cause."""
    if unit.short_of_officers:
        t.withhold(APPOINT, f"{unit} has no spare officer.")
    unit.spare_an_officer()


@GAME.move("the Captain takes over {party}", under=APPOINT)
def resume_command(t: Sea, unit: Unit) -> None:
    """He has come into it with a smaller group, and it has since lost its leader."""
    _require_vacancy(t, unit)
    if not unit.marks[Mark.ESCORTING]:
        t.withhold(APPOINT, f"The Captain is not with {unit}.")
    give_captain_the_lead(unit)


@GAME.move("an officer takes over {unit}", under=APPOINT)
def appoint(t: Sea, unit: Unit) -> None:
    """One who is with the unit. It costs no initiative."""
    _require_vacancy(t, unit)
    if unit.short_of_officers:
        t.withhold(APPOINT, f"{unit} has no other officer.", remedy=gaps.NO_OFFICER(unit))
    unit.spare_an_officer()
    install(t, unit)


@GAME.move("the Acting-Captain of {captain} succeeds", under=NEW_CAPTAIN)
def succeed(t: Sea, captain: Captain) -> None:
    """For when the Captain was lost with a party that chose nobody in his place."""
    if captain.has_a_captain or captain.crew.leader is not Leader.ACTING:
        t.withhold(NEW_CAPTAIN, "That takes an Acting-Captain, and no Captain.")
    captain.crew.leader = Leader.CAPTAIN
    begin_reign(t, captain, by_mutiny=False)


@GAME.move("the leader of {party} succeeds", under=NEW_CAPTAIN)
def succeed_in_the_field(t: Sea, unit: Unit) -> None:
    """For when the Captain is lost, and the officer who is to follow him leads a party."""
    if unit.owner.has_a_captain or unit.leader is not Leader.OFFICER:
        t.withhold(NEW_CAPTAIN, "That takes a party under an officer, and no Captain.")
    give_captain_the_lead(unit)
    begin_reign(t, unit.owner, by_mutiny=False)


@GAME.move("a Born Leader takes over {unit}", under=BORN_LEADER)
def promote(t: Sea, unit: Unit) -> None:
    """Plays that chance card."""
    _require_vacancy(t, unit)
    if not unit.officers_uncounted and unit.hands <= int(unit.marks[Mark.DEPOSED]):
        t.withhold(BORN_LEADER, f"{unit} has no ordinary hand who did not lead it before.")
    play_card(t, unit.owner, BORN_LEADER)
    install(t, unit)
    unit.marks[Mark.PROMOTED] = True


@GAME.move(
    form("{unit} holds an election", for_the_old=False),
    form("{unit} holds an election for its old leader", for_the_old=True),
    under=ELECTION,
)
def elect(t: Sea, unit: Unit, for_the_old: bool) -> None:
    """The second form puts the deposed leader back, if the vote is carried."""
    _require_vacancy(t, unit)
    if unit.broken:
        t.refuse(RALLY_FIRST, f"{unit} has to rally first.", remedy=gaps.NOT_RALLIED(unit))
    if unit.marks[Mark.ENGAGED]:
        t.withhold(ELECTION, f"{unit} cannot vote with anybody engaged.", remedy=gaps.STILL_ENGAGED(unit))
    if unit.deeds[Deed.MOVED]:
        t.withhold(ELECTION, f"{unit} has moved, and has to stand still to vote.", remedy=gaps.A_LATER_TURN())
    if t.in_turns and unit.deeds[Deed.LOST_LEADER]:
        t.withhold(ELECTION, "The vote waits for the next Action phase.", remedy=gaps.A_LATER_TURN())
    if unit.deeds[Deed.DEBATED]:
        t.refuse(DEADLOCK, "The argument runs on into the next turn.", remedy=gaps.A_LATER_TURN())
    if for_the_old and not unit.marks[Mark.DEPOSED]:
        t.withhold(ELECTION, f"{unit} has no deposed leader.")
    if not acts(t, unit, HOLD_ELECTION):
        return
    die = t.total(unit.owner, 1, f"the election in {unit}")
    unit.deeds[Deed.DEBATED] = True
    if die >= t.number(ELECTED):
        install(t, unit, for_the_old)
        unit.marks[Mark.PROMOTED] = not for_the_old
    else:
        t.cite(DEADLOCK)
        if die <= t.figure(HEATED) and t.under(HEATED):
            WOUNDS.announce(t, unit, 1)
            t.remind(f"{unit.owner} picks who is hurt.")
