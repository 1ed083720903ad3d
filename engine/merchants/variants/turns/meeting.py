"""A visit to another captain."""

from engine.core.hooks import Event
from engine.core.pieces import Facet, Someone
from engine.core.sentences import form
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds.actions import Action, spend_action
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.turns import TURNS

VISIT_CAPTAIN = TURNS.clause("visit-captain")

VISITING_CAPTAIN = Event[Caribbean, Captain, Captain]("{captain} is about to visit {rival}")
CAPTAIN_VISITED = Event[Caribbean, Captain, Captain]("{captain} visits {rival}")


class ShipVisit(Facet, of=Captain):
    calling_on = Someone[Captain]()


@GAME.move("{captain} visits {rival}", under=VISIT_CAPTAIN)
def visit_captain(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """Say it only if the other captain is willing. It costs that captain nothing."""
    VISITING_CAPTAIN.announce(t, captain, rival)
    require_free(t, captain)
    require_free(t, rival)
    if captain is rival or captain.zone is not rival.zone:
        t.withhold(VISIT_CAPTAIN, f"{rival} is not another captain in the sea-zone of {captain}.")
    if captain.in_port or rival.in_port:
        t.withhold(VISIT_CAPTAIN, f"{captain if captain.in_port else rival} is in port.")
    spend_action(t, captain, 1, Action.VISIT)
    sailing.PORT_ACTION_OVER.announce(t, captain)
    ShipVisit(captain).calling_on = rival
    CAPTAIN_VISITED.announce(t, captain, rival)


@sailing.PORT_ACTION_OVER.listen
def take_leave(t: Caribbean, captain: Captain) -> None:
    ShipVisit(captain).calling_on = None


@captains.DYING.listen
@sailing.ARRIVED.listen
def part(t: Caribbean, captain: Captain) -> None:
    for other in t.players:
        if ShipVisit(other).calling_on is captain:
            take_leave(t, other)


GAME.plain_fact(
    "{captain} is visiting {rival}",
    form("{captain} is visiting no captain", rival=None),
    about=ShipVisit.calling_on,
    help="A visit to a willing captain, until play moves on.",
)
