"""What a player who is already playing may have."""

from engine.core.joining import unknown_at_a_join
from engine.piratewars.cannon import Battery, Emplacements
from engine.piratewars.game import GAME
from engine.piratewars.pieces import Captain, Floor
from engine.piratewars.prizes import Victor
from engine.piratewars.sailing import Rigging
from engine.piratewars.tournament import Entrant

unknown_at_a_join(GAME, Captain.size, Captain.hull, Captain.full_hull, Captain.sails, Captain.full_sails, Captain.speed)
unknown_at_a_join(
    GAME,
    *(Captain.figures, Captain.struck_off, Captain.launches, Captain.bases),
    *(Captain.chests, Captain.barrels, Captain.cannon, Captain.supplies),
    *(Battery.empty, Emplacements.empty_ashore, Rigging.anchored, Rigging.aground),
    *(Victor.hostages, Entrant.points, Entrant.rounds_won),
    rest="{captain} has nothing else",
)


@GAME.fact("{captain} has {amount} HF when whole", about=Captain.full_hull, aside=True)
def has_full_hull(t: Floor, captain: Captain, count: int) -> None:
    """The hull factors of the ship with no damage."""
    captain.full_hull = count


@GAME.fact("{captain} has {amount} SF when whole", about=Captain.full_sails, aside=True)
def has_full_sails(t: Floor, captain: Captain, count: int) -> None:
    """The sail factors of the ship with no damage."""
    captain.full_sails = count
