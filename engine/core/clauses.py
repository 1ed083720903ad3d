"""Variants, their clauses and their disputes. A clause's wording lives in `features/`, not here."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, SupportsIndex

from engine.core.errors import InputError, not_found
from engine.core.loading import Declared
from engine.core.text import listed

if TYPE_CHECKING:
    from engine.core.game import Game
    from engine.core.house.rules import HouseLaw, HouseMove, HouseRule
    from engine.core.house_kit import HousePiece
    from engine.core.rulebook.feature_files import Scenario

MAIN = ""
LARGEST_NUMBER = 999


@dataclass(frozen=True, eq=False)
class Clause:
    """`numbers` are as printed, the main one under `MAIN`.

    A `firm` clause is never waived by "anyway". A `fixed` one is firm, and cannot be switched off either.
    """

    id: str
    variant: Variant
    numbers: Mapping[str, int]
    fixed: bool
    least: int
    why_fixed: str = ""
    firm: bool = False
    # A worked example rules on nothing itself: it shows this clause at work.
    example_of: Clause | None = None
    module: Module | None = None

    @property
    def word(self) -> str:
        return self.id.rpartition(".")[2]

    @property
    def part(self) -> Variant | Module:
        """What a game must have for this clause to be in play."""
        return self.module or self.variant

    def number_id(self, name: str) -> str:
        return f"{self.id}.{name}" if name else self.id


@dataclass(frozen=True, eq=False)
class Dispute:
    """A passage that can be read several ways. The first reading is the default, for the reason `why`."""

    id: str
    clauses: tuple[Clause, ...]
    question: str
    readings: Mapping[str, str]
    why: str

    @property
    def word(self) -> str:
        return self.id

    @property
    def default(self) -> str:
        return next(iter(self.readings))


def no_such_reading(dispute: Dispute, wrong: str) -> InputError:
    error = not_found("reading", wrong, dispute.readings)
    return InputError(error.message, f"{error.hint} The readings are {listed(dispute.readings)}.")


@dataclass(eq=False)
class Variant:
    """A set of clauses that is switched on as one. A `base` is always on."""

    id: str
    title: str
    requires: tuple[Variant, ...] = ()
    base: bool = False
    by_default: bool = True
    modules: tuple[Module, ...] = ()
    prerequisite: Clause | None = field(default=None, repr=False)
    clauses: Declared[Clause] = field(default_factory=Declared, repr=False)
    disputes: Declared[Dispute] = field(default_factory=Declared, repr=False)

    @property
    def word(self) -> str:
        return self.id.rpartition(".")[2]

    def __str__(self) -> str:
        return self.title

    def clause(
        self,
        slug: str,
        number: int | None = None,
        *,
        fixed: bool | str = False,
        firm: bool = False,
        least: int = 0,
        module: Module | None = None,
        **more: int,
    ) -> Clause:
        """`fixed` may be the reason why, which `audit` gives."""
        why = fixed if isinstance(fixed, str) else ""
        numbers = more if number is None else {MAIN: number, **more}
        firm = firm or bool(fixed)
        clause = Clause(f"{self.id}.{slug}", self, numbers, bool(fixed), least, why, firm, module=module)
        return self.clauses.add(clause)

    def example(self, slug: str, of: Clause) -> Clause:
        return self.clauses.add(Clause(f"{self.id}.{slug}", self, {}, True, 0, "It is a worked example.", True, of))

    def needs(self, slug: str) -> Clause:
        """The clause that states the prerequisites. A game that lacks one is refused under it."""
        self.prerequisite = self.clause(slug, firm=True)
        return self.prerequisite

    def needed(self, house: House) -> tuple[Variant, ...]:
        """What it cannot be played without, unless a house rule says otherwise."""
        return () if self.prerequisite and self.prerequisite.id in house.off else self.requires

    def dispute(
        self, slug: str, clauses: tuple[Clause, ...], question: str, readings: Mapping[str, str], why: str
    ) -> Dispute:
        return self.disputes.add(Dispute(f"{self.id}.{slug}", clauses, question, readings, why))


@dataclass(eq=False)
class Module:
    """A part of the game's expansion, with the `components` that only it has.

    It is in play unless its `omission` is switched on, so a game that says nothing of modules has them all.
    """

    names: tuple[str, ...]
    omission: Variant
    components: frozenset[object] = frozenset()

    def __str__(self) -> str:
        return f"the {self.names[0]} module"


@dataclass(frozen=True)
class Expansion:
    """`clause` says that its modules are chosen one by one."""

    title: str
    clause: Clause


@dataclass(frozen=True, eq=False)
class Proviso:
    """What a house rule, which is cited as `clause`, changes for the length of one move."""

    clause: Clause
    off: frozenset[str]
    numbers: Mapping[str, int]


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
    rules: tuple[HouseRule, ...] = ()
    moves: tuple[HouseMove, ...] = ()
    pieces: tuple[HousePiece, ...] = ()
    laws: tuple[HouseLaw, ...] = ()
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

    def numbers_of(self, clause: Clause) -> dict[str, int]:
        return {name: self.numbers.get(clause.number_id(name), n) for name, n in clause.numbers.items()}


NO_HOUSE = House()

# The variant that holds a house's own clauses, whose ids are "house.<name>".
HOUSE = "house"
# Their wording, as last loaded. A ruling holds only ids, and is worded where no house is at hand.
HOUSE_WORDS: dict[str, str] = {}
