"""Figures: where they go, what they shoot at, and how they are lost."""

from engine.core.errors import InputError
from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Facet, Flag, Number, Row
from engine.core.sentences import form
from engine.piratewars import gaps
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.holdings.loads import CARRYING, Load
from engine.piratewars.launches import require_in_reach
from engine.piratewars.pieces import (
    ABOARD,
    BASES,
    LAUNCHES,
    Captain,
    Floor,
    Place,
    Size,
    Spot,
    locate,
    named,
    player_of,
    store_of,
)
from engine.piratewars.sailing import require_ship
from engine.piratewars.set_up import require_base
from engine.piratewars.turns import TURN_BEGINS, march, require_figures, shift, sweep

REPLACEMENTS = RULES.clause("figures.replacements")
MARK = RULES.clause("figures.mark-casualties")
MOVE = RULES.clause("tasks.move", 24)
SWIM = RULES.clause("tasks.swim", 8)
SCALE = RULES.clause("tasks.scale-wall")
GARRISON = RULES.clause("fortresses.garrison-size")
LINKS = RULES.clause("fortresses.links")


class FigurePlaces(Facet, of=Captain):
    # Those who began this turn at the foot of a wall, and those who have come there since.
    at_the_wall = Number()
    reached_the_wall = Number()
    linked = Row[Spot, bool](BASES, Flag())


@GAME.move(
    "{captain} moves {count} figure(s) {dots} dot(s) from {place} to {goal}",
    "{captain} moves {count} figure(s) {dots} dot(s) about {place}",
    under=MOVE,
)
def move_figures(t: Floor, captain: Captain, count: int, dots: int, place: Spot, goal: Spot | None = None) -> None:
    """On foot, or by swimming from the water. Getting into a launch is a task of its own."""
    end = place if goal is None else goal
    limit = t.number(SWIM) if place is Place.WATER and t.under(SWIM) else t.number(MOVE)
    if dots > limit:
        t.refuse(SWIM if place is Place.WATER else MOVE, f"That is more than {limit} dots.")
    if end in LAUNCHES and end is not place:
        t.refuse(COMMON_SENSE, f'Say "{captain} boards {end} with {count} figures from {named(place)}".')
    ship, part = store_of(t, captain, end)
    if part in ABOARD:
        require_ship(t, ship)
    require_base(t, captain, end)
    require_a_link(t, captain, place, end)
    if place in LAUNCHES and end is not place and end is not Place.WATER:
        require_in_reach(t, captain, place, end)
    if end in BASES:
        t.require(GARRISON)
        t.cite(GARRISON)
    march(t, captain, count, place, end)


def require_a_link(t: Floor, captain: Captain, place: Spot, goal: Spot) -> None:
    if place in BASES and goal in BASES and goal is not place:
        if not (FigurePlaces(player_of(captain)).linked[place] and FigurePlaces(player_of(captain)).linked[goal]):
            t.refuse(LINKS, "No bridge or land joins the two, so it takes a launch.")
        t.cite(LINKS)


@GAME.effect("{captain} links the bases")
def link_bases(t: Floor, captain: Captain) -> None:
    """By rope bridges or land, as they stand on the floor."""
    for base in BASES:
        if player_of(captain).bases[base] is not Size.NONE:
            FigurePlaces(player_of(captain)).linked[base] = True


@CARRYING.listen
def carry_between_bases(t: Floor, captain: Captain, load: Load, place: Spot, goal: Spot) -> None:
    require_a_link(t, captain, place, goal)


@GAME.move("{captain} moves {count} figure(s) {dots} dot(s) to the foot of a wall", under=MOVE)
def approach_wall(t: Floor, captain: Captain, count: int, dots: int) -> None:
    """Figures on the shore, at an enemy's fortress."""
    move_figures(t, captain, count, dots, Place.SHORE)
    FigurePlaces(captain).reached_the_wall += count


@GAME.move("{captain} scales the wall with {count} figure(s)", under=SCALE)
def scale_wall(t: Floor, captain: Captain, count: int) -> None:
    """It is their whole turn. They are still counted as on the shore."""
    footing = FigurePlaces(captain)
    if count > footing.at_the_wall:
        reason = f"Only {footing.at_the_wall} began the turn at its foot."
        t.refuse(SCALE, reason, remedy=lambda up: _were_at_the_wall(up, captain, count))
    march(t, captain, count, Place.SHORE, Place.SHORE)
    footing.at_the_wall = max(0, footing.at_the_wall - count)


def _were_at_the_wall(up: CatchUp[Floor], captain: Captain, count: int) -> None:
    """Not if some were entered as coming there this turn, since that is what the rule forbids."""
    if FigurePlaces(captain).reached_the_wall == 0:
        up.suppose(captain.cell(FigurePlaces.at_the_wall), count, "they began the turn at the foot of the wall")


@TURN_BEGINS.listen
def stand_at_the_wall(t: Floor) -> None:
    for captain in t.players:
        footing = FigurePlaces(captain)
        footing.at_the_wall = min(captain.figures[Place.SHORE], footing.at_the_wall + footing.reached_the_wall)
        footing.reached_the_wall = 0


@GAME.effect("{captain} loses {count} figure(s) at {place}")
def lose_figures(t: Floor, captain: Captain, count: int, place: Spot) -> None:
    """Deaths by the base game's combat, or any other way. Those who have not acted are taken to die first."""
    crew, place = locate(t, captain, place)
    require_figures(t, crew, place, count)
    kill(t, crew, count, place)


def kill(t: Floor, captain: Captain, count: int, place: Spot) -> None:
    captain.figures[place] -= count
    if t.under(MARK):
        captain.struck_off += count
    captain.busy[place] = min(captain.busy[place], captain.figures[place])
    captain.moved[place] = min(captain.moved[place], captain.figures[place] - captain.busy[place])
    relief = min(count, captain.figures[Place.BELOW])
    if place is Place.DECK and relief > 0 and t.under(REPLACEMENTS):
        shift(captain, relief, Place.BELOW, Place.DECK)
        captain.moved[Place.DECK] += relief


@GAME.effect("{count} figure(s) of {captain} fall(s) overboard from {place}")
def fall_overboard(t: Floor, count: int, captain: Captain, place: Spot) -> None:
    """Into the water."""
    if place is Place.WATER:
        t.refuse(COMMON_SENSE, "They are in the water already.", remedy=gaps.ALREADY())
    crew, place = locate(t, captain, place)
    require_figures(t, crew, place, count)
    sweep(crew, count, place, Place.WATER)


@GAME.fact("{captain} has {amount} figure(s) at {place}", about=Captain.figures)
def has_figures(t: Floor, captain: Captain, place: Spot, count: int) -> None:
    """Setting it changes the crew on the sheet to match."""
    if place is captain:
        raise InputError(f"For {captain}, that is just the deck.", f'Say "{captain} has {count} figures at the deck".')
    captain.listed_crew += count - (captain.figures[place] if captain.knows(Captain.figures, place) else 0)
    captain.figures[place] = count


@GAME.fact("{captain} has {amount} crew struck off", about=Captain.struck_off)
def has_casualties(t: Floor, captain: Captain, count: int) -> None:
    """The casualties on the ship's sheet."""
    captain.listed_crew += count - (captain.struck_off if captain.knows(Captain.struck_off) else 0)
    captain.struck_off = count


GAME.plain_fact(
    form("{captain} has a bridge or land to {base}", linked=True),
    form("{captain} has no bridge or land to {base}", linked=False),
    about=FigurePlaces.linked,
    help="Whether it is joined to the player's string of bases.",
)
