"""Storm events. The referee reads the hits off the card."""

from engine.core.hooks import Event, Exemption, Gain
from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, World
from engine.merchants.base.rounds.actions import ACTIONS, EVENT_USED, ROUND_ENDS, TURN_BEGINS, Clock
from engine.merchants.base.voyage.sailing import FOUND_IN_PORT, put_out
from engine.merchants.base.voyage.ships import Track, take_hits

STORM = BASE.clause("event-storm")
LOST_ACTION = BASE.clause("event-storm-action", 1)

STORM_BREAKS = Event[Caribbean]("a storm breaks")
STORM_HITS_TAKEN = Gain[Caribbean, Captain, int, Track]("{captain} takes {count} storm hits to {track}")
STORM_HITS_OWED = Exemption[Caribbean, Captain, int]("{captain} takes {count} hits that the storm token has dealt")


class Storms(Facet, of=World):
    stormy = Flag()


@GAME.effect("a storm breaks", under=STORM)
def break_storm(t: Caribbean) -> None:
    """A storm event, said as soon as it is drawn. It lasts the round."""
    clock = Clock(t.world)
    if Storms(t.world).stormy and clock.running:
        t.refuse(STORM, "A storm is already raging.", remedy=EVENT_USED())
    Storms(t.world).stormy = True
    t.remind("Ships at sea take the hits that the card gives.")
    # The first player's turn began with the round, before the card was read.
    for captain in t.players:
        if clock.turn is captain:
            lose_an_action(t, captain)
    STORM_BREAKS.announce(t)


@TURN_BEGINS.listen
def lose_an_action(t: Caribbean, captain: Captain) -> None:
    if Storms(t.world).stormy and captain.alive and not captain.in_port and t.under(LOST_ACTION):
        Clock(t.world).actions = max(0, Clock(t.world).actions - t.number(LOST_ACTION))


@FOUND_IN_PORT.listen
def give_the_action_back(t: Caribbean, captain: Captain) -> None:
    """The ship may have put in before the storm broke."""
    clock = Clock(t.world)
    if Storms(t.world).stormy and clock.turn is captain and clock.actions == t.figure(ACTIONS) - t.figure(LOST_ACTION):
        clock.actions = t.figure(ACTIONS)


@ROUND_ENDS.listen
def blow_over(t: Caribbean) -> None:
    Storms(t.world).stormy = False


@GAME.effect("{captain} takes {count} storm hit(s) to {track}", under=STORM)
def take_storm_hits(t: Caribbean, captain: Captain, count: int, track: Track) -> None:
    """Hits from a storm event, or those that a roll against the storm token has let through."""
    require_alive(t, captain)
    if not STORM_HITS_OWED.claimed(t, captain, count):
        if not Storms(t.world).stormy:
            reason = f"No storm is raging, and {captain} has no hits to take from the token."
            t.refuse(STORM, reason, remedy=lambda up: up.play(break_storm))
        elif captain.in_port:
            t.refuse(STORM, f"{captain} is safe in port.", remedy=lambda up: put_out(up, captain))
    STORM_HITS_TAKEN.give(take_hits, t, captain, count, track)


GAME.plain_fact(
    form("a storm is raging", stormy=True),
    form("no storm is raging", stormy=False),
    about=Storms.stormy,
    help="Whether this round's event is a storm.",
)
