"""What an NPC takes from a captain who has surrendered, and the truce that follows."""

from engine.core.pieces import Facet, Flag, Number, Row
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain.readiness import ACTING
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_scouting, npcs
from engine.merchants.base.npcs.npc_fittings import cargo_space
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, NpcShip
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.hold import AT_SEA, Good, Hold, hidden_contraband, unload, write_off
from engine.merchants.base.voyage.ships import Mod, Stat, Track, Vessel, Weapon, rated
from engine.merchants.variants.surrender import SURRENDER

TAKES_GOLD = SURRENDER.clause("pirate-takes-gold")
TAKES_CARGO = SURRENDER.clause("pirate-takes-cargo")
ROLLER_CHOOSES = SURRENDER.clause("roller-chooses", firm=True)
HIDDEN_CONTRABAND = SURRENDER.clause("hidden-contraband")
NAVY_CANNONS = SURRENDER.clause("navy-cannons")
NAVY_MODS = SURRENDER.clause("navy-mods")
MODS_RECYCLED = SURRENDER.clause("mods-recycled", fixed="It is a reminder of something done on the board.")
NAVY_WEAPONS = SURRENDER.clause("navy-weapons")
NAVY_NO_PLUNDER = SURRENDER.clause("navy-no-plunder")
TRUCE = SURRENDER.clause("npc-truce")
TRUCE_IN_PORT = SURRENDER.clause("truce-in-port")

ARMAMENT = (Mod.CHASERS, Mod.SWIVEL_GUNS, Mod.LONG_GUNS, Mod.CANNON_PORT, Mod.NAVAL_RAM)


class NpcTruce(Facet, of=Captain):
    truce = Row(NPCS, Flag())
    cargo_owed = Number()


def impose_terms(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    if ship.naval:
        disarm(t, captain)
    if ship.pirate or not t.under(NAVY_NO_PLUNDER):
        rob(t, captain, ship)
    NpcTruce(captain).truce[ship.npc] = t.under(TRUCE)


def disarm(t: Caribbean, captain: Captain) -> None:
    vessel = Vessel(captain)
    for mod in ARMAMENT:
        if vessel.mods[mod] and t.under(NAVY_MODS):
            vessel.mods[mod] = False
            t.cite(MODS_RECYCLED)
            t.remind(f"Shuffle the token for {mod} into the bag, and return a random mod to the game.")
    if t.under(NAVY_CANNONS):
        vessel.damage[Track.CANNONS] = rated(t, captain, Stat.CANNONS)
    for weapon in Weapon:
        if vessel.weapons[weapon] and t.under(NAVY_WEAPONS):
            vessel.weapons[weapon] = False


def rob(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    if t.under(TAKES_GOLD):
        captain.gold = 0
    hidden = hidden_contraband(t, captain)
    write_off(t, captain)
    if Hold(captain).cargo[Good.CONTRABAND] < hidden:
        t.refuse(AT_SEA, f"{captain} must first discard the cargo that was shot away.")
    if loot(t, captain) == 0 or not t.under(TAKES_CARGO):
        return
    space = cargo_space(t, ship)
    if space >= loot(t, captain):
        for good in Good:
            Hold(captain).cargo[good] -= in_sight(t, captain, good)
        Hold(captain).slaves = 0
    elif space > 0 and t.under(ROLLER_CHOOSES):
        NpcTruce(captain).cargo_owed = space
        t.remind(f'Whoever rolled for {ship} picks {space} of the cargo. Say "{captain} hands over" and the cards.')


def in_sight(t: Caribbean, captain: Captain, good: Good) -> int:
    hidden = hidden_contraband(t, captain) if good is Good.CONTRABAND else 0
    return Hold(captain).cargo[good] - (hidden if hidden > 0 and t.under(HIDDEN_CONTRABAND) else 0)


def loot(t: Caribbean, captain: Captain) -> int:
    return sum(in_sight(t, captain, good) for good in Good) + Hold(captain).slaves


@GAME.move("{captain} hands over {count} {cargo}", under=ROLLER_CHOOSES)
def hand_over_cargo(t: Caribbean, captain: Captain, count: int, good: Good) -> None:
    """The cards picked for an NPC pirate who has no room for them all."""
    require_owed(t, captain, count)
    if in_sight(t, captain, good) < count <= Hold(captain).cargo[good]:
        t.refuse(HIDDEN_CONTRABAND, "One of those cards is in the smuggler's hold.")
    unload(t, captain, good, count)
    count_as_paid(t, captain, count)


def require_owed(t: Caribbean, captain: Captain, count: int) -> None:
    if count > NpcTruce(captain).cargo_owed:
        t.refuse(ROLLER_CHOOSES, f"{captain} owes {NpcTruce(captain).cargo_owed} of the cargo.")


def count_as_paid(t: Caribbean, captain: Captain, count: int) -> None:
    NpcTruce(captain).cargo_owed = min(NpcTruce(captain).cargo_owed - count, loot(t, captain))


@ACTING.listen
def pay_up_first(t: Caribbean, captain: Captain) -> None:
    if NpcTruce(captain).cargo_owed > 0 and loot(t, captain) > 0:
        t.refuse(ROLLER_CHOOSES, f"{captain} must first hand over {NpcTruce(captain).cargo_owed} of the cargo.")
    # Whatever went over the side meanwhile is no longer owed.
    NpcTruce(captain).cargo_owed = 0


@npc_scouting.OVERLOOKED.claim
def keep_truce(t: Caribbean, ship: NpcShip, captain: Captain, firmly: bool) -> bool:
    reason = f"{captain} has not left the sea-zone since surrendering."
    return NpcTruce(captain).truce[ship.npc] and npc_scouting.bars(t, TRUCE, firmly, reason)


@sailing.MOVING.listen
def end_truces(t: Caribbean, captain: Captain, zone: Zone, into_port: bool) -> None:
    for npc in NPCS:
        if NpcTruce(captain).truce[npc] and (zone is not captain.zone or not t.under(TRUCE_IN_PORT)):
            NpcTruce(captain).truce[npc] = False


@npcs.NPC_LEAVING.listen
def forget_truces(t: Caribbean, ship: NpcShip) -> None:
    for captain in t.players:
        NpcTruce(captain).truce[ship.npc] = False


GAME.plain_fact(
    form("{captain} has a truce with {npc}", truce=True),
    form("{captain} has no truce with {npc}", truce=False),
    about=NpcTruce.truce,
    help="The NPC accepted this captain's surrender, and the captain has not left the sea-zone since.",
)
