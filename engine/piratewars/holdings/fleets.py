"""A player's further ships. Each has a seat, and so its own sheet, crew and launches."""

from engine.core.hooks import Event
from engine.core.sentences import form
from engine.piratewars.game import COMMON_SENSE, GAME
from engine.piratewars.pieces import BASES, Captain, Floor, Size, player_of

# A listener may refuse.
ENLISTING = Event[Floor, Captain]("{captain} is about to be given a further ship")


@GAME.move("{captain} joins the fleet of {rival}", under=COMMON_SENSE)
def enlist(t: Floor, captain: Captain, rival: Captain) -> None:
    """That seat's ship is from now on the other player's. It shares her bases, and scores for her."""
    player = player_of(rival)
    ENLISTING.announce(t, player)
    leads = any(other.fleet_of is captain for other in t.players)
    has_bases = any(captain.bases[base] is not Size.NONE for base in BASES)
    boarded = any(captain.figures[other] > 0 or other.figures[captain] > 0 for other in t.players)
    if captain is player or captain.fleet_of is not None or leads or has_bases or boarded:
        t.refuse(COMMON_SENSE, "That needs another seat, with no fleet, no base and no boarding under way.")
    captain.fleet_of = player


GAME.plain_fact(
    "{captain} is in the fleet of {rival}",
    form("{captain} is in no fleet", rival=None),
    about=Captain.fleet_of,
    help="For the seat of a player's further ship.",
)
