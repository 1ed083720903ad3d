"""The state of a game of Pirate Wars. Figures are counted by where they are, and distances stay on the floor."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.core.cells import Cells
from engine.core.house_rules import House
from engine.core.pieces import Choice, Flag, Named, Number, Piece, Player, Row, Someone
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
    LAUNCH_1 = "launch 1"
    LAUNCH_2 = "launch 2"
    LAUNCH_3 = "launch 3"
    LAUNCH_4 = "launch 4"
    LAUNCH_5 = "launch 5"


BASES = (Place.BASE_1, Place.BASE_2, Place.BASE_3, Place.BASE_4)
LAUNCHES = (Place.LAUNCH_1, Place.LAUNCH_2, Place.LAUNCH_3, Place.LAUNCH_4, Place.LAUNCH_5)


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


class Captain(Player):
    """A player, with one ship and some bases. The `kept` cells outlast a round of the tournament."""

    table: Floor

    size = Choice(Size, Size.NONE)
    full_hull = Number()
    hull = Number()
    full_sails = Number()
    sails = Number()
    speed = Number()
    sunk = Flag()
    prize_of = Someone["Captain"]()

    listed_crew = Number()
    struck_off = Number()
    figures = Row(tuple(Place), Number())
    # Of those, this turn: the ones who have moved, and the ones who have done anything else.
    moved = Row(tuple(Place), Number())
    busy = Row(tuple(Place), Number())

    chests = Row(tuple(Place), Number())
    barrels = Row(tuple(Place), Number())
    cannon = Row(tuple(Place), Number())
    supplies = Row(tuple(Place), Number())

    launches = Row(LAUNCHES, Choice(Boat, Boat.STOWED))
    bases = Row(BASES, Choice(Size, Size.NONE))
    fortified = Row(BASES, Flag())

    succeeded = Flag()

    @property
    def afloat(self) -> bool:
        return self.size is not Size.NONE and not self.sunk


class World(Piece):
    """Whatever a table has just one of is a facet of this."""

    # Until the first turn begins, the table rules on single situations.
    turn = Number()


class Floor(Table[Captain]):
    player_kind = Captain
    seat_count = 12

    def __init__(self, game: Game, house: House, cells: Cells | None = None) -> None:
        super().__init__(game, house, cells)
        self.world = World(self, "world")

    def board(self) -> Iterator[Piece]:
        yield self.world
