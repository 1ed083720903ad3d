"""The Uprising event."""

from engine.core.hooks import Event
from engine.core.pieces import Facet, Flag, Number
from engine.merchants.base.board.chart import Nation, Zone
from engine.merchants.base.board.ports import change_flag
from engine.merchants.base.captain.captains import lose_contact
from engine.merchants.base.game import BASE, CARDS_MODULE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, World
from engine.merchants.base.rounds.actions import TURN_BEGINS, Clock
from engine.merchants.base.rounds.events import require_new_event
from engine.merchants.base.rounds.stated_turns import ROUND_LAPSES
from engine.merchants.base.voyage.sailing import place

UPRISING = BASE.clause("event-uprising", module=CARDS_MODULE)

RISING = Event[Caribbean]("an uprising is about to begin")


class Expulsion(Facet, of=Captain):
    expelled = Flag()


class UprisingCard(Facet, of=World):
    # The round in which it was last drawn.
    uprising_drawn_in = Number()


@GAME.effect("the uprising breaks out", under=UPRISING)
def rise_up(t: Caribbean) -> None:
    """The event in which Petite Goave turns Dutch."""
    RISING.announce(t)
    clock = Clock(t.world)
    require_new_event(t, UprisingCard(t.world).uprising_drawn_in, "been the uprising")
    UprisingCard(t.world).uprising_drawn_in = clock.round
    change_flag(t, t.ports[Zone.PETITE_GOAVE], Nation.DUTCH, None)
    for captain in t.players:
        if captain.alive and is_in_the_port(captain) and captain.nation is not Nation.DUTCH:
            Expulsion(captain).expelled = True
            # The event is drawn when the first player's turn has already been announced.
            if not clock.running or clock.turn is captain or clock.shared_turn:
                put_to_sea(t, captain)


def is_in_the_port(captain: Captain) -> bool:
    return captain.zone is Zone.PETITE_GOAVE and captain.in_port


@TURN_BEGINS.listen
def put_to_sea(t: Caribbean, captain: Captain) -> None:
    if Expulsion(captain).expelled and is_in_the_port(captain) and t.under(UPRISING):
        # Not `move_to`, since nothing may refuse this.
        lose_contact(t, captain)
        place(t, captain, Zone.PETITE_GOAVE, False)
    Expulsion(captain).expelled = False


@ROUND_LAPSES.listen
def forget_expulsions(t: Caribbean) -> None:
    for captain in t.players:
        Expulsion(captain).expelled = False
