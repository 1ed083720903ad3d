"""What Piracy 2.0 says of raids and pirate havens."""

from engine.merchants.base.board.chart import Location
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid, Target
from engine.merchants.seas.locations import locations
from engine.merchants.variants.piracy import PIRACY, status
from engine.merchants.variants.piracy.status import ATTACK_HAVEN, PRIOR_BOUNTY, PirateRecord, in_treaty, turn_traitor

NO_REDRAW = PIRACY.clause("no-raid-redraw")
BRIDGETOWN_EXAMPLE = PIRACY.example("bridgetown-example", of=PRIOR_BOUNTY)
HAVEN_BAN = PIRACY.clause("traitor-haven-ban")

REDRAW_SCOPE = PIRACY.dispute(
    "raid-redraw-scope",
    (NO_REDRAW,),
    "Does the ban on redrawing a raid's cards with favors cover merchant raids?",
    {"all-raids": "Yes: it covers every kind of raid.", "shore-raids": "No: only raids on locations and ports."},
    "The ban speaks of any raid, and elsewhere the text names the kind whenever it means only one.",
)


@raids.REDRAWING.listen
def forbid_redraw(t: Caribbean, captain: Captain) -> None:
    if t.playing(PIRACY) and (
        Raid(t.world).raid_target is not Target.MERCHANT or t.reading(REDRAW_SCOPE) == "all-raids"
    ):
        t.refuse(NO_REDRAW, "The cards of a raid stand as they are drawn.")


@raids.RAID_BEGUN.listen
def weigh_raid(t: Caribbean, captain: Captain) -> None:
    if not t.playing(PIRACY):
        return
    location = Raid(t.world).raid_location
    if location is Location.PIRATE_HAVEN:
        bound = in_treaty(t, captain) or t.reading(status.TREATY_MEMBERS) == "havens-bind-all"
        if bound and t.under(ATTACK_HAVEN):
            turn_traitor(t, captain)
    elif location is Location.NATIVES and not captain.pirate and captain.wanted:
        t.cite(BRIDGETOWN_EXAMPLE)


@locations.VISITING.listen
def bar_traitors(t: Caribbean, captain: Captain, location: Location) -> None:
    if t.playing(PIRACY) and location is Location.PIRATE_HAVEN and PirateRecord(captain).traitor:
        t.refuse(HAVEN_BAN, f"{captain} is a traitor.")
