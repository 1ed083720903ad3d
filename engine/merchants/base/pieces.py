"""The state of a game of Merchants & Marauders. A variant adds its own cells with a `Facet`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, cast

from engine.core.cells import UNKNOWN, Cells, Stored
from engine.core.house_rules import House
from engine.core.markers import settled
from engine.core.pieces import Attribute, Choice, Flag, Named, Number, Piece, Player, Row, Someone
from engine.core.table import Table
from engine.merchants.base.board.chart import NATIONS, PRINTED_NATION, Nation, Zone

if TYPE_CHECKING:
    from engine.core.game import Game

_USUAL_SKILL = range(1, 5)


class Ship(Named):
    SLOOP = "sloop"
    FLUTE = "flute"
    BRIG = "brig"
    FRIGATE = "frigate"
    GALLEON = "galleon"
    MAN_O_WAR = "man-o-war"
    CARRACK = "carrack"
    CARAVEL = "caravel"
    CLIPPER = "clipper"
    GALLEASS = "galleass"


def every_ship(table: Table[Any]) -> tuple[Ship, ...]:
    """The printed ships, and then the house's own, which stand wherever one of those can."""
    return (*Ship, *(cast(Ship, own) for own in table.house.pieces if own.kind == "ship"))


class AnyShip(Choice[Ship]):
    def __init__(self, start: Ship | None = None) -> None:
        super().__init__(Ship, start)

    def options(self, table: Table[Any]) -> Sequence[Ship]:
        return every_ship(table) if table.house.pieces else super().options(table)

    def decode(self, table: Table[Any], stored: Stored) -> Ship:
        return self._by_word.get(str(stored)) or {ship.word: ship for ship in every_ship(table)}[str(stored)]


class Source(Named):
    """What a glory point was scored for."""

    BATTLE = "battles"
    FOUR_NATIONS = "the four nations"
    INVESTMENT = "investments"
    TRADE = "trade"
    CONTRABAND = "contraband"
    RAID = "raids"
    MISSION = "missions"
    RUMOR = "rumors"
    LARGE_SHIP = "a large ship"
    OTHER = "other deeds"


class Npc(Named):
    """The name of an NPC ship. A pirate brig takes the sloop's place, and a pirate man-o-war the frigate's."""

    DUTCH_NAVY = "the Dutch navy"
    ENGLISH_NAVY = "the English navy"
    FRENCH_NAVY = "the French navy"
    SPANISH_NAVY = "the Spanish navy"
    SMALL_PIRATE = "the small pirate"
    LARGE_PIRATE = "the large pirate"
    TREASURE_GALLEON = "the treasure galleon"
    NOBODY = "nobody"


NAVY_OF = {nation: Npc[f"{nation.name}_NAVY"] for nation in NATIONS}
NAVIES = tuple(NAVY_OF.values())
NPC_PIRATES = (Npc.SMALL_PIRATE, Npc.LARGE_PIRATE)
NPCS = (*NAVIES, *NPC_PIRATES, Npc.TREASURE_GALLEON)
_FLAG_OF = {navy: nation for nation, navy in NAVY_OF.items()} | {Npc.TREASURE_GALLEON: Nation.SPANISH}


class Fortune(Named):
    ORDINARY = "ordinary"
    PROSPEROUS = "prosperous"
    POOR = "poor"


class Captain(Player):
    """A player and their current captain. The `kept` cells are the player's, and outlast a death."""

    table: Caribbean

    alive = Flag()
    nation = Choice(Nation)
    home = Choice(Zone)
    ship = AnyShip()
    influence = Number(UNKNOWN, usual=_USUAL_SKILL)
    scouting = Number(UNKNOWN, usual=_USUAL_SKILL)
    seamanship = Number(UNKNOWN, usual=_USUAL_SKILL)
    leadership = Number(UNKNOWN, usual=_USUAL_SKILL)

    zone = Choice(Zone)
    in_port = Flag(UNKNOWN)
    found = Someone["Captain"]()

    gold = Number(vague=True)
    stash = Number(kept=True)
    # Whether the stash has been stated. It is unknown once the captain may have added to it unseen.
    stash_given = Flag(UNKNOWN, kept=True, vague=True)
    # What has left the ship for no stated cause since then.
    gold_missing = Number(UNKNOWN, kept=True, vague=True)
    # How much of the stash may have come aboard unseen since then.
    maybe_withdrawn = Number(kept=True)
    glory = Number(kept=True, vague=True)
    glory_from = Row(tuple(Source), Number(kept=True))
    glory_off = Row["Captain", int](lambda table: table.players, Number())

    pirate = Flag(vague=True)
    bounties = Row(NATIONS, Number(vague=True))
    earned = Row(NATIONS, Number(vague=True))
    # The bounties were none, and are unknown only because the captain was said to be a pirate.
    bounties_unnamed = Flag()
    joined_late = Flag()

    def __init__(self, table: Caribbean, seat: int) -> None:
        super().__init__(table, seat)
        self.station = Station(self)
        # A fighter may be either kind of piece.
        self.as_captain: Captain | None = self
        self.as_npc: NpcShip | None = None

    @property
    def waters(self) -> Port:
        return self.table.ports[self.zone]

    @property
    def wanted(self) -> bool:
        return any(self.bounties[nation] > 0 for nation in NATIONS)

    @property
    def in_battle(self) -> bool:
        return self.table.battle.attacker is self or self.table.battle.defender is self or self.station.joined

    def wanted_by(self, nation: Nation) -> bool:
        return nation is not Nation.NEUTRAL and self.bounties[nation] > 0

    def is_news(self, attribute: Attribute) -> bool:
        # That the dead have nothing goes without saying.
        return self.alive or attribute in (Captain.alive, Captain.glory)

    def sit_down(self, name: str) -> None:
        super().sit_down(name)
        self.stash_given, self.gold_missing = False, 0

    def join_by_name(self) -> None:
        super().join_by_name()
        self.alive = True

    def join_as_stranger(self) -> None:
        super().join_as_stranger()
        self.joined_late = True
        for other in self.table.players:
            # Those who joined earlier had no cell for this rival until now.
            if other.joined_late:
                other.cell(Captain.glory_off, self).put(self.cell(Captain.glory_off, other).stored)
        self.glory_off[self] = 0


