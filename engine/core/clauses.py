"""Variants, their clauses and their disputes. A clause's wording lives in `features/`, not here."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.core.errors import InputError, not_found
from engine.core.loading import Declared
from engine.core.text import listed

MAIN = ""
LARGEST_NUMBER = 999


@dataclass(frozen=True, eq=False)
class Clause:
    """`numbers` are as printed, the main one under `MAIN`.

    There are two ways to get round a clause. The referee waives it for one move by saying "anyway", and a house
    rule switches it off for the whole game. An ordinary clause allows both. A `firm` one allows only the house rule:
    other rules rest on it, so it holds for every move or for none. A `fixed` one allows neither, since the game
    would make no sense without it. A house rule can change the numbers of all three.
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
        """`Clause` tells `firm` from `fixed`. `fixed` may be the reason why, which `audit` gives."""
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
