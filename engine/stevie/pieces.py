"""The ledger of a campaign. Ships move and fight on the floor."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.core.cells import Cells
from engine.core.house_rules import House
from engine.core.pieces import Choice, Flag, Named, Number, Piece, Player, Row, Someone, Which
from engine.core.table import Table

if TYPE_CHECKING:
    from engine.core.game import Game


class Stage(Named):
    ABSENT = "absent"
    NEW = "waiting for the Head Referee"
    JUDGED = "waiting for the Sutler"
    OUTFITTING = "outfitting"
    IN_PORT = "in port"
    AT_SEA = "at sea"
    IN_BATTLE = "in battle"
    DEAD = "dead"
    AWAY = "away"


class Hand(Named):
    """A figure that a rule can single out. Each special has a card."""

    CAPTAIN = "the captain"
    SEAMAN = "a seaman"
    SPECIAL_1 = "special 1"
    SPECIAL_2 = "special 2"
    SPECIAL_3 = "special 3"
    SPECIAL_4 = "special 4"
    SPECIAL_5 = "special 5"
    SPECIAL_6 = "special 6"
    SPECIAL_7 = "special 7"
    SPECIAL_8 = "special 8"
    SPECIAL_9 = "special 9"
    SPECIAL_10 = "special 10"


SPECIALS = tuple(Hand)[2:]


class Ability(Named):
    FRENCH = "French Swashbuckler"
    POLISH = "Polish Gunner"
    GERMAN = "German Mercenary"
    DUTCH = "Dutch Helmsman"
    AMERICAN = "American Rifleman"
    SCOTTISH = "Scottish Engineer"
    BRITISH = "British Deserter"
    SPANISH = "Spanish Deserter"
    INDIAN = "Indian Archer"
    ISLANDER = "Islander"
    NAVIGATOR = "Navigator"
    LOYAL = "Completely Loyal Henchman"
    OLD_SALT = "Old Salt"
    EXPERT = "Expert Captain"


NATIONALITIES = tuple(Ability)[:10]


class Captain(Player):
    table: Ledger

    stage = Choice(Stage, Stage.ABSENT)
    ship_class = Number()
    gold = Number()
    reputation = Number()
    # When the Reputation last changed, by the world's count of such changes.
    reputation_since = Number()

    seamen = Number()
    hooks = Number()
    pistols = Number()
    cutlasses = Number()
    muskets = Number()
    cannon = Number()

    signed = Row(SPECIALS, Flag())
    nationality = Row(tuple(Hand), Which[Ability](lambda table: NATIONALITIES))
    navigators = Row(tuple(Hand), Flag())
    henchmen = Row(tuple(Hand), Flag())
    old_salts = Row(tuple(Hand), Flag())
    expert = Flag()

    # Allies all name one of their number, whose cells hold the enemy that they have met.
    ally_of = Someone["Captain"]()

    # This voyage.
    prizes = Number()
    heroic = Flag()
    was_sunk = Flag()

    @property
    def crew(self) -> int:
        return self.seamen + sum(self.signed[hand] for hand in SPECIALS)


class World(Piece):
    """Whatever a table has just one of is a facet of this."""

    changes_of_reputation = Number()


class Ledger(Table[Captain]):
    player_kind = Captain
    seat_count = 40

    def __init__(self, game: Game, house: House, cells: Cells | None = None) -> None:
        super().__init__(game, house, cells)
        self.world = World(self, "world")

    def board(self) -> Iterator[Piece]:
        yield self.world


def lead(t: Ledger, captain: Captain) -> Captain:
    """The captain himself, if he follows nobody."""
    followed = captain.ally_of
    for other in t.players:
        if other is followed:
            return other
    return captain


def are_allies(one: Captain, other: Captain) -> bool:
    follow_a_third = one.ally_of is not None and one.ally_of is other.ally_of
    return one is not other and (one.ally_of is other or other.ally_of is one or follow_a_third)


def on_one_side(one: Captain, other: Captain) -> bool:
    return one is other or are_allies(one, other)
