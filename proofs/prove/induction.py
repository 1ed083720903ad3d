"""Proof by induction: true at set-up and kept by every move and effect, so true in games of any length."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

from engine.core.clauses import Dispute
from engine.core.reading.cells_to_facts import tell
from engine.core.sentences import Said
from proofs.cache import Cache
from proofs.laws import book_of
from proofs.laws.facts import barred_by
from proofs.laws.law import Law, Predicate, claim
from proofs.smt.queries import Queries
from proofs.smt.solver import Model, Undecided
from proofs.smt.terms import Truth, and_, conjuncts, names_in, not_, substitute
from proofs.translate.state import table_in, value_in
from proofs.translate.transitions import System, Transition
from proofs.translate.translator import Untranslatable


@dataclass(frozen=True)
class Gap:
    """Why the induction does not go through. `position` may be one that no game reaches."""

    reason: str
    position: tuple[str, ...] = ()
    # How many variables the move writes. The simplest move makes the clearest report.
    size: int = 0
    # The smallest table at which it fails.
    seats: int = 0


@dataclass
class InductionResult:
    """A law is proved if there is no gap and no failure. `never` are forms that cannot be played where it holds.

    Of the readings that were left open, the proof `needs` the default of the disputes with these ids.
    """

    gaps: list[Gap] = field(default_factory=list)
    never: list[str] = field(default_factory=list)
    failure: str = ""
    needs: list[str] = field(default_factory=list)


class Induction:
    def __init__(self, system: System, seconds: float, cache: Cache) -> None:
        self.system = system
        self._book = book_of(system.game)
        self._seconds = seconds
        self._cache = cache
        self._queries = Queries(cache, seconds)
        self._kept_alone: dict[tuple[Predicate, Transition], bool] = {}
        self._needs: defaultdict[Law, set[Dispute]] = defaultdict(set)

    def attempt(self, law: Law, guarded: bool = True) -> InductionResult:
        """If `guarded`, it also shows that the proof is not empty."""
        try:
            gaps = self.gaps(law)
            never = self.impossible_moves(law) if guarded and not gaps and law in self._book.laws else []
            return InductionResult(gaps, never, needs=[each.id for each in self._needs[law]])
        except (Untranslatable, Undecided) as why:
            return InductionResult(failure=str(why))
        finally:
            self._cache.save()

    def gaps(self, law: Law) -> list[Gap]:
        """The first that is found, or none if the law is proved. The simplest moves are tried first."""
        system, doing = self.system, "set-up"
        try:
            for predicate in law.invariants:
                (at_set_up,) = substitute([system.holds(predicate)], system.opening)
                if self._queries.possible(system.well_formed(at_set_up), system.unknowns_are_sayable, not_(at_set_up)):
                    return [Gap(f"This is not true at set-up: {_claim(law, predicate)}")]
            open_to_it = (each for each in system.transitions if each.form.expression not in barred_by(law))
            for transition in sorted(open_to_it, key=lambda each: len(each.updates)):
                doing = f'"{transition.form.spell({})}"'
                if gap := next(self._gaps_at(law, transition), None):
                    return [gap]
        except Undecided as undecided:
            return [Gap(f"{undecided} on {doing}, after {self._seconds:g} s.")]
        return []

    def impossible_moves(self, law: Law) -> list[str]:
        """Forms that can never apply where the law holds. For them the proof would be empty."""
        never = self._never([law], self._never_under_all_laws)
        return [each.form.spell({}) for each in never if not self.system.needs_another_reading(each)]

    @cached_property
    def _never_under_all_laws(self) -> list[Transition]:
        """What can be played where every law holds needs no second look for any one of them."""
        return self._never(self._book.laws, self.system.transitions)

    def _never(self, laws: list[Law], among: list[Transition]) -> list[Transition]:
        assumed = self._assumed([predicate for law in laws for predicate in law.invariants])
        return [each for each in among if not self._queries.possible(self._given(*assumed, each.applies))]

    def _gaps_at(self, law: Law, step: Transition) -> Iterator[Gap]:
        """An invariant that its own helpers are enough for is looked at once, however many laws lean on it."""
        if self.system.tried(law, step) is False:
            return
        for predicate in (law.predicate, *law.helpers):
            on_steps = law.on_steps and predicate is law.predicate
            if self._kept_alone.get((predicate, step)):
                continue
            goals = conjuncts(self.system.keeps(law, step)) if on_steps else self._after(predicate, step)
            if not on_steps and not self._needs[law] and (predicate, step) not in self._kept_alone:
                self._kept_alone[predicate, step] = self._follows(
                    goals, self._book.with_helpers(predicate), step.played
                )
            needed = (self.system.usual_readings[dispute] for dispute in self._needs[law])
            played = and_(self.system.tried(law, step) if on_steps else step.played, *needed)
            if not self._kept_alone.get((predicate, step)) and not self._follows(goals, law.invariants, played):
                everything = self._given(*self._assumed(law.invariants), played, goals=goals)
                if self._follows_by_default(law, everything, goals):
                    continue
                everything = and_(everything, *self.system.usual_readings.values())
                if model := self._queries.exception(everything, goals):
                    smaller = (and_(everything, self.system.seating.exactly(n)) for n in self.system.seating.sizes[:-1])
                    model = next(filter(None, (self._queries.exception(each, goals) for each in smaller)), model)
                    words, goal = _claim(law, predicate), and_(*goals)
                    if on_steps and law.on_crashes:
                        place, goal = next(each for each in self.system.crash_sites(step).items() if model[each[1]])
                        words += f" It raises an error at {place}."
                    yield self._gap_in(words, step, model, goal)

    def _follows_by_default(self, law: Law, given: Truth, goals: list[Truth]) -> bool:
        """Whether the default readings are enough. If so, the fewest that are needed are noted."""
        usual, known = self.system.usual_readings, self._needs[law]
        read = names_in(and_(given, *goals)) if usual else frozenset()
        needed = [each for each in usual if each not in known and names_in(usual[each]) <= read]

        def follows(disputes: Sequence[Dispute]) -> bool:
            return self._implied(and_(given, *(usual[each] for each in disputes)), goals)

        if not needed or not follows(needed):
            return False
        for dispute in list(needed):
            fewer = [each for each in needed if each is not dispute]
            needed = fewer if follows(fewer) else needed
        known.update(needed)
        return True

    def _after(self, predicate: Predicate, step: Transition) -> list[Truth]:
        """The parts of an invariant that the move touches, as they are after it. The rest it keeps."""
        touched = [part for part in self.system.parts(predicate) if not step.writes.isdisjoint(names_in(part))]
        return [goal for goal in substitute(touched, step.updates) if goal is not True]

    def _follows(self, goals: list[Truth], invariants: Sequence[Predicate], played: Truth) -> bool:
        """Assuming less is safe and quick, so it tries without the move's conditions first."""
        if not goals:
            return True
        assumed, cells = self._assumed(invariants), self.system.cells_in(and_(*goals))
        near = (part for part in assumed if not cells.isdisjoint(names_in(part)))
        if self._queries.plainly_impossible(not_(and_(*goals)), *near):
            return True
        return self._implied(self._given(*assumed, played, goals=goals), goals)

    def _implied(self, given: Truth, goals: list[Truth]) -> bool:
        """With readings left open, what is undecided is tried again with the default ones."""
        with suppress(*[Undecided] * bool(self.system.usual_readings)):
            return self._queries.implied(given, goals)
        return False

    def _given(self, *formulas: Truth, goals: Sequence[Truth] = ()) -> Truth:
        return and_(self.system.well_formed(*formulas, *goals), *formulas)

    def _assumed(self, invariants: Sequence[Predicate]) -> list[Truth]:
        return [part for predicate in invariants for part in self.system.parts(predicate)]

    def _gap_in(self, words: str, transition: Transition, model: Model, goal: Truth) -> Gap:
        table = table_in(model, self.system.table, {}, self.system.table.layout().values())
        read = self.system.cells_in(goal)
        said = Said(transition.form, {name: value_in(model, v, {}) for name, v in transition.arguments.items()})
        bystanders = {player.id for player in self.system.table.players if player not in said.arguments.values()}
        used = (cell for cell in table.layout().values() if cell.stored != cell.field.start)
        cells = [cell.name for cell in used if cell.name in read and cell.piece.id not in bystanders]
        seats = next(size for size in self.system.seating.sizes if model[self.system.seating.exactly(size)])
        reason = f'"{said}" can break this: {words}'
        return Gap(reason, tell(table, cells, asides=True), len(transition.updates), seats)


def _claim(law: Law, predicate: Predicate) -> str:
    return law.says if predicate is law.predicate else claim(predicate)
