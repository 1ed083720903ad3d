"""Pirate Wars at the table: each player's ship, figures and points, and the creatures."""

from collections.abc import Callable, Iterator

from engine.piratewars.cannon import ShipCannon
from engine.piratewars.octopus import Mood, Octopus, Prey
from engine.piratewars.peter_pan import Peter
from engine.piratewars.pieces import Captain, Floor, Place, Size
from engine.piratewars.prizes import points_of
from engine.piratewars.sailing import Rigging
from engine.piratewars.swimmers import Rays, SeaCreatures
from engine.piratewars.tournament import Entrant, Tournament
from engine.piratewars.turns import Phase, ready
from tui.dashboards.dashboard import Dashboard, Kit, Scoring, known, surely

_COLUMNS = ("Player", "HF", "SF", "Guns", "Deck ready", "Below", "Away", "Points", "Notes")

KIT = Kit(
    examples={"a dr an": "Anne drops anchor", "a res 2": "Anne resets 2 SF"},
    scoring=Scoring("points", points_of, lambda t: t.world.turn, "turn"),
)


def dashboard(t: Floor) -> Dashboard:
    turn = t.world.turn
    due = "Set-up" if turn == 0 else f"Turn {turn}: {'declare orders' if Phase(t.world).declaring else 'tasks'}"
    if Tournament(t.world).scored:
        due = "The round is scored"
    return Dashboard(_COLUMNS, [_row(t, captain) for captain in t.players], list(_news(t)), due)


def _row(t: Floor, c: Captain) -> list[str]:
    ship = (
        f"{known(lambda: c.hull)}/{known(lambda: c.full_hull)}",
        f"{known(lambda: c.speed)} of {known(lambda: c.sails)}",
        known(lambda: f"{max(0, c.cannon[Place.DECK] - ShipCannon(c).empty)}/{c.cannon[Place.DECK]}"),
        known(lambda: f"{max(0, ready(c, Place.DECK))} of {c.figures[Place.DECK]}"),
    )
    below = known(lambda: c.figures[Place.BELOW])
    away = known(lambda: sum(c.figures[place] for place in Place if place not in (Place.DECK, Place.BELOW)))
    afloat = ("-",) * len(ship) if known(lambda: c.afloat) == "False" else ship
    return [c.name, *afloat, below, away, known(lambda: points_of(t, c)), ", ".join(_notes(c))]


def _notes(c: Captain) -> Iterator[str]:
    marks: dict[str, Callable[[], bool]] = {
        "no ship": lambda: c.size is Size.NONE,
        "sunk": lambda: c.sunk,
        f"prize of {known(lambda: c.prize_of)}": lambda: c.prize_of is not None,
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
