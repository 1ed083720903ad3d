"""Locations: what lies off a port, and the action that visits it."""

from engine.core.hooks import Event
from engine.core.judging.catching_up import CatchUp
from engine.core.parameters import OneOf
from engine.core.pieces import Choice, Facet
from engine.core.sentences import form
from engine.merchants.base.board.chart import PORTS, Location, Nation, Zone
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.combat.battle import BATTLE_ENDING
from engine.merchants.base.doubts import POSITION
from engine.merchants.base.game import BASE, GAME, LOCATIONS_MODULE
from engine.merchants.base.pieces import Captain, Caribbean, Port
from engine.merchants.base.rounds.actions import Action, spend_action
from engine.merchants.base.voyage.sailing import PORT_ACTION_OVER, put_out, put_to_sea
from engine.merchants.base.voyage.scouting_limits import let_slip

LOCATIONS: tuple[Location, ...] = tuple(location for location in Location if location is not Location.NONE)
FLAGLESS = (Location.NATIVES, Location.PIRATE_HAVEN, Location.REEF)

GAME.add_parameters(
    OneOf(
        "location", {each: (str(each), str(each).removeprefix("pirate ").removeprefix("naval ")) for each in LOCATIONS}
    )
)

AT_SEA = BASE.clause("loc-actions", module=LOCATIONS_MODULE)
MISSIONARY = BASE.clause("loc-missionary", 3, strength=3, module=LOCATIONS_MODULE)
NATIVES = BASE.clause("loc-natives", 1, strength=4, module=LOCATIONS_MODULE)
PIRATE_HAVEN = BASE.clause("loc-pirate-haven", strength=4, module=LOCATIONS_MODULE)
PRISON = BASE.clause("loc-prison", 5, strength=4, module=LOCATIONS_MODULE)
TOWN = BASE.clause("loc-town", 4, strength=5, module=LOCATIONS_MODULE)
TRADE_STATION = BASE.clause("loc-trade-station", 6, strength=5, module=LOCATIONS_MODULE)
NAVAL_FORT = BASE.clause("loc-naval-fort", strength=6, module=LOCATIONS_MODULE)
REEF = BASE.clause("loc-reef", firm=True, module=LOCATIONS_MODULE)

# A listener refuses if the captain is not welcome.
VISITING = Event[Caribbean, Captain, Location]("{captain} is about to deal with the {location}")
WELCOMED = Event[Caribbean, Captain, Location]("{captain} visits the {location}")


class PortLocation(Facet, of=Port):
    location = Choice(Location, Location.NONE)
    # It counts only for a naval fort in a neutral sea-zone.
    fort_flag = Choice(Nation, Nation.NEUTRAL)


class Visit(Facet, of=Captain):
    visiting = Choice(Location, Location.NONE)


def nation_of(port: Port, location: Location) -> Nation:
    if location is Location.NAVAL_FORT and port.nation is Nation.NEUTRAL:
        return PortLocation(port).fort_flag
    return Nation.NEUTRAL if location in FLAGLESS else port.nation


def approach(t: Caribbean, captain: Captain, location: Location, kind: Action = Action.RAID) -> None:
    """The action that a visit or a raid takes."""
    require_free(t, captain)
    if PortLocation(captain.waters).location is not location:
        t.withhold(
            AT_SEA,
            f"The {location} cannot be found off {captain.zone}.",
            remedy=lambda up: make_for(up, captain, location),
        )
    if captain.in_port:
        t.refuse(AT_SEA, f"{captain} is in port, and must leave it first.", remedy=lambda up: put_out(up, captain))
    spend_action(t, captain, 1, kind)
    PORT_ACTION_OVER.announce(t, captain)


def make_for(up: CatchUp[Caribbean], captain: Captain, location: Location) -> None:
    """If the location is known to lie in just one sea-zone, the ship must have sailed there.

    If none is on record, the token was never entered.
    """
    sites = [port for port in up.table.ports.values() if port.cell(PortLocation.location).stored == location.word]
    if len(sites) == 1:
        put_to_sea(up, captain, sites[0].zone)
    elif not sites and PortLocation(captain.waters).location is Location.NONE and captain.zone in PORTS:
        POSITION.make_sure_of(captain)
        up.assume(has_location, zone=captain.zone, location=location)


@GAME.move("{captain} visits the {location}", under=AT_SEA)
def visit(t: Caribbean, captain: Captain, location: Location) -> None:
    """An action at sea. Say next what the captain does there."""
    approach(t, captain, location, Action.VISIT)
    require_welcome(t, captain, location)
    Visit(captain).visiting = location
    let_slip(t, captain)
    WELCOMED.announce(t, captain, location)


def require_welcome(t: Caribbean, captain: Captain, location: Location) -> None:
    """It has to hold for as long as the visit does."""
    if location is not Location.NONE and PortLocation(captain.waters).location is not location:
        t.withhold(AT_SEA, f"The {location} cannot be found off {captain.zone}.")
    if location is Location.PIRATE_HAVEN and not captain.pirate:
        t.refuse(PIRATE_HAVEN, f"{captain} is not a pirate.")
    if location is Location.TRADE_STATION and captain.pirate:
        t.refuse(TRADE_STATION, f"{captain} is a pirate.")
    if location is Location.NAVAL_FORT and captain.pirate:
        t.refuse(NAVAL_FORT, f"{captain} is a pirate.")
    VISITING.announce(t, captain, location)


@PORT_ACTION_OVER.listen
def end_visit(t: Caribbean, captain: Captain) -> None:
    Visit(captain).visiting = Location.NONE


@BATTLE_ENDING.listen
def end_visits_by_battle(t: Caribbean) -> None:
    for captain in t.players:
        if captain.in_battle:
            end_visit(t, captain)


@GAME.fact(
    form("there are natives off {port}", location=Location.NATIVES),
    form("there is no location off {port}", location=Location.NONE),
    "there is a/an {location} off {port}",
    about=PortLocation.location,
)
def has_location(t: Caribbean, zone: Zone, location: Location) -> None:
    """The location token in a sea-zone."""
    PortLocation(t.ports[zone]).location = location
    for captain in t.players:
        if Visit(captain).visiting not in (Location.NONE, location) and captain.cell(Captain.zone).stored == zone.word:
            PORT_ACTION_OVER.announce(t, captain)


def _fort_is(t: Caribbean, zone: Zone, nation: Nation) -> bool:
    return nation_of(t.ports[zone], Location.NAVAL_FORT) is nation


GAME.plain_fact(
    "the fort off {port} is {flag}",
    about=PortLocation.fort_flag,
    holds=_fort_is,
    aside=True,
    help="A naval fort's nation. It can differ from its sea-zone's only where that is neutral.",
)


@GAME.fact(
    "{captain} is visiting the {location}",
    form("{captain} is visiting no location", location=Location.NONE),
    about=Visit.visiting,
)
def is_visiting(t: Caribbean, captain: Captain, location: Location) -> None:
    """A visit whose action has been spent, and whose business is still open."""
    Visit(captain).visiting = location
    if location is not Location.NONE and not captain.cell(Captain.zone).unknown:
        PortLocation(captain.waters).location = location
