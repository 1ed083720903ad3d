"""What the referee hides: the cargo slips of a ship that has not been taken."""

from engine.core.reading.secrets import is_so, keep_secret
from engine.stevie import loot
from engine.stevie.encounters import Encounter, Sail
from engine.stevie.game import GAME
from engine.stevie.pieces import Captain, Ledger


def _is_taken(t: Ledger, captain: Captain, **_: object) -> bool:
    return Encounter(captain).sail is Sail.BEATEN


def _got_away(t: Ledger, captain: Captain, **_: object) -> bool:
    return Encounter(captain).sail is Sail.NONE


def _put_slips_away(t: Ledger) -> None:
    for captain in t.players:
        if not is_so(_is_taken, t, {"captain": captain}):
            hold = loot.Hold(captain)
            hold.waiting_cattle = hold.waiting_coin = 0
            for slot in loot.SLOTS:
                hold.waiting[slot] = 0


keep_secret(
    GAME,
    loot.draw_slip,
    blanks=("kind", "count"),
    revealed=_is_taken,
    lost=_got_away,
    words=("draw", "slip", "worth", "referee"),
    cover=_put_slips_away,
)
