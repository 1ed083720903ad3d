"""The state of a game of Pirate Wars. Figures are counted by where they are, and distances stay on the floor."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.core.cells import Cells
from engine.core.house_rules import House
from engine.core.markers import narration
from engine.core.pieces import Choice, Flag, Named, Number, Piece, Player, Row, Someone, Which
from engine.core.table import Table

if TYPE_CHECKING:
    from engine.core.game import Game


class Place(Named):
    DECK = "the deck"
    BELOW = "the berths"
    WATER = "the water"
    SHORE = "the shore"
    BASE_1 = "base 1"
    BASE_2 = "base 2"
    BASE_3 = "base 3"
    BASE_4 = "base 4"
    BASE_5 = "base 5"
    BASE_6 = "base 6"
    LAUNCH_1 = "launch 1"
    LAUNCH_2 = "launch 2"
    LAUNCH_3 = "launch 3"
    LAUNCH_4 = "launch 4"
    LAUNCH_5 = "launch 5"
    LAUNCH_6 = "launch 6"


PLACES = tuple(Place)
BASES = tuple(place for place in Place if place.word.startswith("base"))
LAUNCHES = tuple(place for place in Place if place.word.startswith("launch"))
ABOARD = (Place.DECK, Place.BELOW)


class Size(Named):
    NONE = "no"
    SMALL = "small"
    LARGE = "large"


class Boat(Named):
    STOWED = "stowed"
    ALONGSIDE = "alongside"
    AT_SEA = "under way"
    BEACHED = "beached"
    LOST = "lost"


def spots(t: Table[Captain]) -> tuple[Spot, ...]:
    return (*PLACES, *t.players)


class Captain(Player):
    """A player, with one ship and some bases. The `kept` cells outlast a round of the tournament.

    A player's further ship has a seat of its own, which is in the `fleet_of` that player.
    """

    table: Floor

    size = Choice(Size, Size.NONE)
    full_hull = Number()
    hull = Number()
    full_sails = Number()
    sails = Number()
    speed = Number()
    sunk = Flag()
    prize_of = Someone["Captain"]()
    fleet_of = Someone["Captain"]()

    listed_crew = Number()
    struck_off = Number()
    # Of the listed crew, those who were not on the ship's own sheet, less any of hers who serve elsewhere.
    landsmen = Number()
    figures = Row["Spot", int](spots, Number())
    # Of those, this turn: the ones who have moved, and the ones who have done anything else.
    moved = Row["Spot", int](spots, Number())
    busy = Row["Spot", int](spots, Number())

    chests = Row["Spot", int](PLACES, Number())
    barrels = Row["Spot", int](PLACES, Number())
    cannon = Row["Spot", int](PLACES, Number())
    supplies = Row["Spot", int](PLACES, Number())

    launches = Row["Spot", Boat](LAUNCHES, Choice(Boat, Boat.STOWED))
    bases = Row["Spot", Size](BASES, Choice(Size, Size.NONE))
    fortified = Row["Spot", bool](BASES, Flag())
    # Who has captured a base that this player placed, and its number among the captor's.
    base_held_by = Row["Spot", "Captain | None"](BASES, Someone["Captain"]())
    base_now = Row["Spot", "Spot | None"](BASES, Which["Spot"](lambda table: BASES))

    succeeded = Flag()

    @property
    def afloat(self) -> bool:
        return self.size is not Size.NONE and not self.sunk

    def join_as_stranger(self) -> None:
        super().join_as_stranger()
        # Nobody boards their own ship, so there is nothing to ask.
        self.figures[self] = 0


# Where figures can be: at one of their own places, or on the deck of another seat's ship.
Spot = Place | Captain


class World(Piece):
    """Whatever a table has just one of is a facet of this."""

    # Until the first turn begins, the table rules on single situations.
    turn = Number()


class Floor(Table[Captain]):
    player_kind = Captain
    seat_count = 20

    def __init__(self, game: Game, house: House, cells: Cells | None = None) -> None:
        super().__init__(game, house, cells)
        self.world = World(self, "world")

    def board(self) -> Iterator[Piece]:
        yield self.world


@narration
def named(spot: Spot) -> str:
    return f"the deck of {spot}" if isinstance(spot, Captain) else str(spot)


def player_of(captain: Captain) -> Captain:
    return captain.fleet_of or captain


def holder_of(ship: Captain) -> Captain:
    """The player whose ship it now is."""
    return player_of(ship.prize_of or ship)


def host_of(t: Floor, spot: Spot) -> Captain | None:
    """Whose deck it is, if it is named by its seat. The prover reads no `isinstance`."""
    host = None
    for captain in t.players:
        if captain is spot:
            host = captain
    return host


def locate(t: Floor, captain: Captain, spot: Spot) -> tuple[Captain, Spot]:
    """The cells that count a player's figures there. Each ship of a fleet counts its own, and they share the bases."""
    host = host_of(t, spot)
    if host is not None and player_of(host) is player_of(captain):
        return host, Place.DECK
    return (player_of(captain) if spot in BASES else captain), spot


def store_of(t: Floor, captain: Captain, spot: Spot) -> tuple[Captain, Spot]:
    """The cells that count the loads there. What lies on a deck goes with that ship."""
    host = host_of(t, spot)
    if host is not None:
        return host, Place.DECK
    return (player_of(captain) if spot in BASES else captain), spot
