"""Storm events and the storm token. The referee reads the hits off the card or the token."""

from engine.core.hooks import Event
from engine.core.pieces import Choice, Facet, Flag, Number
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain.readiness import ACTING, require_alive, require_free
from engine.merchants.base.captain.skills import Skill, roll_skill
from engine.merchants.base.game import BASE, FAVORS_MODULE, GAME, WEATHER_MODULE
from engine.merchants.base.pieces import Captain, Caribbean, World
from engine.merchants.base.rounds.actions import ROUND_BEGINS, ROUND_ENDS, TURN_BEGINS, Clock
from engine.merchants.base.voyage.ships import Track, take_hits
from engine.merchants.seas.favors import PlainFavors

STORM = BASE.clause("event-storm")
LOST_ACTION = BASE.clause("event-storm-action", 1)
TOKEN = BASE.clause("storm-token", module=WEATHER_MODULE)
WEATHERING = BASE.clause("storm-effect", 1, module=WEATHER_MODULE)
FAVOR = BASE.clause("storm-favor", module=FAVORS_MODULE)

STORM_BREAKS = Event[Caribbean]("a storm breaks")
FAVOR_AGAINST_STORM = Event[Caribbean, Captain]("{captain} is about to spend a favor against a storm")


class Storms(Facet, of=World):
    stormy = Flag()
    storm_zone = Choice(Zone, Zone.CARIBBEAN_SEA)
    storm_placed = Flag()


class StormHits(Facet, of=Captain):
    storm_hits = Number()


@GAME.effect("a storm breaks", under=STORM)
def break_storm(t: Caribbean) -> None:
    """A storm event, said as soon as it is drawn. It lasts the round."""
    clock = Clock(t.world)
    if Storms(t.world).stormy and clock.running:
        t.refuse(STORM, "A storm is already raging.")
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


@ROUND_ENDS.listen
def blow_over(t: Caribbean) -> None:
    Storms(t.world).stormy = False


@GAME.effect("the storm token moves to {zone}", under=TOKEN)
def move_storm_token(t: Caribbean, zone: Zone) -> None:
    """Where it is first put, or where the wind has carried it."""
    storm_token_is_in(t, zone, True)


@ROUND_BEGINS.listen
def recall_the_token(t: Caribbean) -> None:
    if Storms(t.world).storm_placed and t.under(TOKEN):
        t.remind("The storm token drifts with the wind. Say where it moves to.")


def under_the_token(t: Caribbean, captain: Captain) -> bool:
    return Storms(t.world).storm_placed and not captain.in_port and captain.zone is Storms(t.world).storm_zone


@GAME.move("{captain} weathers {count} storm hit(s)", under=WEATHERING)
def weather_the_storm(t: Caribbean, captain: Captain, count: int) -> None:
    """The Seamanship roll against the storm token. Give the hits that it threatens, then say where the rest land."""
    require_free(t, captain)
    if not under_the_token(t, captain):
        t.refuse(WEATHERING, f"{captain} is not at sea with the storm token.")
    saved = roll_skill(t, captain, Skill.SEAMANSHIP) * t.number(WEATHERING)
    StormHits(captain).storm_hits = max(0, count - saved)


@GAME.effect("{captain} takes {count} storm hit(s) to {track}", under=STORM)
def take_storm_hits(t: Caribbean, captain: Captain, count: int, track: Track) -> None:
    """Hits from a storm event, or those that a roll against the storm token has let through."""
    require_alive(t, captain)
    due = StormHits(captain).storm_hits
    if due > 0:
        if count > due:
            t.refuse(WEATHERING, f"The roll let only {due} through.")
    elif not Storms(t.world).stormy:
        t.refuse(STORM, f"No storm is raging, and {captain} has no hits to take from the token.")
    elif captain.in_port:
        t.refuse(STORM, f"{captain} is safe in port.")
    StormHits(captain).storm_hits = max(0, due - count)
    take_hits(t, captain, count, track)


@ACTING.listen
def take_the_hits_first(t: Caribbean, captain: Captain) -> None:
    if StormHits(captain).storm_hits > 0:
        t.refuse(WEATHERING, f'First say "{captain} takes 1 storm hit to hull", or wherever each one lands.')


@GAME.move("{captain} spends a favor against the storm", under=FAVOR)
def spend_favor_against_storm(t: Caribbean, captain: Captain) -> None:
    """Say it before giving the dice or the hits. What the favor buys is settled on the board."""
    require_alive(t, captain)
    FAVOR_AGAINST_STORM.announce(t, captain)
    if not (Storms(t.world).stormy and not captain.in_port) and not under_the_token(t, captain):
        t.refuse(FAVOR, f"No storm threatens {captain}.")
    if PlainFavors(captain).plain_favors > 0:
        PlainFavors(captain).plain_favors -= 1
    else:
        t.remind(f"The table had no favor on record for {captain}, and takes your word for it.")
    t.remind("Enter the dice or the hits as they stand after the favor.")


GAME.plain_fact(
    form("a storm is raging", stormy=True),
    form("no storm is raging", stormy=False),
    about=Storms.stormy,
    help="Whether this round's event is a storm.",
)


@GAME.fact(
    form("the storm token is in {zone}", placed=True),
    form("the storm token is off the board", zone=Zone.CARIBBEAN_SEA, placed=False),
    about=(Storms.storm_zone, Storms.storm_placed),
)
def storm_token_is_in(t: Caribbean, zone: Zone, placed: bool) -> None:
    """The sea-zone that holds the weather module's storm."""
    Storms(t.world).storm_zone = zone
    Storms(t.world).storm_placed = placed


GAME.plain_fact(
    "{captain} has {amount} storm hit(s) to take",
    about=StormHits.storm_hits,
    help="What a roll against the storm token has let through.",
)
