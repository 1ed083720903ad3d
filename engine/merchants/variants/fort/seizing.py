"""Taking a raided naval fort, in place of removing it."""

from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.board.chart import Location, Nation
from engine.merchants.base.captain import readiness
from engine.merchants.base.captain.privateers import employer, is_privateer
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.raids import Raid
from engine.merchants.base.rounds import actions
from engine.merchants.base.voyage import sailing
from engine.merchants.seas.locations.locations import PortLocation
from engine.merchants.variants.fort import FORT, REQUIRES
from engine.merchants.variants.fort.holding import has_pirate_fort
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.status import PirateRecord

SEIZE = FORT.clause("seize", firm=True)
SEIZE_FAILS = FORT.clause("seize-fails")
NEUTRAL_ONLY = FORT.clause("neutral-zone-only")
NO_TRAITORS = FORT.clause("no-traitors")
NO_PRIVATEERS = FORT.clause("no-privateers")
CAPTURE = FORT.clause("privateer-capture")


class FortRaid(Facet, of=Captain):
    """The fort comes off the board with the loot, and a passed roll puts it back. So nothing waits on the roll."""

    stormed_a_fort = Flag()


@raids.SUCCEEDED.listen
def offer_the_roll(t: Caribbean, captain: Captain) -> None:
    if t.in_force(SEIZE) and Raid(t.world).raid_location is Location.NAVAL_FORT:
        FortRaid(captain).stormed_a_fort = True
        if captain.waters.nation is Nation.NEUTRAL:
            t.cite(REQUIRES)
            t.remind("Before the fort is removed, a pirate may seize it and a privateer may capture it.")


@readiness.ACTING.listen
@actions.TURN_ENDS.listen
@sailing.PORT_ACTION_OVER.listen
def let_it_fall(t: Caribbean, captain: Captain) -> None:
    FortRaid(captain).stormed_a_fort = False


@GAME.move(
    form("{captain} seizes the fort", for_pirates=True),
    form("{captain} captures the fort", for_pirates=False),
    under=SEIZE,
)
def take_fort(t: Caribbean, captain: Captain, for_pirates: bool) -> None:
    """An Influence roll after the loot. A pirate seizes the fort, and a privateer captures it for his nation."""
    if not FortRaid(captain).stormed_a_fort:
        t.refuse(SEIZE, f"{captain} has not just looted a naval fort, or has had the roll.")
    port = captain.waters
    if port.nation is not Nation.NEUTRAL:
        t.refuse(NEUTRAL_ONLY, f"{port} is {port.nation}.")
    if for_pirates:
        require_loyal_pirate(t, captain)
    elif not is_privateer(captain) or not t.under(CAPTURE):
        t.withhold(CAPTURE, "Only a privateer captures a fort. A pirate seizes it.")
    let_it_fall(t, captain)
    if not passes(t, captain, Skill.INFLUENCE):
        if not t.under(SEIZE_FAILS):
            PortLocation(port).location = Location.NAVAL_FORT
        return
    for other in t.players:
        let_it_fall(t, other)
    has_pirate_fort(t, port.zone, for_pirates)
    if not for_pirates:
        PortLocation(port).location = Location.NAVAL_FORT
        PortLocation(port).fort_flag = employer(captain)
        t.remind(f"The fort off {port} is now {employer(captain)}.")


def require_loyal_pirate(t: Caribbean, captain: Captain) -> None:
    if is_privateer(captain):
        t.refuse(NO_PRIVATEERS, f'{captain} is a privateer. Say "{captain} captures the fort".')
    if not captain.pirate:
        t.refuse(SEIZE, f"{captain} is not a pirate.")
    if t.playing(PIRACY) and PirateRecord(captain).traitor:
        t.refuse(NO_TRAITORS, f"{captain} is a traitor.")
