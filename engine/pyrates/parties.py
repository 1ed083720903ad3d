"""Parties: setting out, splitting, meeting and coming home."""

from engine.core.parameters import OneOf
from engine.pyrates.game import GAME, MORALE, OFFICERS, PARTIES, require_grant
from engine.pyrates.measures import beyond
from engine.pyrates.morale.leaders import give_captain_the_lead, install, unseat_captain
from engine.pyrates.morale.morale import holds_firm
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.initiative import EVERY_LOSS, acts, require_present
from engine.pyrates.turn.obeying import require_orderly
from engine.pyrates.words import Base, Deed, Leader, Mark, Plight, Trait

FORM = PARTIES.clause("form")
ONE_LEADER = PARTIES.clause("one-leader")
ACTING = PARTIES.clause("acting-captain")
ALL_ASHORE = PARTIES.clause("all-ashore")
REABSORBED = PARTIES.clause("reabsorbed")
NEW_OFFICER = PARTIES.clause("new-officer")
TWO_RANKS = OFFICERS.clause("two-ranks")
PANIC = MORALE.clause("panic-spreads", 4)
RALLY_ON_FRIENDS = MORALE.clause("rally-on-friends")
MERGED_LEADER = MORALE.clause("merged-leader")
SPLIT_AGAIN = MORALE.clause("split-again")
SAFE_HOME = MORALE.clause("safe-home")
PANICKED_HOME = MORALE.clause("panicked-home")
RESCUED = MORALE.clause("rescued")
REGROUP = MORALE.clause("regroup-ashore")

_RANKS = {Leader.OFFICER: ("an officer",), Leader.CAPTAIN: ("the Captain",), Leader.NOBODY: ("an ordinary hand",)}
GAME.add_parameters(OneOf("rank", _RANKS, fills="leader"))

_CARRIED = (Mark.LOOT, Mark.BURDENED, Mark.MASCOT, Mark.COLOURS)
# These are about one figure, and go where he goes.
_PERSONAL = (Mark.ESCORTING, Mark.UNSAVED)
_VACANCY = (Mark.DEPOSED, Mark.LOST_CAPTAIN)


@GAME.move("{party} sets out with {count} figure(s) under {rank}", under=FORM)
def set_out(t: Sea, unit: Unit, count: int, leader: Leader) -> None:
    """They leave the crew. The count includes the leader."""
    crew = unit.owner.crew
    require_orderly(t, crew)
    if unit.figures > 0 or count > crew.figures:
        t.withhold(FORM, f"{unit} has {unit.figures} figures already, and {crew} has {crew.figures}.")
    if leader is Leader.NOBODY:
        t.refuse(TWO_RANKS, "Only the Captain or an officer leads.")
    if leader is Leader.CAPTAIN and crew.leader is not Leader.CAPTAIN:
        t.withhold(FORM, f"The Captain is not with {crew}.")
    everybody = count == crew.figures
    if everybody:
        require_grant(t, ALL_ASHORE)
        if crew.leader is Leader.CAPTAIN and leader is not Leader.CAPTAIN:
            t.withhold(FORM, "If everybody goes, the Captain leads.")
    elif leader is Leader.OFFICER:
        _take_officer(t, crew)
    deputised = leader is Leader.CAPTAIN and not everybody and t.under(ACTING)
    if deputised:
        if crew.officers <= 0:
            t.withhold(ACTING, f"{crew} has no officer to leave as Acting-Captain.")
        crew.officers = max(0, crew.officers - 1)
    if everybody or leader is Leader.CAPTAIN:
        crew.leader = Leader.ACTING if deputised else Leader.NOBODY
    _detach(crew, unit, count, leader)


@GAME.move("{party} sets out under the Captain , leaving a guard of {count}", under=ALL_ASHORE)
def leave_a_guard(t: Sea, unit: Unit, count: int) -> None:
    """The crew goes out as a body, with all its officers. The guard is ordinary hands, and has no leader."""
    crew = unit.owner.crew
    require_orderly(t, crew)
    if unit.figures > 0 or crew.leader is not Leader.CAPTAIN:
        t.withhold(FORM, f"That needs the Captain with {crew}, and {unit} off the table.")
    if count > crew.hands or 2 * count >= crew.figures:
        t.withhold(ALL_ASHORE, f"A guard is ordinary hands, and the lesser part of the {crew.figures} figures.")
    officers, crew.officers, crew.leader = crew.officers, 0, Leader.NOBODY
    _detach(crew, unit, max(0, crew.figures - count), Leader.CAPTAIN)
    unit.officers = officers


