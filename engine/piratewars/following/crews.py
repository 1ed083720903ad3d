"""Figures, launches and stunts, with the distance, the place or the roll left out."""

from collections.abc import Callable
from functools import partial
from math import ceil

from engine.core.dice import Roll
from engine.core.judging.catching_up import CatchUp
from engine.core.judging.shortcuts import ask, make, rolling
from engine.core.questions import BLANK
from engine.core.sentences import form
from engine.piratewars.figures import move_figures, scale_wall
from engine.piratewars.following.unnamed import (
    Roughly,
    Some,
    any_of,
    exactly,
    foes_of,
    home,
    launches_out,
    one_of,
    others,
    owner_of,
    words_for,
)
from engine.piratewars.game import GAME
from engine.piratewars.holdings.loads import Load, move_load, stock
from engine.piratewars.launches import (
    CAPACITY,
    PER_EIGHT,
    beach,
    board,
    come_alongside,
    deploy,
    deploy_a_captured_launch,
    launch_count,
    lose_launch,
    places_filled,
    require_in_reach,
    row_away,
)
from engine.piratewars.pieces import LAUNCHES, Boat, Captain, Floor, Place, Spot, spots
from engine.piratewars.rolls import roll_a_test, send_a_monkey, try_a_stunt
from engine.piratewars.sailing import command
from engine.piratewars.set_up import Ship
from engine.piratewars.turns import sweep

# The text's own example.
_DYNAMITE = 5


def launch_with_room(t: Floor, captain: Captain, places: int) -> Roughly:
    """The first that is out and has that many places, if any has."""
    out = [each for each in LAUNCHES if captain.launches[each] not in (Boat.STOWED, Boat.LOST)]
    roomy = [each for each in out if places_filled(t, captain, each) + places <= t.figure(CAPACITY)]
    spare = [each for each in LAUNCHES[: launch_count(t, captain)] if captain.launches[each] is Boat.STOWED]
    # A wreck's launches were lowered as she sank, so a full one is not the only one.
    choices = roomy or spare * captain.sunk or out
    return choices[0] if choices else Some.LAUNCH


def _coming_from(t: Floor, captain: Captain, goal: Spot) -> Spot:
    if goal in LAUNCHES and captain.launches[goal] is Boat.BEACHED:
        return Place.SHORE
    landed = [each for each in LAUNCHES if captain.launches[each] is Boat.BEACHED and captain.figures[each] > 0]
    if goal is Place.SHORE and landed:
        return landed[0]
    if goal is Place.DECK:
        away = [each for each in spots(t) if each not in (Place.DECK, Place.BELOW) and captain.figures[each] > 0]
        return max(away, key=lambda each: captain.figures[each], default=Place.BELOW)
    return home(t, captain)


@GAME.shortcut(
    "{captain} moves {count} figure(s) from {here} to {there}",
    "{captain} moves {count} figure(s) to {there}",
    "{captain} moves {count} figure(s)",
    "{captain} moves {count} figure(s) {dots} dot(s)",
    form("{captain} brings up {count} figure(s) from below", place=Place.BELOW, goal=Place.DECK),
    form("{captain} swims {count} figure(s) {dots} dot(s)", place=Place.WATER),
    form("{captain} swims {count} figure(s) to {there}", place=Place.WATER),
    of=(move_figures, board),
)
def go(
    t: Floor, captain: Captain, count: int, place: Roughly | None = None, goal: Roughly | None = None, dots: int = 1
) -> None:
    """With no distance, it is taken to have been measured. With no start, they come from the nearest place."""
    moves = f"{captain} moves {count} figures"
    if goal is Some.LAUNCH and t.hearing.catching_up:
        goal = launch_with_room(t, captain, count)
    end = goal and exactly(t, captain, goal, f"{moves}{f' from {words_for(place)}' if place else ''} to {BLANK}")
    place = place or (_coming_from(t, captain, end) if end else home(t, captain))
    start = exactly(t, captain, place, f"{moves} from {BLANK} to {words_for(end or place)}")
    if end in LAUNCHES and end is not start:
        make(t, board, captain=captain, place=end, count=count, goal=start)
    else:
        make(t, move_figures, captain=captain, count=count, dots=dots, place=start, goal=end)


