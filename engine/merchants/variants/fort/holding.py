"""A pirate fort on the board. It is kept as a pirate haven with a mark, so that every haven rule applies."""

from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.board import ports
from engine.merchants.base.board.chart import NEIGHBOURS, Location, Nation, Zone
from engine.merchants.base.captain.readiness import require_alive, require_free
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs import npc_moves, npc_scouting
from engine.merchants.base.npcs.npc_moves import sail_npc, send_npc
from engine.merchants.base.npcs.npcs import on_the_board, sailed_by
from engine.merchants.base.pieces import Captain, Caribbean, Npc, NpcShip, Port, Ship
from engine.merchants.seas.locations import location_raids, locations
from engine.merchants.seas.locations.location_raids import raid_location
from engine.merchants.seas.locations.locations import AT_SEA, PortLocation, Visit, require_welcome, visit
from engine.merchants.variants.fort import FORT
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.npc_hunting import is_renegade
from engine.merchants.variants.piracy.status import turn_traitor

AS_HAVEN = FORT.clause("counts-as-haven", firm=True)
STRENGTH = FORT.clause("strength", 6)
MOVE_NPC = FORT.clause("move-npc-pirate", firm=True)
NOT_A_TRAITOR = FORT.clause("cannot-move-traitor")
NO_SCOUTING = FORT.clause("traitors-no-scouting")
MAN_O_WAR = FORT.clause("man-o-war")
REJOINS = FORT.clause("zone-rejoins")
BETRAYAL = FORT.clause("betrayal")


class PirateFort(Facet, of=Port):
    fortified = Flag()


class FortOrder(Facet, of=Captain):
    has_sent_a_pirate = Flag()


def is_fortified(port: Port) -> bool:
    return PirateFort(port).fortified and PortLocation(port).location is Location.PIRATE_HAVEN


def require_fort(t: Caribbean, captain: Captain) -> None:
    require_alive(t, captain)
    if not is_fortified(captain.waters):
        t.withhold(AT_SEA, f"The pirate fort cannot be found off {captain.zone}.")


@GAME.move("{captain} visits the pirate fort", under=AS_HAVEN)
def visit_fort(t: Caribbean, captain: Captain) -> None:
    """As a pirate haven is visited."""
    require_fort(t, captain)
    visit(t, captain, Location.PIRATE_HAVEN)


@GAME.move("{captain} raids the pirate fort", under=AS_HAVEN)
def raid_fort(t: Caribbean, captain: Captain) -> None:
    """As a pirate haven is raided."""
    require_fort(t, captain)
    raid_location(t, captain, Location.PIRATE_HAVEN)


@location_raids.EXTRA_STRENGTH.adjust
def keep_its_guns(t: Caribbean, captain: Captain, location: Location) -> int:
    if is_fortified(captain.waters) and t.under(STRENGTH):
        return t.number(STRENGTH) - t.figure(locations.PIRATE_HAVEN, "strength")
    return 0


@locations.WELCOMED.listen
def renew_offer(t: Caribbean, captain: Captain, location: Location) -> None:
    FortOrder(captain).has_sent_a_pirate = False


@GAME.move("{captain} orders {npc_pirate} to {zone}", under=MOVE_NPC)
def order_pirate(t: Caribbean, captain: Captain, npc: Npc, zone: Zone) -> None:
    """Once on each visit to a pirate fort."""
    require_free(t, captain)
    if Visit(captain).visiting is not Location.PIRATE_HAVEN or not is_fortified(captain.waters):
        t.refuse(MOVE_NPC, f"{captain} is not visiting a pirate fort.")
    require_welcome(t, captain, Location.PIRATE_HAVEN)
    if FortOrder(captain).has_sent_a_pirate:
        t.refuse(MOVE_NPC, "That would take another visit.")
    ship = on_the_board(t, npc)
    if is_renegade(t, ship):
        t.refuse(NOT_A_TRAITOR, f"No orders reach {ship}, who is a traitor.")
    if zone not in NEIGHBOURS[ship.zone]:
        t.refuse(MOVE_NPC, f"{ship.zone} does not border {zone}.")
    FortOrder(captain).has_sent_a_pirate = True
    sail_npc(t, ship, zone)


@npc_scouting.OVERLOOKED.claim
def keep_traitors_off(t: Caribbean, ship: NpcShip, captain: Captain, firmly: bool) -> bool:
    covered = is_renegade(t, ship) and is_fortified(captain.waters)
    return covered and npc_scouting.bars(t, NO_SCOUTING, firmly, "No traitor scouts under a pirate fort's guns.")


@npc_moves.NPC_ARRIVED.listen
def bombard(t: Caribbean, ship: NpcShip) -> None:
    port = t.ports[ship.zone]
    if ship.naval and is_fortified(port) and sailed_by(t, ship) is Ship.MAN_O_WAR and t.under(MAN_O_WAR):
        has_pirate_fort(t, port.zone, False)


@GAME.effect("{captain} sends {navy} to {zone}", under=BETRAYAL)
def send_navy(t: Caribbean, captain: Captain, npc: Npc, zone: Zone) -> None:
    """A card lets a player move a navy. Naming the player matters only if it brings down a pirate fort."""
    require_alive(t, captain)
    stood = is_fortified(t.ports[zone])
    send_npc(t, npc, zone)
    if stood and not is_fortified(t.ports[zone]):
        blame(t, captain)


@ports.FLAG_CHANGED.listen
def rejoin(t: Caribbean, port: Port, by: Captain | None) -> None:
    if port.nation is not Nation.NEUTRAL and is_fortified(port) and t.under(REJOINS):
        has_pirate_fort(t, port.zone, False)
        if by is not None:
            blame(t, by)


def blame(t: Caribbean, captain: Captain) -> None:
    if t.playing(PIRACY) and captain.pirate and t.under(BETRAYAL):
        turn_traitor(t, captain)


def _stands(t: Caribbean, zone: Zone, stands: bool) -> bool:
    return is_fortified(t.ports[zone]) == stands


@GAME.fact(
    form("there is a pirate fort off {port}", stands=True),
    form("there is no pirate fort off {port}", stands=False),
    about=PirateFort.fortified,
    holds=_stands,
)
def has_pirate_fort(t: Caribbean, zone: Zone, stands: bool) -> None:
    """A pirate fort, which is also told as the pirate haven that it counts as."""
    port = t.ports[zone]
    if stands or is_fortified(port):
        PortLocation(port).location = Location.PIRATE_HAVEN if stands else Location.NONE
    PirateFort(port).fortified = stands
