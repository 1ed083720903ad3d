"""Pirate Wars at the table: each player's ship, figures and points, and the creatures."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from engine.core.cells import Unsettled
from engine.core.sentences import Sentence
from engine.core.text import counted
from engine.piratewars.cannon import ShipCannon, empties, fire_cannon, reload_alone, reload_in_pairs, shift_cannon
from engine.piratewars.harbors import WHOLE_FACTOR, Harbor, repair
from engine.piratewars.holdings.loads import Load, stock
from engine.piratewars.launches import deploy, launch_count
from engine.piratewars.octopus import Mood, Octopus, Prey
from engine.piratewars.peter_pan import Peter
from engine.piratewars.pieces import (
    ABOARD,
    BASES,
    LAUNCHES,
    Boat,
    Captain,
    Floor,
    Place,
    Size,
    Spot,
    holder_of,
    named,
    player_of,
    spots,
    store_of,
)
from engine.piratewars.prizes import Captures, Hostage, deeds_of, holdings_of, points_of
from engine.piratewars.sailing import (
    Rigging,
    cast_off,
    change_speed,
    drop_anchor,
    grapple,
    raise_anchor,
    reset_sails,
    sail,
)
from engine.piratewars.swimmers import Rays, SeaCreatures
from engine.piratewars.tournament import Entrant, Tournament
from engine.piratewars.turns import Phase, ready
from tui.dashboards.dashboard import Dashboard, Kit, Score, Scoring, known, surely

_COLUMNS = ("Player", "HF", "SF", "Guns", "Deck ready", "Below", "Away", "Points", "Notes")

_SUMS = ("treasure", "ships", "bases", "hostages", "sinkings", "Peter Pan")
# The tasks that a player's sheet lists, when they are open.
_TASKS = (
    *(sail, change_speed, reset_sails, drop_anchor, raise_anchor, grapple, cast_off),
    *(fire_cannon, reload_in_pairs, reload_alone, shift_cannon, deploy, repair),
)
_NEWS = (
    r".* has \d+ (HF|crew struck off)",
    r".* has (scored \d+ points?|eliminated Peter Pan)",
    r".* is (adrift|champion|in the final)",
    r"the octopus is (hunting|dead|gone for the day)",
    r"Peter Pan is in the rigging of .*",
)


def dashboard(t: Floor) -> Dashboard:
    turn = t.world.turn
    due = "Set-up" if turn == 0 else f"Turn {turn}: {'declare orders' if Phase(t.world).declaring else 'tasks'}"
    if Tournament(t.world).scored:
        due = "The round is scored"
    return Dashboard(_COLUMNS, [*(_row(t, c) for c in t.players), *_prize_rows(t)], list(_news(t)), due)


def _ship(ship: Captain, crew: Captain, deck: Spot) -> tuple[str, ...]:
    return (
        f"{known(lambda: ship.hull)}/{known(lambda: ship.full_hull)}",
        f"{known(lambda: ship.speed)} of {known(lambda: ship.sails)}",
        known(lambda: f"{max(0, ship.cannon[Place.DECK] - ShipCannon(ship).empty)}/{ship.cannon[Place.DECK]}"),
        known(lambda: f"{max(0, ready(crew, deck))} of {crew.figures[deck]}"),
    )


def _row(t: Floor, c: Captain) -> list[str]:
    shipless = known(lambda: c.afloat) == "False" or c.prize_of is not None
    ship = ("-",) * 4 if shipless else _ship(c, c, Place.DECK)
    below = known(lambda: c.figures[Place.BELOW])
    away = known(lambda: sum(c.figures[place] for place in spots(t) if place not in ABOARD))
    points = "-" if c.fleet_of else known(lambda: points_of(t, c))
    return [c.name, *ship, below, away, points, ", ".join(_notes(c))]


def _prize_rows(t: Floor) -> Iterator[list[str]]:
    for ship in t.players:
        if captor := ship.prize_of:
            yield [f"{captor}'s prize", *_ship(ship, captor, ship), "-", "-", "-", f"from {ship}"]


def _notes(c: Captain) -> Iterator[str]:
    marks: dict[str, Callable[[], bool]] = {
        "no ship": lambda: c.size is Size.NONE,
        "sunk": lambda: c.sunk,
        "ship taken": lambda: c.prize_of is not None,
        f"fleet of {c.fleet_of}": lambda: c.fleet_of is not None,
        "boarded": lambda: any(each.figures[c] > 0 and holder_of(c) is not player_of(each) for each in c.table.players),
        "at anchor": lambda: Rigging(c).anchored,
        "aground": lambda: Rigging(c).aground,
        "adrift": lambda: Prey(c).adrift,
        f"{known(lambda: Prey(c).seized)} seized": lambda: Prey(c).seized > 0,
        f"{known(lambda: c.figures[Place.WATER])} swimming": lambda: c.figures[Place.WATER] > 0,
        "sharks": lambda: SeaCreatures(c).sharks,
        "finalist": lambda: Entrant(c).finalist,
    }
    return (note for note, holds in marks.items() if surely(holds))


def _news(t: Floor) -> Iterator[str]:
    octopus, peter = Octopus(t.world), Peter(t.world)
    yield str(Tournament(t.world).stage).capitalize()
    if octopus.mood is not Mood.DEEP:
        yield f"Octopus {octopus.mood}" + (f" ({octopus.victim})" if octopus.victim else "")
    if peter.perch:
        yield f"Peter Pan on {peter.perch}"
    if Rays(t.world).rays:
        yield f"{Rays(t.world).rays} rays"


def _score(t: Floor, c: Captain) -> Score:
    with suppress(Unsettled):
        parts = (*holdings_of(t, c), *deeds_of(t, c))
        points = points_of(t, c)
        # A table that scores each capture as it is made has another total.
        named_parts = zip(_SUMS, parts, strict=True) if sum(parts) == points else ()
        sums = " + ".join(f"{part} for {what}" for what, part in named_parts if part)
        won = Tournament(t.world).scored and not c.fleet_of and all(points >= points_of(t, each) for each in t.players)
        sums = f"it scores for {c.fleet_of}" if c.fleet_of else sums
        return Score(c.name, points, sums and f"({sums})", won)
    return Score(c.name, None)


def _loads(keeper: Captain, place: Spot) -> Iterator[str]:
    for load, plural in zip(Load, ("chests", "barrels", "cannon", "bales of supplies"), strict=True):
        if count := stock(keeper, load)[place]:
            empty = empties(keeper, place) if load is Load.CANNON else 0
            yield counted(count, str(load), plural) + f" ({empty} empty)" * (empty > 0)


def _at(t: Floor, c: Captain, place: Spot) -> str:
    """Nothing for a place where the player has nothing."""
    words = []
    keeper, part = store_of(t, c, place)
    if place in BASES:
        if c.bases[place] is Size.NONE or c.base_held_by[place]:
            return f"held by {c.base_held_by[place]}" if c.base_held_by[place] else ""
        words += [f"{c.bases[place]} {'fortress' if c.fortified[place] else 'base'}"]
        words += ["dock"] * Harbor(c).has_dock[place] + ["crane"] * Harbor(c).has_crane[place]
    if place in LAUNCHES and c.launches[place] is not Boat.STOWED:
        words += [str(c.launches[place])]
    if keeper is not c and keeper.prize_of is c:
        words += [f"a prize of {keeper.hull} HF and {keeper.sails} SF"]
    if c.figures[place]:
        words += [f"{counted(c.figures[place], 'figure')} ({max(0, ready(c, place))} with an action)"]
    if (keeper.prize_of or keeper) is c if part in ABOARD else keeper is c:
        words += _loads(keeper, part)
    return ", ".join(words)


def _own_ship(t: Floor, c: Captain) -> str:
    if not c.afloat or c.prize_of:
        return f"taken by {c.prize_of}" if c.prize_of else "sunk" if c.sunk else "none"
    harbor = Harbor(c)
    words = [f"{c.size}", f"{c.hull} of {c.full_hull} HF", f"{c.sails} of {c.full_sails} SF", f"sailing at {c.speed}"]
    words += [counted(launch_count(t, c), "launch", "launches")]
    words += [f"in harbor at {harbor.in_harbor_at}"] * bool(harbor.in_harbor_at)
    words += [f"next HF {100 * harbor.repair_work // WHOLE_FACTOR}% repaired"] * (harbor.repair_work > 0)
    return ", ".join([*words, *["Peter Pan in the rigging"] * (Peter(t.world).perch is c), *_notes(c)])


def _profile(t: Floor, c: Captain) -> Iterator[tuple[str, str]]:
    yield "Ship", known(lambda: _own_ship(t, c))
    yield "Crew", known(lambda: f"{c.listed_crew - c.struck_off} alive, {c.struck_off} struck off")
    for place in spots(t):
        words = "" if place is c else known(partial(_at, t, c, place))
        if words and (words != "?" or place is Place.DECK):
            heading = named(place).removeprefix("the ")
            yield heading[0].upper() + heading[1:], words
    if fleet := [each.name for each in t.players if each.fleet_of is c]:
        yield "Fleet", ", ".join(fleet)
    held = Captures(c).hostages
    if hostages := known(lambda: ", ".join(f"{held[each]} {each}" for each in Hostage if held[each])):
        yield "Hostages", hostages
    score = _score(t, c)
    yield "Points", f"{'?' if score.points is None else score.points} {score.sums}".strip()


def _worth_listing(t: Floor, c: Captain, move: Sentence) -> bool | None:
    return None if move.function in _TASKS else False


KIT = Kit(
    examples={"a dr an": "Anne drops anchor", "a res 2": "Anne resets 2 SF"},
    scoring=Scoring(
        "points",
        points_of,
        lambda t: t.world.turn,
        "turn",
        _score,
        over=lambda t: Tournament(t.world).scored,
        stop="the round is scored",
    ),
    routine=r"(the next turn|the task phase|turn \d+) begins|the octopus (stays down|roll is [2-6])|.* joins the game",
    news="|".join(_NEWS),
    profile=_profile,
    worth_listing=_worth_listing,
)