@GAME.shortcut(
    "{captain} boards the ship of {rival} with {count} figure(s)",
    "{captain} boards the ship of {rival}",
    "{captain} boards with {count} figure(s)",
    "{captain} sends boarders across",
    of=(move_figures,),
)
def board_a_ship(t: Floor, captain: Captain, rival: Captain | None = None, count: int = 0) -> None:
    """It is their move for the turn. With no ship named, it is the one that is grappled."""
    line = f"{captain} boards the ship of {BLANK}" + f" with {count} figures" * bool(count)
    rival = rival or one_of(t, foes_of(t, captain), "ship", line)
    if not count:
        ask("With how many?", f"{captain} boards the ship of {rival} with {BLANK} figures")
    go(t, captain, count, goal=rival)


@GAME.shortcut("the swimmers swim {dots} dot(s)", of=(move_figures,))
def swim_on(t: Floor, dots: int) -> None:
    """All those of the one player who has any, or else it asks."""
    swimming = [each for each in t.players if each.figures[Place.WATER] > 0]
    captain = one_of(t, swimming or t.players, "player's swimmers", f"{BLANK} swims 1 figure {dots} dots")
    go(t, captain, max(1, captain.figures[Place.WATER]), Place.WATER, dots=dots)


@GAME.shortcut("{captain} scales the wall", of=(scale_wall,))
def scale_with_all(t: Floor, captain: Captain) -> None:
    """With all who are on the shore, or with one if the table knows of none."""
    make(t, scale_wall, captain=captain, count=max(1, captain.figures[Place.SHORE]))


@GAME.shortcut("{captain} boards the {ship} with {count} figure(s)", of=(move_figures,))
def board_by_name(t: Floor, captain: Captain, ship: Ship, count: int) -> None:
    """By the name on its sheet."""
    line = f"{captain} boards the ship of {BLANK} with {count} figures"
    go(t, captain, count, goal=owner_of(t, ship, captain, line))


@GAME.shortcut("{captain} deploys {few} launch(es)", of=(deploy, deploy_a_captured_launch))
def deploy_launches(t: Floor, captain: Captain, count: int) -> None:
    """The next that are stowed."""
    ship = command(t, captain, None)
    for _ in range(count):
        stowed = [each for each in LAUNCHES if captain.launches[each] is Boat.STOWED]
        if ship is captain and t.hearing.catching_up and not set(stowed) & set(LAUNCHES[: launch_count(t, ship)]):
            t.refuse(
                PER_EIGHT, f"The ship of {ship} has {launch_count(t, ship)}.", remedy=lambda up: _hoisted(up, ship)
            )
        if ship is captain:
            make(t, deploy, captain=captain, place=stowed[0] if stowed else LAUNCHES[-1])
        else:
            make(t, deploy_a_captured_launch, captain=captain, owner=ship)


def _hoisted(up: CatchUp[Floor], ship: Captain) -> None:
    """A launch that went away has come back."""
    for launch in [each for each in LAUNCHES if ship.launches[each] in (Boat.AT_SEA, Boat.BEACHED)][:1]:
        up.write(partial(_empty, ship, launch))
        up.suppose(ship.cell(Captain.launches, launch), Boat.STOWED.word, f"{launch} of {ship} had been hoisted in")


def _empty(ship: Captain, launch: Spot) -> None:
    sweep(ship, ship.figures[launch], launch, Place.DECK)
    for load in Load:
        for _ in range(stock(ship, load)[launch]):
            move_load(load, ship, launch, ship, Place.DECK)


@GAME.shortcut(
    "{captain} deploys a launch with {count} figure(s)",
    "{captain} deploys {boats} launches with {count} figures",
    form("{captain} sends a launch ashore with {count} figure(s)", landing=True),
    of=(deploy, board, row_away),
)
def man_launches(t: Floor, captain: Captain, count: int, boats: int = 1, landing: bool = False) -> None:
    """The figures are shared out among them. An empty one that is alongside is used first."""
    for left in range(boats, 0, -1):
        if not _idle_launches(captain) and captain.sunk:
            for launch in launches_out(captain, Boat.STOWED)[:1]:
                require_in_reach(t, captain, launch, Place.DECK)
        if not _idle_launches(captain):
            deploy_launches(t, captain, 1)
        launch, crew = one_of(t, _idle_launches(captain)[:1], "launch", ""), ceil(count / left)
        if crew:
            make(t, board, captain=captain, place=launch, count=crew, goal=_leaving(t, captain))
        count -= crew
        if landing:
            make(t, row_away, captain=captain, place=launch)
            t.remind(f'Once it lands, say "{captain} beaches {launch}".')


