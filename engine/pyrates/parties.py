"""Parties: setting out, splitting, meeting and coming home."""

from engine.core.parameters import OneOf
from engine.core.sentences import form
from engine.pyrates import gaps
from engine.pyrates.bases import lose_base
from engine.pyrates.game import GAME, MORALE, OFFICERS, PARTIES, require_grant
from engine.pyrates.measures import beyond
from engine.pyrates.morale.leaders import give_captain_the_lead, install, unseat_captain
from engine.pyrates.morale.losses import remove
from engine.pyrates.morale.morale import holds_firm
from engine.pyrates.parley import are_friends
from engine.pyrates.pieces import SURROUNDINGS, Captain, Sea, Unit
from engine.pyrates.turn.initiative import EVERY_LOSS, ONE_ACTION, acts, require_present
from engine.pyrates.turn.obeying import require_orderly
from engine.pyrates.words import Base, Deed, Leader, Mark, Plight, Trait

FORM = PARTIES.clause("form")
ONE_LEADER = PARTIES.clause("one-leader")
ACTING = PARTIES.clause("acting-captain")
ALL_ASHORE = PARTIES.clause("all-ashore")
REABSORBED = PARTIES.clause("reabsorbed")
NEW_OFFICER = PARTIES.clause("new-officer")
PARTY_LIMIT = PARTIES.clause("six-at-most", fixed="The table has names for no more.")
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
    if not unit.vacant:
        t.withhold(
            FORM, f'{unit} is out already. For another, say "{unit.owner} sends out a party of {count} figures".'
        )
    if not crew.uncounted and count > crew.figures:
        t.withhold(FORM, f"{crew} has only {crew.figures}.", remedy=gaps.NOT_BACK(unit.owner))
    if leader is Leader.NOBODY:
        t.refuse(TWO_RANKS, "Only the Captain or an officer leads.")
    if leader is Leader.CAPTAIN and crew.leader is not Leader.CAPTAIN:
        t.withhold(FORM, f"The Captain is not with {crew}.")
    everybody = not crew.uncounted and count == crew.figures
    if everybody:
        require_grant(t, ALL_ASHORE)
        if crew.leader is Leader.CAPTAIN and leader is not Leader.CAPTAIN:
            t.withhold(FORM, "If everybody goes, the Captain leads.")
    elif leader is Leader.OFFICER:
        _take_officer(t, crew)
    deputised = leader is Leader.CAPTAIN and not everybody and t.under(ACTING)
    if deputised:
        if crew.short_of_officers:
            t.withhold(ACTING, f"{crew} has no officer to leave as Acting-Captain.")
        crew.spare_an_officer()
    if everybody or leader is Leader.CAPTAIN:
        crew.leader = Leader.ACTING if deputised else Leader.NOBODY
    _detach(crew, unit, count, leader)


@GAME.move("{party} sets out under the Captain , leaving a guard of {count}", under=ALL_ASHORE)
def leave_a_guard(t: Sea, unit: Unit, count: int) -> None:
    """The crew goes out as a body, with all its officers. The guard is ordinary hands, and has no leader."""
    crew = unit.owner.crew
    require_orderly(t, crew)
    if not unit.vacant or crew.leader is not Leader.CAPTAIN:
        t.withhold(FORM, f"That needs the Captain with {crew}, and {unit} off the table.")
    if count > crew.hands or 2 * count >= crew.figures:
        t.withhold(ALL_ASHORE, f"A guard is ordinary hands, and the lesser part of the {crew.figures} figures.")
    officers, crew.officers, crew.leader = crew.officers, 0, Leader.NOBODY
    _detach(crew, unit, max(0, crew.figures - count), Leader.CAPTAIN)
    unit.officers = officers


def _take_officer(t: Sea, unit: Unit) -> None:
    if unit.short_of_officers:
        t.withhold(FORM, f"{unit} has no spare officer.", remedy=gaps.NOT_BACK(unit.owner))
    unit.spare_an_officer()


def _detach(old: Unit, new: Unit, count: int, leader: Leader) -> None:
    """The fit go first, and ordinary hands before officers."""
    strays = new.strays
    new.reset()
    new.lose_sight_of(SURROUNDINGS)
    new.figures, new.strength, new.leader, new.nerve = count, count, leader, old.nerve
    new.marks[Mark.PAID] = old.marks[Mark.PAID]
    old.strays += strays
    if old.uncounted:
        return
    old.figures, old.strength = old.figures - count, max(0, old.strength - count)
    new.officers = 0 if old.officers_uncounted else max(0, old.officers - max(0, old.figures - 1))
    new.wounded = max(0, old.wounded - old.figures)
    old.officers, old.wounded = old.officers - new.officers, old.wounded - new.wounded
    if old.figures <= 0:
        new.musicians, old.musicians = old.musicians, 0
        for mark in _CARRIED:
            new.marks[mark], old.marks[mark] = old.marks[mark], False


