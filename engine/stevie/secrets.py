"""What the referee hides: the cargo slips of a ship that has not been taken."""

from engine.core.reading.secrets import is_so, keep_secret
from engine.stevie import loot
from engine.stevie.game import GAME
from engine.stevie.meetings.sails import Encounter, Sail
from engine.stevie.pieces import Captain, Ledger, lead
from engine.stevie.ships.fleet import Fleet
from engine.stevie.ships.hold import Hold, enemy_slips, throw_away


def _is_taken(t: Ledger, captain: Captain, **_: object) -> bool:
    return Encounter(lead(t, captain)).sail in (Sail.BEATEN, Sail.LOOTED)


def _got_away(t: Ledger, captain: Captain, **_: object) -> bool:
    return Encounter(lead(t, captain)).sail is Sail.NONE


def _put_slips_away(t: Ledger) -> None:
    for captain in t.players:
        if not is_so(_is_taken, t, {"captain": captain}):
            Fleet(captain).waiting_cattle = Hold(captain).waiting_coin = 0
            throw_away(enemy_slips(captain))


keep_secret(
    GAME,
    loot.draw_slip,
    blanks=("kind", "count", "barrels"),
    revealed=_is_taken,
    lost=_got_away,
    words=("draw", "slip", "worth", "referee"),
    cover=_put_slips_away,
)
