"""Moving between sea-zones and ports, and who is let in."""

from enum import Enum, auto

from engine.core.cells import Unsettled
from engine.core.hooks import Event, Exemption
from engine.core.judging.catching_up import CatchUp
from engine.core.questions import Asking
from engine.core.sentences import form
from engine.merchants.base.board.chart import COUNTRY, NEIGHBOURS, Zone, last_before
from engine.merchants.base.board.zone_texts import nation_in_text
from engine.merchants.base.captain.captains import lose_contact
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.doubts import GOLD, POSITION
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Port
from engine.merchants.base.rounds.actions import Action, spend_action

MOVE = BASE.clause("action-move")
NO_PORT = BASE.clause("text-caribbean-sea", fixed="It describes the map.")
PORTS_SHUT = BASE.clause("bounty-ports")
HOME_OPEN = BASE.clause("bounty-home")
WAR_SHUTS = BASE.clause("war-ports")
PORT_ROYAL = BASE.clause("text-port-royal", 2)

ADMITTED_THOUGH_WANTED = Exemption[Caribbean, Captain]("{captain} may enter port despite a bounty")
TURNED_AWAY = Event[Caribbean, Captain]("{captain} is turned away from a port")
LET_IN_DESPITE_WAR = Exemption[Caribbean, Captain]("{captain} may slip into port despite a war")
MOVING = Event[Caribbean, Captain, Zone, bool]("{captain} is about to move to {zone}, {into_port}")
ARRIVED = Event[Caribbean, Captain]("{captain} has moved")
# A fact is about to put the ship somewhere else. Listeners end what rested on the old place, and no rule fires.
RELOCATING = Event[Caribbean, Captain, Zone, bool]("{captain} is said to be at {zone}, {in_port}")
ENTERED_PORT = Event[Caribbean, Captain]("{captain} enters port")
FOUND_IN_PORT = Event[Caribbean, Captain]("{captain} turns out to have entered port")
PORT_ACTION_OVER = Event[Caribbean, Captain]("the port action of {captain} ends")


class Way(Enum):
    OPENLY = auto()
    BY_PAYING = auto()
    BY_INFLUENCE = auto()


class Leg(Enum):
    CROSSING = auto()
    DOWNWIND = auto()
    UPWIND = auto()
    HARBOUR = auto()


MOVES_FOR_FREE = Exemption[Caribbean, Captain, Leg, int]("{captain} makes {leg} without its {count} actions")


def spend_move(t: Caribbean, captain: Captain, leg: Leg, cost: int = 1) -> None:
    if not MOVES_FOR_FREE.claimed(t, captain, leg, cost):
        spend_action(t, captain, cost, Action.MOVE)


@GAME.move("{captain} sails to {zone}", under=MOVE)
def sail(t: Caribbean, captain: Captain, zone: Zone) -> None:
    """From one sea-zone to the next."""
    require_passage(t, captain, zone)
    spend_move(t, captain, Leg.CROSSING)
    move_to(t, captain, zone, in_port=False)


def require_passage(t: Caribbean, captain: Captain, zone: Zone) -> None:
    require_free(t, captain)
    if captain.in_port:
        t.refuse(MOVE, f"{captain} is in port, and must leave it first.", remedy=lambda up: put_out(up, captain))
    if zone not in NEIGHBOURS[captain.zone]:
        reason = f"{captain} is off {captain.zone}, which does not border {zone}."
        t.refuse(MOVE, reason, remedy=lambda up: put_to_sea(up, captain, last_before(zone, captain.zone)))


@GAME.move("{captain} leaves port", under=MOVE)
def leave_port(t: Caribbean, captain: Captain) -> None:
    """From a port to its sea-zone."""
    require_free(t, captain)
    if not captain.in_port:
        t.refuse(MOVE, f"{captain} is already at sea.", remedy=lambda up: put_in(up, captain))
    spend_move(t, captain, Leg.HARBOUR)
    move_to(t, captain, captain.zone, in_port=False)


@GAME.move(
    form("{captain} enters port", way=Way.OPENLY),
    form("{captain} pays to enter port", way=Way.BY_PAYING),
    form("{captain} uses Influence to enter port", way=Way.BY_INFLUENCE),
    under=MOVE,
)
def enter_port(t: Caribbean, captain: Captain, way: Way) -> None:
    """From a sea-zone to its port. Only Port Royal takes gold or Influence from a wanted captain."""
    require_free(t, captain)
    if captain.in_port:
        t.refuse(MOVE, f"{captain} is already in port.", remedy=lambda up: put_out(up, captain))
    if captain.zone is Zone.CARIBBEAN_SEA:
        t.refuse(NO_PORT, "The Caribbean Sea has no port.")
    spend_move(t, captain, Leg.HARBOUR)
    if gets_in(t, captain, way):
        move_to(t, captain, captain.zone, in_port=True)
        ENTERED_PORT.announce(t, captain)


def gets_in(t: Caribbean, captain: Captain, way: Way) -> bool:
    """A port that is shut refuses the move. False is for a failed roll."""
    port = captain.waters
    barred = captain.wanted_by(port.nation) and not ADMITTED_THOUGH_WANTED.claimed(t, captain)
    enemy = t.war.sets_against(port.nation, captain)
    if (barred or enemy) and captain.home is captain.zone and t.under(HOME_OPEN):
        barred = enemy = False
    if enemy and (way is Way.OPENLY or not LET_IN_DESPITE_WAR.claimed(t, captain)):
        t.refuse(WAR_SHUTS, f"{port} is {port.nation}, and at war with {COUNTRY[captain.nation]}.")
    if way is not Way.OPENLY:
        return slips_in(t, captain, port, way, barred or enemy)
    if barred:
        TURNED_AWAY.announce(t, captain)
        other_ways = " Gold or Influence may still open it." if port.zone is Zone.PORT_ROYAL else ""
        t.refuse(PORTS_SHUT, f"{port} is {port.nation}, and {captain} has a bounty there.{other_ways}")
    return True