@GAME.move("another officer goes with {party}", under=ONE_LEADER)
def add_officer(t: Sea, unit: Unit) -> None:
    """He is one of the figures that set out, and does not lead."""
    if not unit.uncounted and unit.hands <= 0:
        t.withhold(ONE_LEADER, f"{unit} has no figure that he could be.")
    _take_officer(t, unit.owner.crew)
    unit.officers += 1


@GAME.move("{party} splits off {count} figure(s)", under=SPLIT_AGAIN)
def split(t: Sea, unit: Unit, count: int) -> None:
    """An initiative action. They become another party, under a spare officer or a following Captain."""
    other = next_party(t, unit.owner)
    _require_time_to_split(t, unit)
    escorting = unit.marks[Mark.ESCORTING]
    if count >= unit.figures or (unit.officers <= 0 and not escorting):
        t.withhold(SPLIT_AGAIN, "That needs a spare officer, and a figure to stay.")
    if acts(t, unit, SPLIT_AGAIN):
        unit.officers -= int(not escorting)
        unit.marks[Mark.ESCORTING] = False
        _detach(unit, other, count, Leader.CAPTAIN if escorting else Leader.OFFICER)
        for deed in (Deed.MOVED, Deed.RUSHED, Deed.SHOT):
            other.deeds[deed] = unit.deeds[deed]


def next_party(t: Sea, captain: Captain) -> Unit:
    for unit in captain.parties:
        if unit.vacant:
            return unit
    t.withhold(PARTY_LIMIT, f"{captain} has six parties out, which is all that the table can record.")
    return captain.parties[0]


def _require_time_to_split(t: Sea, unit: Unit) -> None:
    require_orderly(t, unit)
    if t.in_turns and unit.deeds[Deed.MERGED]:
        t.withhold(SPLIT_AGAIN, "It may split in the next Action phase.", remedy=gaps.A_LATER_TURN())


@GAME.move("{party} takes back {amount} figure(s) from {other}", under=SPLIT_AGAIN)
def part_company(t: Sea, unit: Unit, amount: int, other: Unit) -> None:
    """Allies who joined in a rally split up, as an action of the joined party. Give all of this one's that are left."""
    if unit.lent <= 0 or amount > unit.lent or other.owner is unit.owner:
        t.withhold(SPLIT_AGAIN, f"{unit} has {unit.lent} figures with an ally.")
    if amount > 0:
        _require_time_to_split(t, other)
        if amount > other.hands:
            t.withhold(SPLIT_AGAIN, f"{other} has too few figures.")
        if not acts(t, other, SPLIT_AGAIN):
            return
        other.figures, other.strength = other.figures - amount, max(0, other.strength - unit.strength)
        other.wounded = min(other.wounded, other.figures)
    unit.figures, unit.lent = unit.lent, 0
    remove(t, unit, unit.figures - amount)
    unit.lose_sight_of(SURROUNDINGS)


def _absorb(into: Unit, unit: Unit) -> None:
    if into.gone:
        into.marks[Mark.PAID] = unit.marks[Mark.PAID]
    if into.leaderless:
        for mark in _VACANCY:
            into.marks[mark] = into.marks[mark] or unit.marks[mark]
        into.deeds[Deed.LOST_LEADER] = into.deeds[Deed.LOST_LEADER] or unit.deeds[Deed.LOST_LEADER]
    if unit.uncounted:
        into.lose_count()
    else:
        into.figures += unit.figures
        into.strength += unit.strength
        into.officers += unit.officers
    into.strays += unit.strays
    into.wounded += unit.wounded
    into.resting += unit.resting
    into.musicians += unit.musicians
    for mark in (*_CARRIED, *_PERSONAL):
        into.marks[mark] = into.marks[mark] or unit.marks[mark]
    unit.reset()


@GAME.move("{party} returns home", under=REABSORBED)
def return_home(t: Sea, unit: Unit) -> None:
    """Its move has brought it to its ship or stronghold."""
    if unit.owner.base is Base.NONE:
        t.withhold(REABSORBED, f'{unit.owner.crew} has no base. For another unit, say that {unit} "joins" it.')
    _come_in(t, unit, unit.owner.crew)


