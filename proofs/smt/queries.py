"""Whether formulas can be true together. An answer is kept under a hash of the formulas themselves."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import cast

from proofs.cache import Cache, hashed, solver_hash
from proofs.smt.solver import Encoding, Model, Solver, Undecided
from proofs.smt.terms import Term, Truth, and_, digest, not_, number, substitute, subterms

# In Z3's own units of work, which a busy machine does not use up as it does seconds.
_GLANCE, _BEFORE_SHARING = 60_000, 300_000
# For each level of cases. One split seldom helps where the whole has failed, so the second comes soon.
_BEFORE_SPLITTING = (1_500_000, 400_000, 24_000_000, 96_000_000)
_WITH_ANY_SUMS = 12_000_000
_LOTS = 4


class Queries:
    def __init__(self, cache: Cache, seconds: float) -> None:
        self._cache = cache
        self._seconds = seconds
        self._encoding = Encoding()
        self._solver = Solver(self._encoding)

    def plainly_impossible(self, *formulas: Truth) -> bool:
        """Whether Z3 sees at a glance that they cannot all be true."""
        formula = and_(*formulas)
        if isinstance(formula, bool):
            return not formula
        key = hashed(solver_hash(), "glance", digest(formula))
        if (answer := self._cache.get(key)) is None:
            answer = False
            with suppress(Undecided):
                answer = not self._solver.find_once(formula, self._seconds, _GLANCE)
            self._cache.put(key, answer)
        return answer is True

    def possible(self, *formulas: Truth) -> bool:
        return not self.implied(and_(*formulas), [False])

    def example(self, *formulas: Truth) -> Model | None:
        return self.exception(and_(*formulas), [False])

    def implied(self, given: Truth, goals: Sequence[Truth]) -> bool:
        formula = and_(given, not_(and_(*goals)))
        if isinstance(formula, bool):
            return not formula
        key = hashed(solver_hash(), "implied", digest(formula))
        if (answer := self._cache.get(key)) is None:
            self._cache.put(key, answer := self.exception(given, goals) is None)
        return answer is True

    def exception(self, given: Truth, goals: Sequence[Truth], deadline: float = 0) -> Model | None:
        """A case in which some goal fails. Goals that are slow together are tried in a few lots."""
        formula, deadline = and_(given, not_(and_(*goals))), deadline or monotonic() + self._seconds
        with suppress(Undecided):
            return self._solver.find_once(formula, deadline - monotonic(), _BEFORE_SHARING)
        if len(goals) == 1:
            with suppress(Undecided):
                if not self._solver.find_once(_with_any_sums(formula), deadline - monotonic(), _WITH_ANY_SUMS):
                    return None
            return self._split(formula, True, deadline)
        size = -(-len(goals) // _LOTS)
        lots = (goals[n : n + size] for n in range(0, len(goals), size))
        return next(filter(None, (self.exception(given, lot, deadline) for lot in lots)), None)

    def _split(self, formula: Truth, case: Truth, deadline: float, level: int = 0) -> Model | None:
        """A formula that is slow as a whole is tried case by case: for each captain, say, then each zone."""
        if formula is False:
            return None
        solver = Solver(self._encoding)
        solver.add(formula, case)
        try:
            return solver.find(seconds=deadline - monotonic(), work=_BEFORE_SPLITTING[level])
        except Undecided:
            group = _index_of(formula)
        if not group or monotonic() > deadline or level + 1 == len(_BEFORE_SPLITTING):
            return solver.find(seconds=deadline - monotonic())
        for chosen in group:
            (simpler,) = substitute([formula], {member: member is chosen for member in group})
            if model := self._split(simpler, and_(case, chosen), deadline, level + 1):
                return model
        return None


def _with_any_sums(formula: Truth) -> Truth:
    """Each sum as a variable. If it is false whatever they come to, the solver need never add them up."""
    sums = (term for term in subterms([formula]) if term.op == "add")
    (looser,) = substitute([formula], {term: number(f"$sum {n}") for n, term in enumerate(sums)})
    return cast(Truth, looser)


def _index_of(formula: Truth) -> tuple[Term, ...]:
    """The choice that the formula consults most: the move's own blanks first, then the table's cells."""
    uses = Counter(arg.group for term in subterms([formula]) for arg in term.args if isinstance(arg, Term))
    groups = [group for group in uses if group]
    return max(groups, key=lambda group: (group[0].args[0].startswith("$"), uses[group]), default=())
