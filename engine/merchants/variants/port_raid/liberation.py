"""Liberating a looted port, or winning it for a privateer's nation."""

from engine.core.hooks import Event
from engine.merchants.base.board import ports
from engine.merchants.base.board.chart import Location, Nation
from engine.merchants.base.board.ports import change_flag
from engine.merchants.base.captain.bounties import DEED_DONE, Cause, give_bounty
from engine.merchants.base.captain.privateers import employer, is_privateer
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Port
from engine.merchants.base.raids.raids import Raider, require_blades_sheathed
from engine.merchants.base.voyage import sailing
from engine.merchants.seas.locations.locations import PortLocation, nation_of
from engine.merchants.variants.port_raid import PORT_RAID
from engine.merchants.variants.port_raid.plunder import Spoils
from engine.merchants.variants.port_raid.siege import Combatant, Side

LIBERATE = PORT_RAID.clause("liberate", firm=True)
LIBERATED_ENTRY = PORT_RAID.clause("liberated-entry")
BOUNTY = PORT_RAID.clause("liberation-bounty", 1, least=1)
CONQUEST = PORT_RAID.clause("privateer-conquest")
FORT_KEEPS_NATION = PORT_RAID.clause("fort-keeps-nation")

CONQUERED = Event[Caribbean, Captain]("{captain} conquers a port")


@GAME.move("{captain} liberates the port", under=LIBERATE)
def liberate(t: Caribbean, captain: Captain) -> None:
    """An Influence roll, as the last step of a successful raid. A privateer wins the port for his nation."""
    require_blades_sheathed(t)
    won = Combatant(captain).side is Side.RAIDERS and Spoils(t.world).winners is Side.RAIDERS
    if not won or Raider(captain).raiding:
        t.refuse(LIBERATE, f"{captain} has not just looted a port, or has had the roll.")
    port = captain.waters
    former = port.nation
    nation = employer(captain) if is_privateer(captain) and t.under(CONQUEST) else Nation.NEUTRAL
    if former is nation:
        t.refuse(LIBERATE, f"{port} is already {nation}.")
    Combatant(captain).side = Side.NEITHER
    if not passes(t, captain, Skill.INFLUENCE):
        return
    change_flag(t, port, nation, captain)
    if former is not Nation.NEUTRAL and t.under(BOUNTY):
        give_bounty(t, captain, former, Cause.DEED, t.number(BOUNTY))
    if nation is not Nation.NEUTRAL:
        CONQUERED.announce(t, captain)
    DEED_DONE.announce(t, captain)


@ports.FLAG_CHANGING.listen
def hold_the_fort(t: Caribbean, port: Port, nation: Nation) -> None:
    coast = PortLocation(port)
    holds = nation is Nation.NEUTRAL and coast.location is Location.NAVAL_FORT and t.under(FORT_KEEPS_NATION)
    coast.fort_flag = nation_of(port, Location.NAVAL_FORT) if holds else Nation.NEUTRAL
    if coast.fort_flag is not Nation.NEUTRAL:
        t.remind(f"The fort off {port} stays {coast.fort_flag}.")


@sailing.ENTERED_PORT.listen
def admit_pirates(t: Caribbean, captain: Captain) -> None:
    if t.playing(PORT_RAID) and captain.waters.nation is Nation.NEUTRAL and captain.pirate:
        t.cite(LIBERATED_ENTRY)
        t.require(LIBERATED_ENTRY)