def _take_officer(t: Sea, unit: Unit) -> None:
    if unit.officers <= 0:
        t.withhold(FORM, f"{unit} has no spare officer.")
    unit.officers = max(0, unit.officers - 1)


def _detach(old: Unit, new: Unit, count: int, leader: Leader) -> None:
    """The fit go first, and ordinary hands before officers."""
    strays = new.strays
    new.reset()
    new.figures, new.strength, new.leader, new.nerve = count, count, leader, old.nerve
    new.marks[Mark.PAID] = old.marks[Mark.PAID]
    old.figures, old.strength, old.strays = old.figures - count, max(0, old.strength - count), old.strays + strays
    new.officers = max(0, old.officers - max(0, old.figures - 1))
    new.wounded = max(0, old.wounded - old.figures)
    old.officers, old.wounded = old.officers - new.officers, old.wounded - new.wounded
    if old.figures <= 0:
        new.musicians, old.musicians = old.musicians, 0
        for mark in _CARRIED:
            new.marks[mark], old.marks[mark] = old.marks[mark], False


@GAME.move("another officer goes with {party}", under=ONE_LEADER)
def add_officer(t: Sea, unit: Unit) -> None:
    """He is one of the figures that set out, and does not lead."""
    if unit.hands <= 0:
        t.withhold(ONE_LEADER, f"{unit} has no figure that he could be.")
    _take_officer(t, unit.owner.crew)
    unit.officers += 1


@GAME.move("{party} splits off {count} figure(s)", under=SPLIT_AGAIN)
def split(t: Sea, unit: Unit, count: int) -> None:
    """An initiative action. They become the player's other party, under a spare officer or a following Captain."""
    first, second = unit.owner.parties
    other = second if unit is first else first
    require_orderly(t, unit)
    if t.in_turns and unit.deeds[Deed.MERGED]:
        t.withhold(SPLIT_AGAIN, "It may split in the next Action phase.")
    escorting = unit.marks[Mark.ESCORTING]
    if other.figures > 0 or count >= unit.figures or (unit.officers <= 0 and not escorting):
        t.withhold(SPLIT_AGAIN, f"That needs a spare officer, a figure to stay, and {other} off the table.")
    if acts(t, unit, SPLIT_AGAIN):
        unit.officers -= int(not escorting)
        unit.marks[Mark.ESCORTING] = False
        _detach(unit, other, count, Leader.CAPTAIN if escorting else Leader.OFFICER)
        for deed in (Deed.MOVED, Deed.RUSHED, Deed.SHOT):
            other.deeds[deed] = unit.deeds[deed]


def _absorb(into: Unit, unit: Unit) -> None:
    if into.figures <= 0:
        into.marks[Mark.PAID] = unit.marks[Mark.PAID]
    if into.leaderless:
        for mark in _VACANCY:
            into.marks[mark] = into.marks[mark] or unit.marks[mark]
        into.deeds[Deed.LOST_LEADER] = into.deeds[Deed.LOST_LEADER] or unit.deeds[Deed.LOST_LEADER]
    into.figures += unit.figures
    into.strength += unit.strength
    into.strays += unit.strays
    into.wounded += unit.wounded
    into.resting += unit.resting
    into.officers += unit.officers
    into.musicians += unit.musicians
    for mark in (*_CARRIED, *_PERSONAL):
        into.marks[mark] = into.marks[mark] or unit.marks[mark]
    unit.reset()