class Port(Piece):
    """A port and its sea-zone, which share a flag. The Caribbean Sea has one too, always neutral."""

    nation = Choice(Nation, Nation.NEUTRAL)
    fortune = Choice(Fortune, Fortune.ORDINARY)

    def __init__(self, table: Caribbean, zone: Zone) -> None:
        super().__init__(table, f"port.{zone.word}")
        self.zone = zone

    @property
    def called(self) -> Zone:
        return self.zone

    def __str__(self) -> str:
        return str(self.zone)


class NpcShip(Piece):
    """An NPC's ship and the card of its captain. Nothing else about it counts unless it is `in_play`."""

    table: Caribbean

    in_play = Flag()
    zone = Choice(Zone)
    upgraded = Flag()
    scouting = Number(UNKNOWN, usual=_USUAL_SKILL)
    found = Someone[Captain]()
    seamanship = Number(UNKNOWN, usual=_USUAL_SKILL)
    leadership = Number(UNKNOWN, usual=_USUAL_SKILL)
    # Only a variant puts bounties on an NPC.
    bounties = Row(NATIONS, Number())

    def __init__(self, table: Caribbean, npc: Npc) -> None:
        super().__init__(table, f"npc.{npc.word}")
        self.npc = npc
        self.naval = npc in NAVIES
        self.pirate = npc in NPC_PIRATES
        self.nation = _FLAG_OF.get(npc, Nation.NEUTRAL)
        self.word = npc.word
        self.station = Station(self)
        self.as_captain: Captain | None = None
        self.as_npc: NpcShip | None = self

    @property
    def called(self) -> Npc:
        return self.npc

    @property
    def in_battle(self) -> bool:
        battle = self.table.battle
        return battle.npc is self.npc or battle.defending_npc is self.npc or self.station.joined

    def is_in(self, zone: Zone) -> bool:
        return self.in_play and self.zone is zone

    def is_news(self, attribute: Attribute) -> bool:
        return self.in_play or attribute is NpcShip.in_play

    def __str__(self) -> str:
        return str(self.npc)


Fighter = Captain | NpcShip


class Station(Piece):
    """All that a battle keeps for one fighter. It outlasts a death, and is cleared when the battle ends."""

    # In the battle besides its attacker and defender.
    joined = Flag()

    def __init__(self, fighter: Fighter) -> None:
        super().__init__(fighter.table, f"station.{fighter.word}")
        self.fighter = fighter

    @property
    def called(self) -> Fighter:
        return self.fighter

    def is_news(self, attribute: Attribute) -> bool:
        return self.fighter.in_battle


class War(Piece):
    """Both sides are neutral while there is peace."""

    side = Choice(Nation, Nation.NEUTRAL)
    other_side = Choice(Nation, Nation.NEUTRAL)

    def enemy_of(self, nation: Nation) -> Nation:
        if nation is self.side:
            return self.other_side
        return self.side if nation is self.other_side else Nation.NEUTRAL

    def sets_against(self, nation: Nation, captain: Captain) -> bool:
        # In this order, so that peace never asks for the captain's nation.
        enemy = self.enemy_of(nation)
        return enemy is not Nation.NEUTRAL and enemy is captain.nation


class Battle(Piece):
    """An NPC takes whichever side has no captain."""

    attacker = Someone[Captain]()
    defender = Someone[Captain]()
    npc = Choice(Npc, Npc.NOBODY)
    # Where neither side has a captain, `npc` attacks this one.
    defending_npc = Choice(Npc, Npc.NOBODY)
    against_a_pirate = Flag()

    def is_news(self, attribute: Attribute) -> bool:
        return self.raging or attribute in (Battle.attacker, Battle.defender)

    @property
    def raging(self) -> bool:
        return self.attacker is not None or self.defender is not None or self.npc is not Npc.NOBODY


class World(Piece):
    """Whatever a table has just one of is a facet of this: the round, the wind, a raid."""


class Caribbean(Table[Captain]):
    player_kind = Captain
    seat_count = 10
    skull_dice = True

    def __init__(self, game: Game, house: House, cells: Cells | None = None) -> None:
        super().__init__(game, house, cells)
        self.ports = {zone: Port(self, zone) for zone in Zone}
        self.npcs = {npc: NpcShip(self, npc) for npc in NPCS}
        self.war = War(self, "war")
        self.battle = Battle(self, "battle")
        self.world = World(self, "world")
        self._fighters: dict[int, tuple[Fighter, ...]] = {}

    @property
    @settled
    def fighters(self) -> tuple[Fighter, ...]:
        """All who could be in a battle."""
        players = self.players
        if len(players) not in self._fighters:
            self._fighters[len(players)] = (*players, *self.npcs.values())
        return self._fighters[len(players)]

    def board(self) -> Iterator[Piece]:
        yield from (*self.ports.values(), *self.npcs.values(), self.war, self.battle, self.world)
        yield from (fighter.station for fighter in self.fighters)

    def lay_out(self) -> None:
        for zone, port in self.ports.items():
            port.nation = PRINTED_NATION[zone]
