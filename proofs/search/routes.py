"""Likely routes to a breach of a law: the move that would do it, and the moves that seem to lead up to that.

The solver picks a position, as like set-up as it can be, from which the move breaks the law. The plan names a move
for each difference from set-up, and the same is then done for that move.
"""

from collections.abc import Collection
from contextlib import suppress

from engine.core.sentences import Sentence
from proofs.laws.law import Law
from proofs.search.relaxed_plan import Plan
from proofs.smt import terms
from proofs.smt.solver import Encoding, Solver, Undecided
from proofs.smt.terms import Amount, Term, Truth, and_, names_in, not_, substitute, variables
from proofs.translate.transitions import System, Transition

_MOST_ROUTES = 10
_SECONDS, _WORK = 10, 500_000

Route = set[Transition]


def routes(system: System, law: Law, plan: Plan) -> list[Route]:
    """The shortest first. The book's laws keep the positions sensible, unless one of them is what has to give."""
    lemmas = dict.fromkeys(p for each in law.book.laws for p in each.invariants if p is not law.predicate)
    parts = [part for predicate in lemmas for part in system.parts(predicate)]
    return _RouteFinder(system, plan, parts).routes(law) or _RouteFinder(system, plan, []).routes(law)


class _RouteFinder:
    def __init__(self, system: System, plan: Plan, lemmas: list[Truth]) -> None:
        self._system, self._plan, self._lemmas = system, plan, lemmas
        self._solver = Solver(Encoding())
        self._solver.add(system.prerequisites)
        self._ways: dict[tuple[Term, Amount], Route] = {}

    def routes(self, law: Law) -> list[Route]:
        """One route for each move, by whichever of its forms has one."""
        found: dict[Sentence, Route] = {}
        for move in sorted(self._plan.order, key=lambda each: _weight(self._plan.before(each))):
            wanted = len(found) < _MOST_ROUTES and move.form.sentence not in found
            if wanted and (route := self._route(move, self._breach(law, move), law.on_crashes)):
                found[move.form.sentence] = route
        return sorted(found.values(), key=_weight)

    def _breach(self, law: Law, move: Transition) -> Truth:
        if law.on_steps:
            return not_(self._system.keeps(law, move))
        holds = self._system.holds(law.predicate)
        return not move.writes.isdisjoint(names_in(holds)) and and_(holds, not_(*substitute([holds], move.updates)))

    def _route(self, move: Transition, outcome: Truth, crashes: bool = False) -> Route:
        """Empty if the move cannot have that outcome."""
        if outcome is False:
            return set()
        cells, position = self._system.cells_in(outcome), None
        near = (part for part in self._lemmas if not cells.isdisjoint(names_in(part)))
        with suppress(Undecided), self._solver.for_now():
            position = self._nearest(and_(outcome, crashes or move.applies, *near))
        return set() if position is None else {move}.union(*(self._way(*each) for each in position.items()))

    def _way(self, variable: Term, value: Amount) -> Route:
        if (variable, value) not in self._ways:
            guess = self._plan.towards(variable, value)
            self._ways[variable, value] = set(guess)
            for move in [move for move in self._plan.order if move in guess and variable in move.updates][-1:]:
                new = move.updates[variable]
                if variable.is_bool:
                    change = and_(not_(_is(variable, value)), _is(new, value))
                else:
                    rises = terms.at_most(self._plan.opening[variable], value)
                    change = not_(terms.at_most(new, variable) if rises else terms.at_most(variable, new))
                self._ways[variable, value] = self._route(move, change) or set(guess)
        return self._ways[variable, value]

    def _nearest(self, formula: Truth) -> dict[Term, Amount] | None:
        """The variables that have to differ from set-up. A choice is as it was if that one option holds."""
        solver, opening = self._solver, self._plan.opening
        read = (member for variable in variables([formula]) for member in variable.group or (variable,))
        cells = dict.fromkeys(variable for variable in read if variable in opening)
        solver.add(formula, *map(self._plan.limits, cells))
        if not solver.find(seconds=_SECONDS, work=_WORK):
            return None
        wishes = [_is(v, opening[v]) for v in cells if not v.group or opening[v] is True]
        given_up: list[Truth] = []
        while not (model := solver.find(*wishes, seconds=_SECONDS, work=_WORK)):
            given_up.append(blamed := solver.to_blame(wishes)[-1])
            wishes.remove(blamed)
        for wish in given_up[:-1]:
            if nearer := solver.find(*wishes, wish, seconds=_SECONDS, work=_WORK):
                model = nearer
                wishes.append(wish)
        differing = variables(wish for wish in given_up if wish not in wishes)
        chosen = (next((m for m in variable.group if model[m]), variable) for variable in differing)
        return {variable: model[variable] for variable in chosen if variable in cells}


def _weight(moves: Collection[Transition]) -> tuple[int, int]:
    """Of routes of one length, the one that writes less is easier on the solver."""
    return len(moves), sum(len(move.updates) for move in moves)


def _is(term: Amount, value: Amount) -> Truth:
    if not isinstance(value, bool):
        equal: Truth = terms.equal(term, value)
        return equal
    assert isinstance(term, Term | bool)
    return term if value else not_(term)