@GAME.move("{party} returns home", under=REABSORBED)
def return_home(t: Sea, unit: Unit) -> None:
    """Its move has brought it to its ship or stronghold."""
    crew = unit.owner.crew
    require_present(t, unit)
    if unit.owner.base is Base.NONE or unit.plight is Plight.SURRENDERED:
        t.withhold(REABSORBED, f"{unit} cannot get home.")
    if unit.tests > 0:
        t.refuse(EVERY_LOSS, f"{unit} has a morale test to roll first.")
    if crew.figures <= 0:
        crew.plight = Plight.STEADY
    if crew.plight in (Plight.SURRENDERED, Plight.SWIMMING, Plight.IN_BOATS):
        t.withhold(REABSORBED, f"{crew} is {crew.plight}, so there is no crew at home to join.")
    if crew.broken and not t.under(PANICKED_HOME):
        crew.plight = Plight.STEADY
    elif unit.broken and not crew.broken and not t.under(SAFE_HOME):
        crew.plight = Plight.COWERING
    if unit.holds_the_captain:
        crew.officers += int(not crew.leaderless) + int(unit.leader is Leader.OFFICER)
        unit.marks[Mark.ESCORTING] = False
        give_captain_the_lead(crew)
    elif not unit.leaderless and crew.figures <= 0:
        crew.leader = Leader.ACTING
    elif not unit.leaderless and (not unit.marks[Mark.PROMOTED] or t.under(NEW_OFFICER)):
        crew.officers += 1
    _absorb(crew, unit)


@GAME.effect("{party} flees to {inches} inch(es) from its other party", under=PANIC)
def spread_panic(t: Sea, unit: Unit, inches: int) -> None:
    """The friends test at once. For another player's party, say that it is terrified."""
    first, second = unit.owner.parties
    other = second if unit is first else first
    if not unit.broken or unit.plight is Plight.SURRENDERED or unit.figures <= 0:
        t.withhold(PANIC, f"{unit} is not in flight.")
    if other.broken or other.figures <= 0:
        t.withhold(PANIC, f"{other} is not standing firm.")
    if beyond(t, inches, t.number(PANIC)) or not holds_firm(t, other) or not t.under(RALLY_ON_FRIENDS):
        return
    follower = unit.leader
    if not unit.leaderless and (other.leaderless or unit.figures > other.figures) and t.under(MERGED_LEADER):
        follower = other.leader
        other.leader, other.marks[Mark.PROMOTED] = unit.leader, unit.marks[Mark.PROMOTED]
    other.officers += int(follower is Leader.OFFICER)
    other.marks[Mark.ESCORTING] = other.marks[Mark.ESCORTING] or follower is Leader.CAPTAIN
    other.deeds[Deed.MERGED] = True
    _absorb(other, unit)


def _require_adrift(t: Sea, unit: Unit) -> None:
    require_present(t, unit)
    if unit.plight not in (Plight.SWIMMING, Plight.IN_BOATS):
        t.withhold(RESCUED, f"{unit} has not left a ship.")


@GAME.effect("{unit} is picked up by {rival}", under=RESCUED)
def rescue(t: Sea, unit: Unit, rival: Captain) -> None:
    """The survivors reach a friendly ship, and join her crew."""
    _require_adrift(t, unit)
    if rival.base is not Base.SHIP or rival.crew is unit or rival.crew.figures <= 0:
        t.withhold(RESCUED, f"{rival} has no manned ship to take them.")
    if rival is unit.owner:
        return_home(t, unit)
        return
    unit.officers += int(not unit.leaderless) + int(unit.marks[Mark.ESCORTING])
    if unit.holds_the_captain:
        unseat_captain(t, unit)
    for mark in _VACANCY:
        unit.marks[mark] = False
    _absorb(rival.crew, unit)


@GAME.effect("{unit} reaches land", under=REGROUP)
def reach_land(t: Sea, unit: Unit) -> None:
    """The survivors gather round their leader or an officer. A crew has lost its ship."""
    _require_adrift(t, unit)
    unit.plight = Plight.COWERING
    if not unit.is_party:
        unit.owner.base, unit.owner.traits[Trait.ASHORE] = Base.NONE, True
    if unit.leaderless and unit.marks[Mark.ESCORTING]:
        give_captain_the_lead(unit)
    elif unit.leaderless and unit.officers > 0:
        unit.officers -= 1
        install(t, unit)
    elif unit.leaderless:
        t.remind(f"{unit} has no officer, and elects one once it has rallied.")
