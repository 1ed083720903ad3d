"""What a captain who is already playing may have."""

from engine.core.joining import unknown_at_a_join
from engine.stevie.crew import Payroll
from engine.stevie.game import GAME
from engine.stevie.loot import Hold
from engine.stevie.pieces import Captain
from engine.stevie.repairs import Timbers
from engine.stevie.specials import Fortune
from engine.stevie.sutler import Account

unknown_at_a_join(GAME, Captain.stage, Captain.ship_class, Captain.gold, Captain.reputation, Captain.seamen)
unknown_at_a_join(
    GAME,
    *(Captain.pistols, Captain.cutlasses, Captain.muskets, Captain.cannon, Captain.signed, Captain.prizes),
    *(Payroll.wages_due, Timbers.hits, Timbers.neglected, Hold.chests, Account.deposit),
    *(Fortune.charmed, Fortune.map_pieces, Fortune.knows_an_island, Fortune.has_heard_of_an_island),
    rest="{captain} has nothing else",
)
