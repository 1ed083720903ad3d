"""Glory for a pirate whom all four nations want."""

from engine.core.cells import UNKNOWN
from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.captain import bounties, captains, readiness
from engine.merchants.base.captain.bounties import Cause
from engine.merchants.base.captain.glory import award_glory, book_glory
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.base.raids.raids import Raider
from engine.merchants.base.rounds import actions
from engine.merchants.base.voyage.ships import Track, Vessel, left
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.status import PirateRecord

FOUR_NATIONS = PIRACY.clause("four-nations-glory", 1)
FOUR_NATIONS_ONCE = PIRACY.clause("four-nations-once")
FOUR_NATIONS_TOGETHER = PIRACY.clause(
    "four-nations-together", fixed="The table keeps no record of bounties that are gone."
)
FOUR_NATIONS_EARNED = PIRACY.clause("four-nations-earned")
FOUR_NATIONS_SURVIVE = PIRACY.clause("four-nations-survive")

MIXED = PIRACY.dispute(
    "mixed-bounties",
    (FOUR_NATIONS_EARNED,),
    "Does a nation count towards the four if only some of its bounties were earned?",
    {"one-each": "Yes: one earned bounty of each nation is enough.", "all-earned": "No: every one must be earned."},
    "The text speaks of four bounties, one from each nation, and asks only that those four be earned.",
)


class ReportedDeed(Facet, of=Captain):
    """A deed that was settled on the board, and scored the point before the table heard how it ended."""

    point_at_stake = Flag(kept=True)
    deed_was_fatal = Flag(UNKNOWN)


@bounties.EARNING_MATTERS.claim
def count_only_earned(t: Caribbean) -> bool:
    return t.playing(PIRACY)


@bounties.BOUNTY_GIVEN.listen
def open_account(t: Caribbean, captain: Captain, cause: Cause) -> None:
    if t.playing(PIRACY) and cause in bounties.EARNING:
        PirateRecord(captain).deed_pending = True


@bounties.DEED_DONE.listen
def score_four_nations(t: Caribbean, captain: Captain) -> None:
    """Waits for the end of the deed, which the pirate has to survive."""
    outlaw = PirateRecord(captain)
    if not outlaw.deed_pending:
        return
    outlaw.deed_pending = False
    if not captain.pirate or not all(captain.wanted_by(nation) for nation in NATIONS):
        return
    t.cite(FOUR_NATIONS_TOGETHER)
    unearned = any(captain.knows(Captain.earned, n) and not counts_as_earned(t, captain, n) for n in NATIONS)
    if unearned and t.under(FOUR_NATIONS_EARNED):
        return
    if outlaw.scored_four_nations and t.under(FOUR_NATIONS_ONCE):
        return
    # What a late joiner has earned is asked last, when nothing else stands in the way.
    untold = not captain.knows(Captain.earned) and t.under(FOUR_NATIONS_EARNED)
    if untold and not all(counts_as_earned(t, captain, nation) for nation in NATIONS):
        return
    if t.under(FOUR_NATIONS):
        outlaw.scored_four_nations = True
        award_glory(t, captain, Source.FOUR_NATIONS, t.number(FOUR_NATIONS))


@bounties.DEED_REPORTED.listen
def score_on_report(t: Caribbean, captain: Captain) -> None:
    """In a battle or a raid, the point waits for its end."""
    if not captain.in_battle and not Raider(captain).raiding:
        before = captain.glory_from[Source.FOUR_NATIONS]
        score_four_nations(t, captain)
        if captain.glory_from[Source.FOUR_NATIONS] > before:
            ReportedDeed(captain).point_at_stake = True


@readiness.ACTING.listen
@actions.TURN_ENDS.listen
@captains.STARTED.listen
def outlive_the_deed(t: Caribbean, captain: Captain) -> None:
    ReportedDeed(captain).point_at_stake = False


def dies_of_the_deed(t: Caribbean, captain: Captain) -> bool:
    """Outside rounds each sentence is a situation of its own, so only a sinking by hits may belong to the last."""
    if not ReportedDeed(captain).point_at_stake or captain.glory_from[Source.FOUR_NATIONS] == 0:
        return False
    return (actions.Clock(t.world).running or is_sunk(t, captain)) and ReportedDeed(captain).deed_was_fatal


def is_sunk(t: Caribbean, captain: Captain) -> bool:
    hit = captain.knows(Vessel.damage, Track.HULL) and Vessel(captain).damage[Track.HULL] > 0
    return hit and left(t, captain, Track.HULL) == 0


def counts_as_earned(t: Caribbean, captain: Captain, nation: Nation) -> bool:
    earned = captain.earned[nation]
    return earned > 0 and (earned == captain.bounties[nation] or t.reading(MIXED) == "one-each")


@captains.DYING.listen
def close_account(t: Caribbean, captain: Captain) -> None:
    on_the_brink = PirateRecord(captain).deed_pending and all(captain.wanted_by(nation) for nation in NATIONS)
    if on_the_brink and not t.under(FOUR_NATIONS_SURVIVE):
        score_four_nations(t, captain)
    # Reading this asks for it, and the answer strikes off the point.
    if dies_of_the_deed(t, captain):
        t.cite(FOUR_NATIONS_SURVIVE)
    # The player keeps the point, and the next captain may score it afresh.
    captain.glory_from[Source.OTHER] += captain.glory_from[Source.FOUR_NATIONS]
    captain.glory_from[Source.FOUR_NATIONS] = 0


@GAME.fact(
    form("the deed that earned the last bounty kills {captain}", fatal=True),
    form("the deed that earned the last bounty does not kill {captain}", fatal=False),
    about=ReportedDeed.deed_was_fatal,
)
def deed_is_fatal(t: Caribbean, captain: Captain, fatal: bool) -> None:
    """How a deed ended whose bounty was entered by hand. If it was fatal, it never scored for the four nations."""
    deed = ReportedDeed(captain)
    if fatal and deed.point_at_stake and t.in_force(FOUR_NATIONS_SURVIVE):
        # A death has moved it among the other deeds.
        source = Source.FOUR_NATIONS if captain.glory_from[Source.FOUR_NATIONS] > 0 else Source.OTHER
        book_glory(captain, source, -min(t.figure(FOUR_NATIONS), captain.glory))
    deed.point_at_stake = False
    deed.deed_was_fatal = fatal


GAME.plain_fact(
    form("{captain} has scored for the four nations", scored=True),
    form("{captain} has not scored for the four nations", scored=False),
    about=PirateRecord.scored_four_nations,
    help="Whether this captain has had the once-only glory point.",
)