def slips_in(t: Caribbean, captain: Captain, port: Port, way: Way, barred: bool) -> bool:
    if port.zone is not Zone.PORT_ROYAL or not t.under(PORT_ROYAL):
        t.withhold(PORT_ROYAL, f"Neither gold nor Influence opens {port}.")
    if not barred:
        t.withhold(PORT_ROYAL, f"No bounty keeps {captain} out of {port}: just enter.")
    if port.nation is not nation_in_text(t, Zone.PORT_ROYAL):
        t.withhold(PORT_ROYAL, f"The text of {port} speaks only of English bounties.")
    if way is Way.BY_INFLUENCE:
        return passes(t, captain, Skill.INFLUENCE)
    pay(t, captain, t.number(PORT_ROYAL))
    return True


def move_to(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    MOVING.announce(t, captain, zone, in_port)
    lose_contact(t, captain)
    place(t, captain, zone, in_port)
    ARRIVED.announce(t, captain)


def place(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    captain.zone = zone
    captain.in_port = in_port
    PORT_ACTION_OVER.announce(t, captain)


@GAME.fact(
    form("{captain} is in port at {port}", in_port=True),
    form("{captain} is at sea off {port}", in_port=False),
    form("{captain} is at sea in {zone}", in_port=False),
    form("{captain} is at sea off {zone}", in_port=False),
    about=(Captain.zone, Captain.in_port),
)
def is_at(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    """Where the ship is. Setting it ends any port action or visit, and a new place ends any find."""
    stays_in_port = POSITION.hangs_over(captain) and captain.in_port and in_port
    moved = not captain.cell(Captain.zone).unknown and (captain.zone, captain.in_port) != (zone, in_port)
    if moved:
        RELOCATING.announce(t, captain, zone, in_port)
        lose_contact(t, captain)
    if POSITION.hangs_over(captain) and in_port and not captain.in_port:
        FOUND_IN_PORT.announce(t, captain)
    if POSITION.hangs_over(captain) and (stays_in_port or not moved):
        # It only answers the doubt, so whatever the captain is doing there goes on.
        captain.zone, captain.in_port = zone, in_port
        return
    place(t, captain, zone, in_port)


def put_to_sea(up: CatchUp[Caribbean], captain: Captain, zone: Zone) -> None:
    """A voyage that nobody entered. It spends no actions, since nobody has said when it was made."""
    if captain.zone is not zone:
        up.skip(captain)
        up.note(f"{captain} had sailed to {zone}", key=(POSITION, captain))
    elif captain.in_port:
        up.note(f"{captain} had left port", key=(POSITION, captain))
    up.assume(is_at, told=False, captain=captain, zone=zone, in_port=False)


def put_into_port(up: CatchUp[Caribbean], captain: Captain, zone: Zone) -> None:
    """As `put_to_sea`, but a port that is shut to the captain refuses the line."""
    t, sailed = up.table, captain.zone is not zone
    if captain.in_port and not sailed:
        return

    def enter(up: CatchUp[Caribbean], way: Way = Way.OPENLY) -> None:
        if zone is Zone.CARIBBEAN_SEA:
            t.withhold(NO_PORT, "The Caribbean Sea has no port.")
        up.write(lambda: gets_in(t, captain, way))

    def buy_the_way_in(up: CatchUp[Caribbean]) -> None:
        # It may as well have been Influence, so the fee is left to the doubt.
        gold = captain.gold
        up.write(lambda: setattr(captain, "gold", gold + t.figure(PORT_ROYAL)))
        enter(up, Way.BY_PAYING)
        up.write(lambda: GOLD.cast_on(captain))
        up.note(f"gold or Influence had opened {zone} to {captain}")

    if captain.in_port and POSITION.hangs_over(captain):
        # It only says which port, so a port action that is under way goes on.
        up.assume(is_at, told=False, captain=captain, zone=zone, in_port=True)
    else:
        put_to_sea(up, captain, zone)
    going_on = captain.in_port
    if not (up.try_to(enter) or (zone is Zone.PORT_ROYAL and up.try_to(buy_the_way_in))):
        enter(up)
    if not going_on:
        up.assume(is_at, told=False, captain=captain, zone=zone, in_port=True)
    up.note(f"{captain} had {f'sailed to {zone} and ' * sailed}entered port", key=(POSITION, captain))
    up.write(lambda: FOUND_IN_PORT.announce(t, captain))
    try:
        up.write(lambda: ENTERED_PORT.announce(t, captain))
    except (Asking, Unsettled):
        up.remind(f"Passed over: the roll of {captain} for entering {zone}.")


def put_out(up: CatchUp[Caribbean], captain: Captain) -> None:
    """The move shows that the ship was at sea, but not where."""
    unsure = POSITION.hangs_over(captain)
    put_to_sea(up, captain, captain.zone)
    if unsure:
        up.write(lambda: POSITION.cast_on(captain))


def put_in(up: CatchUp[Caribbean], captain: Captain) -> None:
    """The move shows that the ship was in a port, but not in which."""
    if POSITION.hangs_over(captain):
        if not up.try_to(lambda up: put_into_port(up, captain, captain.zone)):
            POSITION.make_sure_of(captain)
        up.write(lambda: POSITION.cast_on(captain))
    else:
        put_into_port(up, captain, captain.zone)
