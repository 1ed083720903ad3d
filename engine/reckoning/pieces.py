"""The ships, the islands, and the battle or raid that is under way."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.core.cells import UNKNOWN, Cells
from engine.core.house_rules import House
from engine.core.pieces import Choice, Flag, Named, Number, Piece, Player, Row, Someone
from engine.core.table import Table

if TYPE_CHECKING:
    from engine.core.game import Game


class Place(Named):
    """No source gives the islands' names, so the table numbers them."""

    HARBOR = "the harbor"
    OPEN_SEA = "the open sea"
    ISLAND_1 = "island 1"
    ISLAND_2 = "island 2"
    ISLAND_3 = "island 3"
    ISLAND_4 = "island 4"
    ISLAND_5 = "island 5"
    ISLAND_6 = "island 6"
    ISLAND_7 = "island 7"
    ISLAND_8 = "island 8"


class Slot(Named):
    """From the bottom of an island's track."""

    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    FOURTH = "fourth"
    FIFTH = "fifth"
    SIXTH = "sixth"
    SEVENTH = "seventh"


class Building(Named):
    FORT = "fort"
    GARRISON = "garrison"
    OUTPOST = "outpost"


class Good(Named):
    CARGO = "cargo"
    COIN = "coin"
    PRIME_CARGO = "Prime Cargo"


class Empire(Named):
    NONE = "no Empire"
    A = "Empire A"
    B = "Empire B"


class Target(Named):
    NOTHING = "nothing"
    MERCHANT = "a Merchant"
    SHIP = "a ship"
    FORT = "the fort"
    GARRISON = "the garrison"


ISLES = tuple(Place)[2:]
SLOTS = tuple(Slot)
BUILDINGS = tuple(Building)
GOODS = tuple(Good)


class Captain(Player):
    has_joined = Flag()
    place = Choice(Place)
    pirate = Flag(vague=True)
    cannons = Number(vague=True, usual=range(1, 3))
    damage = Number()
    aboard = Row(GOODS, Number(vague=True, usual=range(4)))
    # The coin here is the player's chest.
    in_harbor = Row(GOODS, Number(vague=True, usual=range(8)))
    permanent = Row(ISLES, Number())
    letter = Choice(Empire, Empire.NONE)
    bounty = Flag()
    # What the ship and the crew cards give this turn.
    influence = Number()
    abilities = Number()
    used_in_battle = Number()
    used_in_raids = Number()
    cards = Number()
    card_cannons = Number()
    # Won in a raid, and not yet chosen as cargo or coin.
    loot = Number()

    def join_as_stranger(self) -> None:
        super().join_as_stranger()
        self.has_joined = True


class Island(Piece):
    slots = Number(UNKNOWN, usual=range(1, 4))
    track = Row[Slot, Captain | None](SLOTS, Someone[Captain]())
    has = Row(BUILDINGS, Flag())
    stock = Row(GOODS, Number())
    sacked = Flag()

    def __init__(self, table: Ocean, place: Place) -> None:
        super().__init__(table, f"island.{place.word}")
        self.place = place

    @property
    def called(self) -> Place:
        return self.place

    def __str__(self) -> str:
        return str(self.place)


class Battle(Piece):
    attacker = Someone[Captain]()
    target = Choice(Target, Target.NOTHING)
    # Whose ship is on the defending side, if any is.
    defender = Someone[Captain]()
    attack = Number()
    defense = Number()
    # The attacker turns Pirate once it is over.
    turning = Flag()


class Raid(Piece):
    raider = Someone[Captain]()
    # How many cubes its abilities can remove.
    strength = Number()
    # How many of those abilities are pirate abilities.
    abilities = Number()
    defended = Flag()
    sack_pays = Number(UNKNOWN, kept=True, usual=range(3))


class Ocean(Table[Captain]):
    player_kind = Captain
    seat_count = 4

    def __init__(self, game: Game, house: House, cells: Cells | None = None) -> None:
        super().__init__(game, house, cells)
        self.islands = {place: Island(self, place) for place in ISLES}
        self.battle = Battle(self, "battle")
        self.raid = Raid(self, "raid")

    def board(self) -> Iterator[Piece]:
        yield from (*self.islands.values(), self.battle, self.raid)
