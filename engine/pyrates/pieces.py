"""The table: each player's command, its units, and the clock."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from engine.core.cells import UNKNOWN, Cells
from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.markers import narration, settled
from engine.core.pieces import Choice, Flag, Number, Piece, Player, Row, Someone
from engine.core.table import Table
from engine.pyrates.words import (
    Base,
    Bond,
    Chore,
    Deed,
    Doing,
    Fate,
    Folk,
    Leader,
    Mark,
    Matter,
    Mutiny,
    Nerve,
    Phase,
    Plight,
    Point,
    Reputation,
    Resolve,
    Suit,
    Talks,
    Trait,
    Weapon,
    Wind,
)

PARTY_TITLES = ("party", *(f"{nth} party" for nth in ("second", "third", "fourth", "fifth", "sixth")))
# Only the tabletop shows these. Those of the first kind change as a unit moves, and all of them from turn to turn.
GROUND = (Mark.HEMMED, Mark.IN_SIGHT)
SURROUNDINGS = (*GROUND, Mark.ATTACKED, Mark.NO_QUARTER, Mark.HELM_FREE)


class Unit(Piece):
    """A crew or a party. `figures` counts its leader, its wounded and its spare `officers`, but not its `strays`."""

    figures = Number(usual=range(2, 21))
    strength = Number(usual=range(2, 21))
    strays = Number()
    wounded = Number()
    resting = Number()
    officers = Number(usual=range(3))
    musicians = Number()
    leader = Choice(Leader, Leader.NOBODY)
    nerve = Choice(Nerve, Nerve.ORDINARY)
    resolve = Choice(Resolve, Resolve.UNTRIED)
    modifier = Number()
    plight = Choice(Plight, Plight.STEADY)
    tests = Number()
    steps = Number()
    foe = Someone["Captain"]()
    marks = Row[Mark, bool](tuple(Mark), Flag())
    deeds = Row[Deed, bool](tuple(Deed), Flag())
    arms = Row[Weapon, int](tuple(Weapon), Number(UNKNOWN, usual=range(9)))
    fired = Row[Weapon, int](tuple(Weapon), Number())
    # For a party that is the crew of a further ship or stronghold, and that ship's MA.
    mans = Choice(Base, Base.NONE)
    allowance = Number()
    # Its figures that have joined an ally's party, and are counted there.
    lent = Number()
    # It is the one that its player's bare name means in a fight. No rule reads this.
    in_view = Flag()

    def __init__(self, owner: Captain, title: str) -> None:
        super().__init__(owner.table, f"unit.{owner.word}.{title.replace(' ', '_')}")
        self.owner = owner
        self.title = title
        self.is_party = title != "crew"

    def __str__(self) -> str:
        return f"{self.owner}'s {self.title}"

    @narration
    def lose_sight_of(self, marks: tuple[Mark, ...]) -> None:
        """They are asked for when a ruling next turns on them."""
        for mark in marks:
            self.cell(Unit.marks, mark).put(UNKNOWN)

    @property
    def base(self) -> Base:
        """The ship or stronghold that it is the crew of."""
        return self.mans if self.is_party else self.owner.base

    @property
    def afield(self) -> bool:
        return self.base is Base.NONE

    @property
    def gone(self) -> bool:
        """One that nobody has counted is on the table."""
        return self.knows(Unit.figures) and self.figures <= 0

    @property
    @settled
    def uncounted(self) -> bool:
        """A table that catches up goes on without its size, and does not ask."""
        return self.table.hearing.catching_up and not self.knows(Unit.figures)

    @property
    def short_of_officers(self) -> bool:
        return not self.officers_uncounted and self.officers <= 0

    @property
    @settled
    def officers_uncounted(self) -> bool:
        return self.table.hearing.catching_up and not self.knows(Unit.officers)

    @settled
    def untold(self, mark: Mark) -> bool:
        """At a table that catches up, a plight that nobody has mentioned is taken not to be so."""
        return self.table.hearing.catching_up and not self.knows(Unit.marks, mark)

    @property
    def hemmed_in(self) -> bool:
        return not self.untold(Mark.HEMMED) and self.marks[Mark.HEMMED]

    @property
    def denied_quarter(self) -> bool:
        return not self.untold(Mark.NO_QUARTER) and self.marks[Mark.NO_QUARTER]

    def spare_an_officer(self) -> None:
        if not self.officers_uncounted:
            self.officers = max(0, self.officers - 1)

    @narration
    def lose_count(self) -> None:
        for count in (Unit.figures, Unit.strength, Unit.officers):
            self.forget(count)

    @property
    def vacant(self) -> bool:
        """Whether a new party may take its name."""
        return self.gone and self.lent <= 0

    @property
    def broken(self) -> bool:
        return self.plight is not Plight.STEADY

    @property
    def leaderless(self) -> bool:
        return self.leader is Leader.NOBODY

    @property
    def shot_at(self) -> bool:
        return self.deeds[Deed.FIRED_ON] or self.marks[Mark.ATTACKED]

    @property
    def beset(self) -> bool:
        return self.marks[Mark.ENGAGED] or self.deeds[Deed.SET_UPON]

    @property
    def holds_the_captain(self) -> bool:
        """As its leader or, after two parties have merged, under another's lead."""
        return self.leader is Leader.CAPTAIN or self.marks[Mark.ESCORTING]

    @property
    def hands(self) -> int:
        """The figures of no rank."""
        return self.figures - self.officers - (not self.leaderless) - self.marks[Mark.ESCORTING]