@GAME.move("{party} joins {other}", under=REABSORBED)
def join(t: Sea, unit: Unit, other: Unit) -> None:
    """Another unit of its own player takes it in: the crew of a prize, or one that it meets in the field."""
    require_present(t, other)
    if other is unit or other.owner is not unit.owner:
        t.withhold(REABSORBED, f"That takes another unit of {unit.owner}.")
    if other.afield and (unit.broken or other.broken):
        t.withhold(PANIC, 'Broken figures spread their panic. Say that the one "flees past" the other.')
    _come_in(t, unit, other)


def _come_in(t: Sea, unit: Unit, crew: Unit) -> None:
    if unit.gone:
        t.withhold(ONE_ACTION, f"{unit} has no figures on the table.", remedy=gaps.NOT_OUT(unit))
    if unit.plight is Plight.SURRENDERED:
        t.withhold(REABSORBED, f"{unit} has surrendered.")
    if unit.tests > 0:
        t.refuse(EVERY_LOSS, f"{unit} has a morale test to roll first.", remedy=gaps.NOT_TESTED(unit))
    if crew.gone:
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
    elif not unit.leaderless and crew.gone:
        crew.leader = Leader.ACTING
    elif not unit.leaderless and (not unit.marks[Mark.PROMOTED] or t.under(NEW_OFFICER)):
        crew.officers += 1
    _absorb(crew, unit)


@GAME.effect(
    form("{party} flees to {inches} inch(es) from its other party", other=None),
    "{unit} flees to {inches} inch(es) from {other}",
    form("{unit} flees past {other}", inches=0),
    under=PANIC,
)
def spread_panic(t: Sea, unit: Unit, inches: int, other: Unit | None) -> None:
    """The friends test at once. They are its own player's, or those of a partner or of one bound by treaty."""
    friends = _only_other_party(t, unit) if other is None else other
    if not unit.broken or unit.plight is Plight.SURRENDERED or unit.figures <= 0:
        t.withhold(PANIC, f"{unit} is not in flight.")
    if friends.broken or friends.figures <= 0:
        t.withhold(PANIC, f"{friends} is not standing firm.")
    if not friends.afield:
        t.withhold(PANIC, f"{friends} is in its base, and only a party in the field catches a panic.")
    if not are_friends(unit.owner, friends.owner):
        t.withhold(PANIC, f"{friends} is not friendly.", remedy=gaps.NOT_ALLIED(unit.owner, friends.owner))
    if beyond(t, inches, t.number(PANIC)) or not holds_firm(t, friends) or not t.under(RALLY_ON_FRIENDS):
        return
    fugitives_lead = not unit.leaderless and (friends.leaderless or unit.figures > friends.figures)
    fugitives_lead = fugitives_lead and t.under(MERGED_LEADER)
    if friends.owner is unit.owner:
        _merge(unit, friends, fugitives_lead)
    else:
        unit.plight = Plight.STEADY
        _lend(t, friends if fugitives_lead else unit, unit if fugitives_lead else friends)


def _only_other_party(t: Sea, unit: Unit) -> Unit:
    if sum(each is not unit and each.figures > 0 for each in unit.owner.parties) != 1:
        t.withhold(PANIC, f"{unit.owner} does not have just one other party. Name the one that is meant.")
    for each in unit.owner.parties:
        if each is not unit and each.figures > 0:
            return each
    return unit


def _merge(unit: Unit, friends: Unit, fugitives_lead: bool) -> None:
    follower = unit.leader
    if fugitives_lead:
        follower = friends.leader
        friends.leader, friends.marks[Mark.PROMOTED] = unit.leader, unit.marks[Mark.PROMOTED]
    friends.officers += int(follower is Leader.OFFICER)
    friends.marks[Mark.ESCORTING] = friends.marks[Mark.ESCORTING] or follower is Leader.CAPTAIN
    friends.deeds[Deed.MERGED] = True
    _absorb(friends, unit)


def _lend(t: Sea, guests: Unit, hosts: Unit) -> None:
    """The guests' unit keeps its leader and its goods for when they part."""
    hosts.figures += guests.figures
    hosts.strength += guests.strength
    hosts.deeds[Deed.MERGED] = True
    guests.lent, guests.figures = guests.figures, 0
    t.remind(f'They are one party under {hosts.owner}. When they part, say that {guests} "takes back" its figures.')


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
    elif not unit.afield:
        lose_base(t, unit)
    if unit.leaderless and unit.marks[Mark.ESCORTING]:
        give_captain_the_lead(unit)
    elif unit.leaderless and unit.officers > 0:
        unit.officers -= 1
        install(t, unit)
    elif unit.leaderless:
        t.remind(f"{unit} has no officer, and elects one once it has rallied.")
