"""Games as one formula that grows a sweep at a time. In a sweep each move in turn is played or passed over.

So many sweeps hold every game of that many steps, and far longer ones whose moves come in a natural order.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.core.dice import Tally
from engine.core.parameters import PlayerName
from engine.core.pieces import Cell, Number, Player
from engine.core.sentences import Kind
from proofs.laws.law import Law
from proofs.smt import terms
from proofs.smt.solver import Encoding, Solver
from proofs.smt.terms import Amount, Term, Truth, and_, implies, ite, not_, or_, substitute
from proofs.translate.state import bind, variable_for
from proofs.translate.transitions import System, Transition
from proofs.translate.values import Value


@dataclass(frozen=True)
class Turn:
    """One chance to play a move: whether it is `taken`, and what each variable stands for as it begins."""

    move: Transition
    taken: Truth
    values: dict[Term, Amount]

    @property
    def is_effect(self) -> bool:
        return self.move.form.sentence.kind is Kind.EFFECT


class Unrolling:
    """Numbers are short bit-vectors. Every cell is kept well inside them, so sums do not wrap."""

    def __init__(self, system: System, law: Law, moves: Sequence[Transition], bits: int) -> None:
        self.system = system
        self._law = law
        self.solver = Solver(Encoding(bits))
        self.turns: list[Turn] = []
        self.sweeps = 0
        self._room = range(-(2 ** (bits - 2)), 2 ** (bits - 2))
        self._counts = range(2 ** (bits - 4) + 1)
        self._holds = True if law.on_steps else system.holds(law.predicate)
        self._keeps = {move: system.keeps(law, move) if law.on_steps else True for move in moves}
        self._breaches: list[Truth] = []
        self._moves = moves
        self._matter = _cone([*seatings(system), *moves], [self._holds, *self._keeps.values()])
        self.values = {variable: value for variable, value in system.opening.items() if variable in self._matter}
        unknown = (cell for cell in (system.start or system.table).layout().values() if cell.unknown)
        self.solver.add(system.prerequisites, *(_usual(cell, variable_for(cell)) for cell in unknown))
        for seat in () if system.start else system.table.players:
            self.solver.add(or_(*(self._offer(move, seat) for move in seatings(system))))

    def sweep(self) -> Truth:
        """Add a sweep, and give the condition under which the game so far breaks the law."""
        self.sweeps += 1
        for move in self._moves:
            self._offer(move)
        return or_(*self._breaches, not_(*substitute([self._holds], self.values)))

    def _offer(self, move: Transition, newcomer: Player | None = None) -> Truth:
        turn = len(self.turns)
        values = self.values | {variable: terms.renamed(variable, f" at {turn}") for variable in move.own_variables}
        if newcomer:
            values |= _for(move, newcomer)
        written = [variable for variable in move.updates if variable in self._matter]
        formulas = [self._possible(move), self._keeps.get(move, True), *(move.updates[v] for v in written)]
        applies, keeps, *new = substitute(formulas, values)
        if applies is False:
            return False
        taken = terms.flag(f"turn {turn}")
        self.solver.add(implies(taken, applies))
        self._breaches.append(and_(taken, not_(keeps)))
        self.turns.append(Turn(move, taken, values))
        for variable, value in zip(written, new, strict=True):
            old = self.values.get(variable, variable)
            self.values[variable] = now = ite(taken, value, old)
            if now is not old and isinstance(now, Term) and not now.is_bool:
                self.solver.add(terms.within(now, self._room))
        return taken

    def _possible(self, move: Transition) -> Truth:
        numbers = (value for value in move.arguments.values() if isinstance(value, Term))
        return and_(
            self.system.tried(self._law, move),
            *(terms.within(number, self._counts) for number in numbers),
            *(_usual(cell, value) for cell, value in move.forgotten),
            # The rolls are told as counts of skulls, which show no pips.
            *(terms.equal(roll.numbers[0], 0) for roll in move.rolls if roll.tally is Tally.SHOWN),
        )


def seatings(system: System) -> list[Transition]:
    """The forms of the usual way to take a seat, the plainest first."""
    return list(map(system.transition, next(move for move in system.game.plays if move.introduces).forms))


def after_seating(system: System) -> dict[Term, Amount]:
    """The cells that are sure once everyone has taken a seat in the plainest way."""
    values, move = dict(system.opening), seatings(system)[0]
    for seat in () if system.start else system.table.players:
        new = substitute(list(move.updates.values()), values | _for(move, seat))
        values |= zip(move.updates, new, strict=True)
    return {variable: value for variable, value in values.items() if not isinstance(value, Term)}


def _for(move: Transition, newcomer: Player) -> dict[Term, Amount]:
    blank = next(blank for blank in move.form.blanks if isinstance(blank, PlayerName))
    return bind(move.arguments[blank.fills], newcomer)


def _cone(moves: Sequence[Transition], roots: list[Truth]) -> set[Term]:
    """The variables that the law, a move's conditions or its dice depend on. The rest need not be followed."""
    asked = (roll.asked for move in moves for roll in move.rolls)
    fresh: list[Amount] = [*roots, *asked, *(move.applies for move in moves)]
    seen: dict[Term, None] = {}
    while fresh:
        found = terms.subterms(fresh, seen)
        seen |= dict.fromkeys(found)
        read = {member for term in found if term.op == "var" for member in term.group or (term,)}
        fresh = [*(read - seen.keys()), *(move.updates[v] for move in moves for v in read & move.updates.keys())]
        fresh = [each for each in fresh if isinstance(each, Term) and each not in seen]
    return {term for term in seen if term.op == "var"}


def _usual(cell: Cell, value: Value) -> Truth:
    return terms.within(value, cell.field.usual) if isinstance(cell.field, Number) else True