class Captain(Player):
    """A player's whole command. It keeps the player's name, whichever figure is its Captain."""

    seated = Flag()
    base = Choice(Base, Base.NONE)
    folk = Choice(Folk, Folk.PYRATES)
    dogs = Number(vague=True, usual=range(6))
    cards = Number(vague=True, usual=range(4))
    enticements = Number()
    age = Number(UNKNOWN, usual=range(8, 40))
    allowance = Number()
    point = Choice(Point, Point.NEITHER)
    aloft = Number()
    climbing = Number()
    lowering = Number()
    mutiny = Choice(Mutiny, Mutiny.NONE)
    fate = Choice(Fate, Fate.NONE)
    # Ships and strongholds besides its `base`, manned or not.
    prizes = Row[Base, int]((Base.SHIP, Base.STRONGHOLD), Number())
    reputations = Row[Reputation, bool](tuple(Reputation), Flag())
    traits = Row[Trait, bool](tuple(Trait), Flag())
    doings = Row[Doing, bool](tuple(Doing), Flag())
    talks = Row["Captain", Talks](lambda table: table.players, Choice(Talks, Talks.NONE))
    bonds = Row["Captain", Bond](lambda table: table.players, Choice(Bond, Bond.STRANGER))
    # The last turn of their latest Parley, or 0.
    until = Row["Captain", int](lambda table: table.players, Number())
    # Whom a line that names no enemy is about. No rule reads this.
    opponent = Someone["Captain"]()

    def __init__(self, table: Table[Any], seat: int) -> None:
        super().__init__(table, seat)
        self.crew = Unit(self, "crew")
        self.parties = tuple(Unit(self, title) for title in PARTY_TITLES)
        self.units = (self.crew, *self.parties)

    def join_by_name(self) -> None:
        super().join_by_name()
        self.take_a_seat()

    def take_a_seat(self) -> None:
        """With a ship and a Captain, and a crew that nobody has counted."""
        self.seated, self.base, self.crew.leader = True, Base.SHIP, Leader.CAPTAIN
        self.crew.lose_count()
        self.lose_sight_of_the_base()

    @narration
    def lose_sight_of_the_base(self) -> None:
        self.crew.lose_sight_of(SURROUNDINGS)
        self.cell(Captain.traits, Trait.BOAT).put(UNKNOWN)

    @settled
    def untold(self, trait: Trait) -> bool:
        """As for a unit's marks."""
        return self.table.hearing.catching_up and not self.knows(Captain.traits, trait)

    @property
    def has_a_boat(self) -> bool:
        return self.traits[Trait.BOAT_DOWN] or self.traits[Trait.BOAT]

    @property
    def homeless(self) -> bool:
        return self.base is Base.NONE and self.prizes[Base.SHIP] <= 0 and self.prizes[Base.STRONGHOLD] <= 0

    @property
    def has_a_captain(self) -> bool:
        return any(unit.holds_the_captain for unit in self.units)


class Unnamed(Someone[Captain]):
    """A player or nobody, which is asked for until it is given."""

    def __init__(self) -> None:
        super().__init__()
        self.start = UNKNOWN


class Clock(Piece):
    turn = Number()
    last_turn = Number()
    phase = Choice(Phase, Phase.SET_UP)
    deck = Number()
    discards = Number()
    holder = Someone[Captain]()
    # Whose last action was a grapple, and who may act again without handing on.
    grappler = Someone[Captain]()
    springer = Someone[Captain]()
    # Whose figures an attack that named no target is aimed at.
    target = Unnamed()
    suits = Row[Suit, Captain | None](tuple(Suit), Someone[Captain]())
    cut_short = Flag()
    winner = Someone[Captain]()
    favoured = Someone[Captain]()
    wind = Choice(Wind, Wind.UNSET)
    force = Number()
    scale = Number(100)
    # The last morale die or Black Spot throw as it fell, and the last sum that the referee asked for.
    thrown = Number()
    result = Number()
    success = Flag()
    two_wounds_kill = Flag(UNKNOWN)
    agreed = Row[Matter, bool](tuple(Matter), Flag())
    afoot = Row[Chore, bool](tuple(Chore), Flag())
    to_do = Row[Chore, bool](tuple(Chore), Flag())


class Sea(Table[Captain]):
    player_kind = Captain
    seat_count = 8

    def __init__(self, game: Game, house: House, cells: Cells | None = None) -> None:
        super().__init__(game, house, cells)
        self.clock = Clock(self, "clock")

    def board(self) -> Iterator[Piece]:
        yield self.clock
        yield from self.units

    @property
    @settled
    def units(self) -> tuple[Unit, ...]:
        return tuple(unit for captain in self.players for unit in captain.units)

    @property
    def in_turns(self) -> bool:
        """Until the first turn begins, the table rules on single situations."""
        return self.clock.phase is not Phase.SET_UP

    @settled
    def leftward(self, captain: Captain) -> tuple[Captain, ...]:
        """Every seat, from the one on his left round to his own."""
        after = self.players.index(captain) + 1
        return (*self.players[after:], *self.players[:after])
