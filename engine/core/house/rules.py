"""A house's own rules, moves and laws, as they are played. This is rule code: the prover reads it."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from engine.core.clauses import Clause
from engine.core.game import Game
from engine.core.house.conditions import Cast, Conditions, Term, fillings
from engine.core.house.outcomes import Outcome
from engine.core.house.patterns import NAME
from engine.core.house_rules import AddedMove
from engine.core.markers import narration
from engine.core.parameters import Parameter
from engine.core.sentences import Sentence
from engine.core.table import Table

# For each way to fill the names that a rule's effects use: whether it applies, and their values before the move.
Plans = tuple[tuple[bool, Cast], ...]


@dataclass(frozen=True, eq=False)
class Premise:
    """When a rule applies. `kept` are the values that its effects need, each with a stand-in for when it does not.

    `words` tell the conditions, and `roles` says where a name in them is in the move's arguments.
    """

    conditions: Conditions
    each: tuple[Parameter, ...] = ()
    kept: tuple[tuple[Term, bool, Any], ...] = ()
    words: str = ""
    roles: Mapping[str, int] = field(default_factory=dict)
    # How many ways there are to fill `each`.
    cases: int = 1

    def plans(self, t: Table[Any], values: Cast) -> Plans:
        return tuple(self._plan(t, (*values, *more)) for more in fillings(t, self.each))

    def _plan(self, t: Table[Any], cast: Cast) -> tuple[bool, Cast]:
        applies = self.conditions.holds(t, cast)
        return applies, tuple(term.value(t, cast) if free or applies else other for term, free, other in self.kept)

    @narration
    def told(self, values: Cast) -> str:
        return NAME.sub(lambda name: str(values[self.roles[name[1]]]) if name[1] in self.roles else name[0], self.words)


@dataclass(frozen=True, eq=False)
class HouseRule:
    """It acts on those forms of `move` that give every argument in `needs`, and none in `lacks`."""

    clause: Clause
    move: Sentence
    needs: tuple[str, ...]
    lacks: tuple[str, ...]
    premise: Premise

    def before(self, t: Table[Any], values: Cast, given: Collection[str]) -> Plans:
        if all(name in given for name in self.needs) and not any(name in given for name in self.lacks):
            return self.prepare(t, values)
        return ()

    def prepare(self, t: Table[Any], values: Cast) -> Plans:
        return self.premise.plans(t, values)

    def end(self, t: Table[Any]) -> None:
        """The move itself is over."""

    def after(self, t: Table[Any], plans: Plans) -> None:
        """So is every exception to it."""

    def sets_aside(self, t: Table[Any], values: Cast) -> bool:
        return False


class Forbid(HouseRule):
    def prepare(self, t: Table[Any], values: Cast) -> Plans:
        if self.premise.conditions.holds(t, values):
            t.refuse(self.clause, f"A house rule forbids this{self.premise.told(values)}.")
        return ()


@dataclass(frozen=True, eq=False)
class During(HouseRule):
    """It `disables` the move if it switches off the clause that grants it."""

    disables: bool

    def sets_aside(self, t: Table[Any], values: Cast) -> bool:
        return self.disables and self.premise.conditions.holds(t, values)

    def prepare(self, t: Table[Any], values: Cast) -> Plans:
        if self.premise.conditions.holds(t, values):
            t.setup.excepting[self.clause] = True
        return ()

    def end(self, t: Table[Any]) -> None:
        t.setup.excepting[self.clause] = False


@dataclass(frozen=True, eq=False)
class After(HouseRule):
    afterwards: Conditions
    outcome: Outcome

    def prepare(self, t: Table[Any], values: Cast) -> Plans:
        if self.clause in t.house.watching:
            # The rule names an event too, and acts only once for a move that brings that about.
            t.setup.watching[self.clause] = False
        return self.premise.plans(t, values)

    def after(self, t: Table[Any], plans: Plans) -> None:
        for applies, cast in plans:
            if applies and self.afterwards.holds(t, cast) and self.outcome.allowed(t, cast, self.clause):
                t.cite(self.clause)
                self.outcome.bring_about(t, cast)


class OwnSentence(AddedMove):
    """It has no function to take its arguments' `names` and its help from."""

    names: tuple[str, ...]
    words: str

    @property
    def name(self) -> str:
        return self.under.id

    @property
    def help(self) -> str:
        return self.words

    @cached_property
    def argument_names(self) -> tuple[str, ...]:
        return self.names


class HouseMove(OwnSentence):
    """A new move. It is declared first and scripted later, so that any rule can name it."""

    # The places of each two blanks that could name the same player.
    different: tuple[tuple[int, int], ...] = ()
    takes: Callable[..., None] | None
    premise: Premise
    outcome: Outcome

    def perform(self, t: Table[Any], *values: Any) -> None:
        for one, other in self.different:
            if values[one] is values[other]:
                t.withhold(self.under, f"{values[one]} cannot be both. A rival is somebody else.")
        plans = self.premise.plans(t, values)
        if not any(applies for applies, _ in plans):
            t.withhold(self.under, f"That is allowed only{self.premise.told(values)}.")
        if self.takes is not None:
            self.takes(t, values[0])
        if not self.outcome.allowed(t, values, self.under):
            t.withhold(self.under, f"{values[0]} has already done that.")
        for applies, cast in plans:
            if applies or self._needs_no_conditions():
                self.outcome.bring_about(t, cast)
        if not any(applies for applies, _ in plans) and not self._needs_no_conditions():
            t.remind("Its effects rest on the conditions that were waived, so say them yourself.")

    def _needs_no_conditions(self) -> bool:
        """Played "anyway", it has its effects, if the move's own words say all that they need."""
        return not self.premise.each and all(free for _, free, _ in self.premise.kept)


@dataclass(frozen=True, eq=False)
class HouseLaw:
    id: str
    says: str
    game: Game
    never: Conditions

    def kept(self, t: Table[Any]) -> bool:
        return not self.never.holds(t)
