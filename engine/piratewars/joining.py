"""What a player who is already playing may have."""

from engine.core.reading.joining import unknown_at_a_join
from engine.piratewars.cannon import ShipCannon, ShoreCannon
from engine.piratewars.game import GAME
from engine.piratewars.pieces import Captain
from engine.piratewars.prizes import Captures
from engine.piratewars.sailing import Rigging
from engine.piratewars.tournament import Entrant

unknown_at_a_join(GAME, Captain.size, Captain.hull, Captain.full_hull, Captain.sails, Captain.full_sails, Captain.speed)
unknown_at_a_join(
    GAME,
    *(Captain.figures, Captain.struck_off, Captain.launches, Captain.bases),
    *(Captain.chests, Captain.barrels, Captain.cannon, Captain.supplies),
    *(ShipCannon.empty, ShoreCannon.empty_ashore, Rigging.anchored, Rigging.aground),
    *(Captures.hostages, Entrant.points, Entrant.rounds_won),
    rest="{captain} has nothing else",
)


GAME.plain_fact(
    "{captain} has {amount} HF when whole",
    about=Captain.full_hull,
    aside=True,
    help="The hull factors of the ship with no damage.",
)
GAME.plain_fact(
    "{captain} has {amount} SF when whole",
    about=Captain.full_sails,
    aside=True,
    help="The sail factors of the ship with no damage.",
)
