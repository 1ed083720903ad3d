"""Which moves a search should try, from a few along the likeliest routes up to all of them."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from engine.core.sentences import Form, Kind
from proofs.laws.facts import barred_by
from proofs.laws.law import Law, Move
from proofs.search.relaxed_plan import Plan
from proofs.search.routes import Route, routes
from proofs.search.unrolling import after_seating
from proofs.smt.terms import substitute
from proofs.translate.transitions import System

_FEW_ROUTES = 3


class MoveSelection:
    def __init__(self, system: System, law: Law, effects: bool = True) -> None:
        self.system = system
        self._law = law
        forms = (form for form in system.forms if form.expression not in barred_by(law))
        self._forms = [form for form in forms if effects or form.sentence.kind is Kind.MOVE]

    @cached_property
    def _plan(self) -> Plan:
        moves = list(map(self.system.transition, self._forms))
        return Plan([move for move in moves if move.applies is not False], after_seating(self.system))

    @cached_property
    def _routes(self) -> list[Route]:
        return routes(self.system, self._law, self._plan)

    @cached_property
    def promising(self) -> bool:
        """Whether the law seems open to a breach here. Nothing rests on it but what is tried first."""
        holds = self._law.on_steps or self.system.holds(self._law.predicate)
        if holds is True and not self._law.on_steps:
            return False
        return substitute([holds], after_seating(self.system)) != [True] or bool(self._routes)

    def planned(self) -> list[Form]:
        return self._along(self._routes[:_FEW_ROUTES])

    def likely(self) -> list[Form]:
        return self._along([self._staples, *self._routes[:_FEW_ROUTES]])

    def wide(self) -> list[Form]:
        """Every route, and the moves declared beside those of the best, which are the steps of their procedures."""
        modules = {move.form.sentence.function.__module__ for route in self._routes[:1] for move in route}
        beside = {move for move in self._plan.order if move.form.sentence.function.__module__ in modules}
        return self._along([self._staples, beside, *self._routes])

    def everything(self) -> list[Form]:
        return list(dict.fromkeys((*(move.form for move in self._plan.order), *self._forms)))

    @property
    def _staples(self) -> Route:
        return set(map(self.system.transition, forms_of(self.system, (*self._law.book.staples, *self._law.tries))))

    def _along(self, routes: Iterable[Route]) -> list[Form]:
        """Each move in all its forms, since a route takes whichever it met first."""
        chosen = {move.form.sentence for route in routes for move in route}
        return [move.form for move in self._plan.order if move.form.sentence in chosen]


def forms_of(system: System, moves: Sequence[Move]) -> list[Form]:
    return [form for move in moves for form in system.forms if form.sentence.function is move]