def _idle_launches(captain: Captain) -> list[Place]:
    return [each for each in LAUNCHES if captain.launches[each] is Boat.ALONGSIDE and captain.figures[each] == 0]


def _leaving(t: Floor, captain: Captain) -> Spot:
    return Place.WATER if captain.sunk else home(t, captain)


def _with_the_launch(t: Floor, captain: Captain, move: Callable[..., None], *states: Boat) -> None:
    line = GAME.sentence_of(move).forms[0].spell({"captain": captain}, BLANK)
    launches = launches_out(captain, *states)
    manned = [each for each in launches if captain.figures[each] > 0]
    make(t, move, captain=captain, place=any_of(t, manned or launches, "launch", line))


@GAME.shortcut("{captain} rows the launch away", of=(row_away,))
def row_the_launch(t: Floor, captain: Captain) -> None:
    """It asks which, if several could be meant."""
    _with_the_launch(t, captain, row_away, Boat.BEACHED, Boat.ALONGSIDE)


@GAME.shortcut("{captain} beaches/docks the launch", of=(beach,))
def beach_the_launch(t: Floor, captain: Captain) -> None:
    """It asks which, if several could be meant."""
    _with_the_launch(t, captain, beach, Boat.AT_SEA)


@GAME.shortcut("{captain} brings the launch alongside", of=(come_alongside,))
def bring_the_launch_back(t: Floor, captain: Captain) -> None:
    """It asks which, if several could be meant."""
    _with_the_launch(t, captain, come_alongside, Boat.AT_SEA, Boat.BEACHED)


@GAME.shortcut("{captain} loses the launch", of=(lose_launch,))
def lose_the_launch(t: Floor, captain: Captain) -> None:
    """It asks which, if several could be meant."""
    make(t, lose_launch, captain=captain, place=exactly(t, captain, Some.LAUNCH, f"{captain} loses {BLANK}"))


@GAME.shortcut(
    form("{captain} passes a morale check", passed=True),
    form("{captain} fails a morale check", passed=False),
    of=(roll_a_test,),
)
def check_morale(t: Floor, captain: Captain, passed: bool) -> None:
    """By its result. What follows from it is in the base game."""
    with rolling(t, Roll(str(captain), total=1 if passed else 6)):
        make(t, roll_a_test, captain=captain, place=Place.DECK, target=12 if passed else 1, pestered=False)


@GAME.shortcut("{captain} tries a stunt", "{captain} tries a stunt needing {target}", of=(try_a_stunt,))
def try_something(t: Floor, captain: Captain, target: int = 0) -> None:
    """On deck. It asks for the referee's number."""
    if not target:
        ask("What roll does it need?", f"{captain} tries a stunt needing {BLANK}")
    make(t, try_a_stunt, captain=captain, place=home(t, captain), target=target, pestered=False)


@GAME.shortcut(
    form("{captain} pulls off a stunt", passed=True),
    form("{captain} fails a stunt", passed=False),
    of=(send_a_monkey, try_a_stunt),
)
def settle_a_stunt(t: Floor, captain: Captain, passed: bool) -> None:
    """By its result, whether a figure or a monkey tried it. Say next what comes of it."""
    with rolling(t, Roll(str(captain), total=6 if passed else 1)):
        make(t, send_a_monkey, captain=captain, target=2)


@GAME.shortcut("a monkey of {captain} tries a stunt", of=(send_a_monkey,))
def loose_a_monkey(t: Floor, captain: Captain) -> None:
    """It asks for the referee's number."""
    ask("What roll does it need?", f"a monkey of {captain} tries a stunt needing {BLANK}")


@GAME.shortcut("{captain} throws dynamite", "{captain} throws dynamite aboard the ship of {rival}", of=(try_a_stunt,))
def throw_dynamite(t: Floor, captain: Captain, rival: Captain | None = None) -> None:
    """Into the powder magazine, at the roll of the text's example."""
    boarded = [each for each in t.players if captain.figures[each] > 0]
    line = f"{captain} throws dynamite aboard the ship of {BLANK}"
    deck = rival or one_of(t, boarded or others(t, captain), "ship", line)
    make(t, try_a_stunt, captain=captain, place=deck, target=_DYNAMITE, pestered=False)
