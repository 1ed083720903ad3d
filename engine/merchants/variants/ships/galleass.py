"""The galleass in a raid."""

from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Ship
from engine.merchants.base.raids import raids
from engine.merchants.base.voyage.hold import Hold, keeps_slaves, require_room
from engine.merchants.base.voyage.ships import Track, Vessel, left
from engine.merchants.variants.ships import SHIPS
from engine.merchants.variants.slavery import SLAVERY

DISMASTED = SHIPS.clause("galleass-dismasted")
RAID_BAN = SHIPS.clause("galleass-raid-ban")
SLAVES = SHIPS.clause("galleass-slaves", 2, least=1)


def is_galleass(t: Caribbean, captain: Captain) -> bool:
    return t.playing(SHIPS) and captain.ship is Ship.GALLEASS


def is_rowed(t: Caribbean, captain: Captain) -> bool:
    return t.playing(SLAVERY) and keeps_slaves(t, captain, t.figure(SLAVES)) and t.under(SLAVES)


@raids.STARTS_THOUGH_CRIPPLED.claim
def starts_though_crippled(t: Caribbean, captain: Captain) -> bool:
    if not is_galleass(t, captain):
        return False
    if not is_rowed(t, captain):
        t.refuse(RAID_BAN, f"{captain} has a track at zero, and not even a galleass starts a raid so.")
    return True


@raids.GOES_ON_THOUGH_CRIPPLED.claim
def goes_on_though_crippled(t: Caribbean, captain: Captain) -> bool:
    if not is_galleass(t, captain):
        return False
    dismasted = Vessel(captain).damage[Track.MASTS] > 0 and left(t, captain, Track.MASTS) == 0
    if dismasted and is_rowed(t, captain):
        return True
    return not (t.under(DISMASTED) and dismasted)


@GAME.effect("{captain} gains {count} Slaves card(s)")
def gain_slaves(t: Caribbean, captain: Captain, count: int) -> None:
    """Cargo cards of the slavery expansion, bought or taken by its own rules."""
    require_alive(t, captain)
    if not t.playing(SLAVERY):
        t.withhold(SLAVES, f"This game is played without {SLAVERY}.")
    require_room(t, captain, count)
    Hold(captain).slaves += count


GAME.plain_fact(
    "{fighter} holds {amount} Slaves card(s)", about=Hold.slaves, help="Cargo cards of the slavery expansion."
)
