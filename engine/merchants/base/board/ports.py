"""Ports: their flags and fortunes, and what every port activity needs."""

from engine.core.hooks import Event, Exemption
from engine.core.pieces import Choice, Facet, Flag, Named
from engine.core.sentences import form
from engine.merchants.base.board.chart import Nation, Zone
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Fortune, Port
from engine.merchants.base.rounds.actions import PORT_ACTION_USED, ROUND_BEGINS, TURN_ENDS, Action, Clock, spend_action
from engine.merchants.base.voyage.sailing import NO_PORT, PORT_ACTION_OVER, put_in

PORT_ACTION = BASE.clause("action-port")


class Activity(Named):
    """The port activities that may take several sentences. Any other is `SINGLE`."""

    SINGLE = "one piece of business"
    SELLING = "selling goods"
    BUYING = "buying goods"
    REPAIRS = "repairs"
    RECRUITING = "recruiting"
    WEAPONS = "trading weapons"
    FAVORS = "buying favors"


# Somewhere at sea, such as a town, that offers what a port does. It has spent the action itself.
TRADES_AT_SEA = Exemption[Caribbean, Captain, Activity]("{captain} can do {activity} outside a port")
PORT_ACTIVITY = Event[Caribbean, Captain]("{captain} does something in port")
FLAG_CHANGING = Event[Caribbean, Port, Nation]("{port} is about to become {nation}")
# The captain is None if an event has done it.
FLAG_CHANGED = Event[Caribbean, Port, Captain | None]("{port} changes nation through {captain}")


class PortAction(Facet, of=Captain):
    in_port_action = Flag()
    # Where this turn's last port action was. The Caribbean Sea, which has no port, stands for nowhere.
    port_used = Choice(Zone, Zone.CARIBBEAN_SEA)
    has_done_business = Flag()


def berthed_at(captain: Captain, zone: Zone) -> bool:
    """Whether that port's text applies. It does not reach a town in its sea-zone."""
    return captain.in_port and captain.zone is zone


def port_of(t: Caribbean, captain: Captain, activity: Activity = Activity.SINGLE) -> Port:
    """The port, with a port action under way in it. The first activity spends the action."""
    require_free(t, captain)
    ashore = not captain.in_port and TRADES_AT_SEA.claimed(t, captain, activity)
    if not captain.in_port and not ashore:
        t.refuse(PORT_ACTION, f"{captain} is at sea.", remedy=lambda up: put_in(up, captain))
    if captain.zone is Zone.CARIBBEAN_SEA:
        t.refuse(NO_PORT, "The Caribbean Sea has no port.")
    if ashore:
        return captain.waters
    visitor = PortAction(captain)
    if not visitor.in_port_action:
        if visitor.port_used is captain.zone:
            t.refuse(PORT_ACTION, f"{captain} has had this turn's port action here.", remedy=PORT_ACTION_USED(captain))
        spend_action(t, captain, 1, Action.PORT)
        visitor.in_port_action = True
        visitor.port_used = captain.zone if Clock(t.world).running else Zone.CARIBBEAN_SEA
    return captain.waters


def port_activity(t: Caribbean, captain: Captain, activity: Activity = Activity.SINGLE) -> Port:
    port = port_of(t, captain, activity)
    PORT_ACTIVITY.announce(t, captain)
    PortAction(captain).has_done_business = True
    return port


def change_flag(t: Caribbean, port: Port, nation: Nation, by: Captain | None) -> None:
    FLAG_CHANGING.announce(t, port, nation)
    port.nation = nation
    FLAG_CHANGED.announce(t, port, by)


@PORT_ACTION_OVER.listen
def close_port_action(t: Caribbean, captain: Captain) -> None:
    PortAction(captain).in_port_action = False
    PortAction(captain).has_done_business = False


@TURN_ENDS.listen
def close_turn(t: Caribbean, captain: Captain) -> None:
    PORT_ACTION_OVER.announce(t, captain)
    PortAction(captain).port_used = Zone.CARIBBEAN_SEA


@ROUND_BEGINS.listen
def close_old_business(t: Caribbean) -> None:
    """A port action or a visit from before the first round would otherwise go on for nothing."""
    for captain in t.players:
        PORT_ACTION_OVER.announce(t, captain)


@GAME.move("{captain} begins a port action", under=PORT_ACTION)
def begin_port_action(t: Caribbean, captain: Captain) -> None:
    """Only needed outside rounds, to start a second port action without having left the port."""
    PORT_ACTION_OVER.announce(t, captain)
    port_of(t, captain)


@GAME.fact("{port} is {flag}", about=Port.nation)
def flies_flag(t: Caribbean, zone: Zone, nation: Nation) -> None:
    """The nation of a port and its sea-zone. A new one ends what rested on the old."""
    port = t.ports[zone]
    if port.cell(Port.nation).stored != nation.word:
        port.nation = nation
        FLAG_CHANGED.announce(t, port, None)


GAME.plain_fact(
    form("{port} is prosperous", fortune=Fortune.PROSPEROUS),
    form("{port} is poor", fortune=Fortune.POOR),
    form("{port} is neither prosperous nor poor", fortune=Fortune.ORDINARY),
    about=Port.fortune,
    help="Prosperity or poverty.",
)
