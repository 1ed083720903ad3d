"""The house rules in force at a table, and what a game lends them. `engine.core.house` reads them from files."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol, SupportsIndex

from engine.core.clauses import Clause, Variant
from engine.core.hooks import Hook
from engine.core.scenario import Scenario
from engine.core.sentences import Sentence

if TYPE_CHECKING:
    from engine.core.game import Game
    from engine.core.parameters import Parameter
    from engine.core.pieces import Row
    from engine.core.table import Table


# In words.
LONGEST_PIECE_NAME = 3


@dataclass(frozen=True, eq=False)
class HousePiece:
    """Such as a new ship. Its values are its clause's numbers, and `traits` are the flags that are true of it."""

    kind: str
    name: str
    clause: Clause
    traits: frozenset[str]

    @property
    def word(self) -> str:
        return self.clause.id

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class PieceForm:
    """A section such as [[ship]]: its numbers, and what each flag means. `blank` is the parameter that names one."""

    blank: str
    numbers: Mapping[str, range]
    traits: Mapping[str, str]


# Whom a counter lies on, besides a game's own kinds. A card is kept as a counter of a kind of its own.
PLAYER, TABLE, CARD = "player", "table", "card"


@dataclass(frozen=True, eq=False)
class Counter:
    """A number that a house keeps `on` each piece of a kind. One that is `mortal` needs a living captain.

    A card gives its holder so many more `dice` for some of the kit's rolls, each known by its last argument.
    """

    name: str
    word: str
    clause: Clause
    game: Game
    on: str
    most: int
    mortal: bool = False
    dice: dict[object, int] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class NamedEvent:
    """An event that a rule's `when` can name, by its `phrasings` or else by the hook's own phrase."""

    hook: Hook[..., None]
    help: str
    phrasings: tuple[str, ...] = ()


@dataclass(frozen=True)
class HouseKit:
    """What a game lends to house rules beyond its sentences: skill rolls, costs, limits and kinds of piece.

    Each function is rule code, and takes the table and a player first.
    A roll comes with a last argument, such as a skill, and says whether it succeeded. The first of `takes` is
    what a new move takes unless it says otherwise. A limit uses up a clause's one go, and says if it was unspent.
    """

    rolls: Mapping[str, tuple[Callable[..., bool], object]] = field(default_factory=dict)
    takes: Mapping[str, Callable[..., None]] = field(default_factory=dict)
    limits: Mapping[str, Callable[..., bool]] = field(default_factory=dict)
    # Effects that only a house rule can play.
    effects: Sequence[Sentence] = ()
    pieces: Mapping[str, PieceForm] = field(default_factory=dict)
    events: Sequence[NamedEvent] = ()
    # Blanks that only those events have.
    blanks: Sequence[Parameter] = ()
    # What else a counter can lie on: the blank that names one, and its row of counters.
    holders: Mapping[str, tuple[str, Row[Counter, int]]] = field(default_factory=dict)
    # The events that end each span of play, other than a game.
    lifetimes: Mapping[str, Sequence[Hook[..., None]]] = field(default_factory=dict)
    # Whether a player has a captain, and the effects that need none.
    alive: Callable[..., bool] | None = None
    outlasting: Collection[Callable[..., None]] = ()
    # What no file can add, by a pattern for its heading or its sentence.
    beyond: Mapping[str, str] = field(default_factory=dict)
    # For a file to start from: the ids of a few clauses, and a section of each kind.
    examples: Sequence[str] = ()
    samples: Sequence[str] = ()


class RuleOnMove(Protocol):
    """A house rule that acts when `move` is played. It is cited as `clause`."""

    @property
    def clause(self) -> Clause: ...

    @property
    def move(self) -> Sentence: ...

    def before(self, t: Table[Any], values: tuple[Any, ...], given: Collection[str]) -> Any:
        """Its result is handed to `after`."""

    def end(self, t: Table[Any]) -> None:
        """The move itself is over."""

    def after(self, t: Table[Any], plans: Any) -> None:
        """So is every exception to it."""

    def sets_aside(self, t: Table[Any], values: tuple[Any, ...]) -> bool:
        """Whether it would switch off the clause that grants the move."""


class AddedMove(Sentence):
    """A move, an effect or a fact that a house adds to `game`."""

    game: Game
    under: Clause


class AddedLaw(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def says(self) -> str: ...

    @property
    def game(self) -> Game: ...

    def kept(self, t: Table[Any]) -> bool: ...


@dataclass(frozen=True, eq=False)
class Proviso:
    """What a house rule, which is cited as `clause`, changes for the length of one move, or for the holder of a `card`.

    Those of the clauses that are `off` from which it makes one `exempt` do not refuse what they would have to grant.
    """

    clause: Clause
    off: frozenset[str]
    numbers: Mapping[str, int]
    exempt: frozenset[str] = frozenset()
    card: Counter | None = None


@dataclass(frozen=True)
class House:
    """The house rules in force. `sources` holds each file's name and text, to travel with a saved game.

    Each of its own `rules`, `moves` and `pieces` is cited as one of its `clauses`. `notes` are for its author.
    """

    names: tuple[str, ...] = ()
    numbers: Mapping[str, int] = field(default_factory=dict)
    off: frozenset[str] = frozenset()
    readings: Mapping[str, str] = field(default_factory=dict)
    sources: tuple[tuple[str, str], ...] = ()
    clauses: Mapping[str, Clause] = field(default_factory=dict)
    rules: tuple[RuleOnMove, ...] = ()
    moves: tuple[AddedMove, ...] = ()
    pieces: tuple[HousePiece, ...] = ()
    # By what they lie on. `facts` tell of them, and some of the `moves` are effects that change them.
    counters: Mapping[str, tuple[Counter, ...]] = field(default_factory=dict)
    facts: tuple[AddedMove, ...] = ()
    # What acts when each event happens, and the clauses of those that are rules.
    watchers: Mapping[Hook[..., None], tuple[Any, ...]] = field(default_factory=dict)
    watching: tuple[Clause, ...] = ()
    # The functions of the effects that its rules and moves play.
    effects: frozenset[Callable[..., None]] = frozenset()
    laws: tuple[AddedLaw, ...] = ()
    scenarios: tuple[Scenario, ...] = ()
    notes: tuple[str, ...] = ()
    words: Mapping[str, str] = field(default_factory=dict)
    exceptions: tuple[Proviso, ...] = ()
    # The clauses of those rules and moves that can be used only once.
    limited: tuple[Clause, ...] = ()
    # The games whose sentences it uses.
    games: tuple[Game, ...] = ()
    # The call that loads it again. Its rules hold the game's own objects, which another process has to look up.
    reload: tuple[Any, ...] = field(default=(), compare=False, repr=False)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        return self.reload or super().__reduce_ex__(protocol)

    def needed_by(self, variant: Variant) -> tuple[Variant, ...]:
        """What it cannot be played without, unless a house rule says otherwise."""
        return () if variant.prerequisite and variant.prerequisite.id in self.off else variant.requires

    def numbers_of(self, clause: Clause) -> dict[str, int]:
        return {name: self.numbers.get(clause.number_id(name), n) for name, n in clause.numbers.items()}


NO_HOUSE = House()

# The variant that holds a house's own clauses, whose ids are "house.<name>".
HOUSE = "house"
