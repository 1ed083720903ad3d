"""The storm token. The referee reads the hits off it."""

from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Choice, Facet, Flag, Number
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain.readiness import ACTING, require_free
from engine.merchants.base.captain.skills import Skill, roll_skill
from engine.merchants.base.game import BASE, GAME, WEATHER_MODULE
from engine.merchants.base.pieces import Captain, Caribbean, World
from engine.merchants.base.rounds.actions import ROUND_BEGINS
from engine.merchants.base.rounds.stated_turns import ROUND_LAPSES
from engine.merchants.base.voyage.sailing import put_to_sea
from engine.merchants.base.voyage.storms import STORM_HITS_OWED

TOKEN = BASE.clause("storm-token", module=WEATHER_MODULE)
WEATHERING = BASE.clause("storm-effect", 1, module=WEATHER_MODULE)


class StormToken(Facet, of=World):
    storm_zone = Choice(Zone, Zone.CARIBBEAN_SEA)
    storm_placed = Flag()


class StormHits(Facet, of=Captain):
    storm_hits = Number()


@GAME.effect("the storm token moves to {zone}", under=TOKEN)
def move_storm_token(t: Caribbean, zone: Zone) -> None:
    """Where it is first put, or where the wind has carried it."""
    storm_token_is_in(t, zone, True)


@ROUND_BEGINS.listen
def recall_the_token(t: Caribbean) -> None:
    if StormToken(t.world).storm_placed and t.under(TOKEN):
        t.remind("The storm token drifts with the wind. Say where it moves to.")


def under_the_token(t: Caribbean, captain: Captain) -> bool:
    return StormToken(t.world).storm_placed and not captain.in_port and captain.zone is StormToken(t.world).storm_zone


@GAME.move("{captain} weathers {count} storm hit(s)", under=WEATHERING)
def weather_the_storm(t: Caribbean, captain: Captain, count: int) -> None:
    """The Seamanship roll against the storm token. Give the hits that it threatens, then say where the rest land."""
    require_free(t, captain)
    if not under_the_token(t, captain):
        t.refuse(
            WEATHERING,
            f"{captain} is not at sea with the storm token.",
            remedy=lambda up: put_under_the_token(up, captain),
        )
    saved = roll_skill(t, captain, Skill.SEAMANSHIP) * t.number(WEATHERING)
    StormHits(captain).storm_hits = max(0, count - saved)


def put_under_the_token(up: CatchUp[Caribbean], captain: Captain) -> None:
    if (token := StormToken(up.table.world)).storm_placed:
        put_to_sea(up, captain, token.storm_zone)


@STORM_HITS_OWED.claim
def take_what_got_through(t: Caribbean, captain: Captain, count: int) -> bool:
    due = StormHits(captain).storm_hits
    if 0 < due < count:
        t.refuse(WEATHERING, f"The roll let only {due} through.")
    StormHits(captain).storm_hits = max(0, due - count)
    return due > 0


@ACTING.listen
def take_the_hits_first(t: Caribbean, captain: Captain) -> None:
    if StormHits(captain).storm_hits > 0:
        t.refuse(WEATHERING, f'First say "{captain} takes 1 storm hit to hull", or wherever each one lands.')


@ROUND_LAPSES.listen
def forget_the_hits(t: Caribbean) -> None:
    for captain in t.players:
        StormHits(captain).storm_hits = 0


@GAME.fact(
    form("the storm token is in {zone}", placed=True),
    form("the storm token is off the board", zone=Zone.CARIBBEAN_SEA, placed=False),
    about=(StormToken.storm_zone, StormToken.storm_placed),
)
def storm_token_is_in(t: Caribbean, zone: Zone, placed: bool) -> None:
    """The sea-zone that holds the weather module's storm."""
    StormToken(t.world).storm_zone = zone
    StormToken(t.world).storm_placed = placed


GAME.plain_fact(
    "{captain} has {amount} storm hit(s) to take",
    about=StormHits.storm_hits,
    help="What a roll against the storm token has let through.",
)
