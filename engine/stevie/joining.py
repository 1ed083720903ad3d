"""What a captain who is already playing may have."""

from engine.core.reading.joining import unknown_at_a_join
from engine.stevie.crew import Payroll
from engine.stevie.game import GAME
from engine.stevie.pieces import Captain
from engine.stevie.ships.fleet import ShipDamage
from engine.stevie.ships.hold import Hold
from engine.stevie.specials import SpecialFinds
from engine.stevie.sutler import Account

unknown_at_a_join(GAME, Captain.stage, Captain.ship_class, Captain.gold, Captain.reputation, Captain.seamen)
unknown_at_a_join(
    GAME,
    *(Captain.pistols, Captain.cutlasses, Captain.muskets, Captain.cannon, Captain.signed, Captain.prizes),
    *(Payroll.wages_due, ShipDamage.hits, ShipDamage.neglected, Hold.chests, Account.deposit),
    *(SpecialFinds.charmed, SpecialFinds.map_pieces, SpecialFinds.knows_an_island, SpecialFinds.has_heard_of_an_island),
    rest="{captain} has nothing else",
)
