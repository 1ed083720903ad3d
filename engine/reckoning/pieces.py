"""The ships, the islands, and the battle or raid that is under way."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.core.cells import UNKNOWN, Cells
from engine.core.house_rules import House
from engine.core.pieces import Choice, Flag, Named, Number, Piece, Player, Row, Someone, Text
from engine.core.table import Table

if TYPE_CHECKING:
    from engine.core.game import Game


class Place(Named):
    """No source gives the islands' names, so they are numbered, and a table may name them."""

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
    OUTPOST = "the outpost"


ISLES = tuple(Place)[2:]
SLOTS = tuple(Slot)
BUILDINGS = tuple(Building)
GOODS = tuple(Good)
EMPIRES = (Empire.A, Empire.B)
TARGETS = {Building.FORT: Target.FORT, Building.GARRISON: Target.GARRISON, Building.OUTPOST: Target.OUTPOST}


class Captain(Player):
    has_joined = Flag()
    place = Choice(Place)
    pirate = Flag(vague=True)
    cannons = Number(vague=True, usual=range(1, 3))
    # Cannons in hull spaces that hold goods.
    covered = Number()
    sails = Number(UNKNOWN, usual=range(2, 3))
    # For cargo and coins together. At 0, nobody has counted it.
    room = Number()
    damage = Number()
    aboard = Row(GOODS, Number(vague=True, usual=range(4)))
    # The coin here is the player's chest.
    in_harbor = Row(GOODS, Number(vague=True, usual=range(8)))
    permanent = Row(ISLES, Number())
    letter = Choice(Empire, Empire.NONE)
    bounty = Flag()
    achievements = Number()
    is_scored = Flag()
    final_score = Number()
    # In this round.
    has_played = Flag()
    # What the ship and the crew cards give this turn.
    influence = Number()
    abilities = Number()
    used_in_battle = Number()
    used_in_raids = Number()
    cards = Number()
    card_cannons = Number()
    cards_taken = Number()
    # Catching up has supplied a pirate ability, so the player may well have more.
    abilities_assumed = Flag()
    has_defended = Flag()
    # The player has done something since the ship was last put anywhere, and so may have sailed on.
    has_acted = Flag()
    # The damage that a garrison or a lost battle has just dealt by itself.
    fresh_damage = Number()
    # Since a ship last sailed: whether the player whose turn it is has fought this ship, and has beaten it.
    fought = Flag()
    beaten = Flag()
    last_foe = Someone["Captain"]()
    # Whether the ship has sunk in this turn, and the coins that it lost so.
    sunk = Flag()
    spoils = Number()
    # Won in a raid, and not yet chosen as cargo or coin.
    loot = Number()
    # Permanent cubes that the raids of this visit have removed.
    razed = Number()

    def join_as_stranger(self) -> None:
        super().join_as_stranger()
        self.has_joined = True


class Island(Piece):
    title = Text()
    slots = Number(UNKNOWN, usual=range(1, 4))
    # The length that catching up goes by, until the slots are given.
    guess = Number()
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
    # Damage that was entered before the crowns were.
    attacker_hits = Number()
    defender_hits = Number()
    # The attacker turns Pirate once it is over.
    turning = Flag()


class Raid(Piece):
    raider = Someone[Captain]()
    # How many cubes its abilities can remove.
    strength = Number()
    # How many of those abilities are pirate abilities.
    abilities = Number()
    # It has been declared, and its abilities are still to be named.
    declared = Flag()
    # The Port's owner has fought, or has stood aside.
    defended = Flag()
    sack_pays = Number(UNKNOWN, kept=True, usual=range(3))


class Turn(Piece):
    """Whose turn it is follows from who acts. No order of play is enforced."""

    player = Someone[Captain]()
    round = Number()
    # The player's ship has sailed to where it lies.
    arrived = Flag()
    # A raid has gone ahead there, so pirate abilities alone may add to it.
    raiding = Flag()
    # Only its loot has said how many cubes that raid removed.
    told_by_loot = Flag()


class Haul(Piece):
    """What the raids of this visit have taken, in case the Port's defense is told only afterwards."""

    # Its owner has neither fought nor stood aside.
    unopposed = Flag()
    strength = Number()
    cubes = Row[Slot, Captain | None](SLOTS, Someone[Captain]())
    goods = Row(GOODS, Number())


class Ending(Piece):
    triggered = Flag()
    over = Flag()
    winner = Someone[Captain]()


class Empires(Piece):
    title = Row(EMPIRES, Text())


class Ocean(Table[Captain]):
    player_kind = Captain
    seat_count = 4

    def __init__(self, game: Game, house: House, cells: Cells | None = None) -> None:
        super().__init__(game, house, cells)
        self.islands = {place: Island(self, place) for place in ISLES}
        self.battle = Battle(self, "battle")
        self.raid = Raid(self, "raid")
        self.turn = Turn(self, "turn")
        self.haul = Haul(self, "haul")
        self.ending = Ending(self, "ending")
        self.empires = Empires(self, "empires")

    def board(self) -> Iterator[Piece]:
        yield from (*self.islands.values(), self.battle, self.raid, self.turn, self.haul, self.ending, self.empires)
