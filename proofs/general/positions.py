"""Every position, at a table of one size, in which the stated facts hold; and the move's fate in each."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from itertools import combinations
from typing import Any

from engine.core.cells import UNKNOWN
from engine.core.clauses import Clause, Module
from engine.core.house.conditions import Role
from engine.core.house.patterns import Compared, Name, PatternReader
from engine.core.house.scope import Scope
from engine.core.judging.judge import play
from engine.core.optional_cells import needs_of
from engine.core.parameters import Newcomer, Parameter, PlayerName
from engine.core.pieces import Cell, Number, Piece
from engine.core.reading.cells_to_facts import sayable
from engine.core.reading.comparisons import compare
from engine.core.sentences import Said, Sentence
from proofs.general.answers import FALLS_SHORT
from proofs.general.case import Case, values_for
from proofs.general.implied import IMPLIED, NEVER_ZERO, PRESUPPOSED, USUALLY
from proofs.general.objections import ObjectionTranslator
from proofs.laws import book_of
from proofs.laws.law import Predicate
from proofs.smt import terms
from proofs.smt.terms import Amount, Term, Truth, and_, conjuncts, implies, names_in, not_, or_, substitute
from proofs.translate.state import State, any_of, bind, variable_for
from proofs.translate.symbolic_table import DeadEnd
from proofs.translate.transitions import System
from proofs.translate.translator import Translator, Untranslatable
from proofs.translate.values import Value, cases, same, truth


@cache
def _falling_short(clause: Clause) -> Clause:
    """It stands in for a move's own clause, to refuse the move wherever the outcome is not as asked."""
    return replace(clause, id=clause.id + FALLS_SHORT)


class Positions:
    """Variants and readings are left open. Only `given`, the `facts` and the `laws` are taken for granted.

    `stated` is the one position that plain `ask` would judge. A fact is `replaced` if a later one undid it there.
    """

    def __init__(self, case: Case, seats: int) -> None:
        self.case = case
        self.system = System(case.table.game, seats, case.table.house, names=[str(p) for p in case.table.players])
        self.table = self.system.table
        self.stated = self.table.copy()
        self.stated.cells.values.update(case.table.cells.values)
        self._layout = self.table.layout()
        self._pieces = {piece.id: piece for piece in (*self.table.players, *self.table.board())}
        self._limits: list[Truth] = [self.system.prerequisites]
        self.blanks: dict[Name, Value] = {}
        self.replaced: list[Said] = []
        self.unread: list[Said] = []

        self.arguments = self._fill(case.move)
        self.done = [(each, self._fill(each)) for each in case.done]
        move = ObjectionTranslator(state := State(self.table))
        stated = [part for fact in case.facts for part in (*self._parts(fact), *self._besides(fact, PRESUPPOSED))]
        self.facts = and_(*stated, *(move.made(self.table, each.sentence, values) for each, values in self.done))
        with suppress(DeadEnd):
            move.call(play, (self.table, case.move.sentence, self.arguments))
        self.refusals, self.silent = move.refusals, move.silent
        if case.asks_for_more and (under := case.move.sentence.under):
            met = and_(*(self._so(fact, state) for fact in case.then))
            met = and_(met, *(not_(roll.asked) for roll in move.whole_move.rolls if case.unrolled))
            self.refusals[_falling_short(under)] = not_(met)
        self.disputes, self.rolls = tuple(move.disputes), move.whole_move.rolls
        # Dice that cannot fall so, or a position that the rules do not expect.
        self.sound = not_(move.stopped)
        self.allowed = and_(self.sound, *map(not_, self.refusals.values()))

        self.read = frozenset(names_in(self.facts).union(*map(names_in, (self.sound, *self.refusals.values()))))
        self.laws = self._laws()
        names = self.read.union(*map(names_in, self.laws.values()))
        self.cells = [cell for name, cell in self._layout.items() if name in names and cell.piece.id != "setup"]
        self.given = and_(*self._limits, *(limit for cell in self.cells for limit in self._sayable(cell)))

    @cached_property
    def usual(self) -> dict[tuple[str, ...], Truth]:
        """What the question takes for granted and the move reads, by the words for it and for its exception."""
        found, cells = {}, {cell.name for cell in self.cells}
        for test, words in USUALLY.get(self.table.game, {}).items():
            for players in combinations(self.table.players[: len(self.case.table.players)], words[0].count("{")):
                holds = self._holds(test, self.table, *players)
                if self.system.cells_in(holds).difference(self._switch_names()) <= cells:
                    found[tuple(each.format(*players) for each in words)] = holds
        return found

    def as_stated(self, cell: Cell) -> Truth:
        """That the cell is as at the stated table, if it is known there."""
        stored = self.stated.cells.values.get(cell.name, cell.field.start)
        return stored == UNKNOWN or same(variable_for(cell), cell.field.decode(self.table, stored))

    def _at_the_stated_table(self, formulas: list[Truth]) -> list[Truth]:
        values: dict[Term, Amount] = {}
        for name in frozenset[str]().union(*map(names_in, formulas)):
            cell = self._layout.get(name)
            if cell and (stored := self.stated.cells.values.get(name, cell.field.start)) != UNKNOWN:
                values |= bind(variable_for(cell), cell.field.decode(self.table, stored))
        return substitute(formulas, values)

    def _fill(self, said: Said) -> dict[str, Value]:
        arguments = dict(said.arguments)
        for blank in said.form.blanks:
            value = arguments[blank.fills]
            if isinstance(value, Compared):
                number = self._any(Name(f"the {blank.fills}"), blank)
                bound = self._any(value.bound, blank) if isinstance(value.bound, Name) else value.bound
                self._limits.append(self._holds(compare, value.test, number, bound))
                arguments[blank.fills] = number
            else:
                arguments[blank.fills] = self._any(value, blank) if isinstance(value, Name) else self._own(value)
        return arguments

    def _own(self, value: Any) -> Any:
        if isinstance(value, Newcomer):
            return next(player for player in self.table.players if player.name == value.name)
        return self._pieces[value.id] if isinstance(value, Piece) else value

    def _any(self, name: Name, blank: Parameter) -> Value:
        """A name stands for the same thing wherever it is used, and for no player who is called otherwise."""
        choices = values_for(name, blank, self.table)
        if name not in self.blanks:
            label = f"${name.word}"
            value = terms.number(label) if isinstance(choices, range) else any_of(label, tuple(choices))
            if isinstance(blank, PlayerName):
                named = self.table.players[: len(self.case.table.players)]
                self._limits += (not_(same(value, other)) for other in (*named, *self.blanks.values()))
            self.blanks[name] = value
        value = self.blanks[name]
        if isinstance(choices, range):
            self._limits.append(isinstance(value, Term) and terms.within(value, choices))
        else:
            self._limits.append(or_(*(when for when, option in cases(value) if option in tuple(choices))))
        return value

    def _so(self, fact: Said, state: State | None = None) -> Truth:
        """That the fact holds in that state, or else before any move."""
        arguments = {name: self._own(value) for name, value in fact.arguments.items()}
        scope, cast = Scope(PatternReader(self.table, ())), list[Value]()
        for blank in fact.form.blanks:
            name = arguments[blank.fills]
            name = name.bound if isinstance(name, Compared) else name
            if isinstance(name, Name):
                scope.bind(name, Role(len(cast)), blank)
                cast.append(self._any(name, blank))
        scope.add(Said(fact.form, arguments))
        return self._holds(scope.conditions().holds, self.table, tuple(cast), state=state)

    def _parts(self, fact: Said) -> list[Truth]:
        try:
            parts = conjuncts(self._so(fact))
        except Untranslatable:
            self.unread.append(fact)
            return self._besides(fact, IMPLIED)
        parts += self._besides(fact, IMPLIED)
        if not self.case.is_set(fact):
            return parts
        kept = [part for part, there in zip(parts, self._at_the_stated_table(parts), strict=True) if there is not False]
        if len(kept) < len(parts):
            self.replaced.append(fact)
        return kept

    def _besides(self, fact: Said, tests: Mapping[Sentence, Predicate]) -> list[Truth]:
        if not (test := tests.get(fact.sentence)):
            return []
        filled = self._fill(fact)
        return conjuncts(self._holds(test, self.table, *(filled[each.fills] for each in fact.form.blanks)))

    def _holds(self, test: Predicate, *args: Value, state: State | None = None) -> Truth:
        translator = Translator(state or State(self.table))
        try:
            return and_(truth(translator.call(test, args)), not_(translator.stopped))
        except DeadEnd:
            return False

    def _laws(self) -> dict[Predicate, Truth]:
        """Of each law that the stated table keeps, the parts that bear on the cells in question."""
        every = dict.fromkeys(each for law in book_of(self.table.game).laws for each in law.invariants)
        parts = {each: self.system.parts(each) for each in every}
        cells, count = self.system.cells_in(self.facts).union(self.read) - {*self._switch_names()}, 0
        near: dict[Predicate, list[Truth]] = {}
        while len(cells) > count:
            count = len(cells)
            near = {each: [part for part in parts[each] if not cells.isdisjoint(names_in(part))] for each in every}
            cells = cells.union(*(self.system.cells_in(part) for each in near.values() for part in each))
        laws = {each: and_(*its_parts) for each, its_parts in near.items() if its_parts}
        kept = self._at_the_stated_table(list(laws.values()))
        return {each: law for (each, law), there in zip(laws.items(), kept, strict=True) if there is not False}

    def _switch_names(self) -> Iterator[str]:
        return (name for on in self.system.switches.values() for name in names_in(on))

    def _sayable(self, cell: Cell) -> Iterator[Truth]:
        """Facts could state it: no number is out of range, and no part of an absent variant is there."""
        value = variable_for(cell)
        if cell.attribute in NEVER_ZERO and self.stated.cells.values.get(cell.name) != 0:
            yield not_(same(value, 0))
        if isinstance(cell.field, Number) and (limits := sayable(cell)):
            yield or_(terms.within(value, limits), cell.name in self.stated.cells.values and self._is_as_given(cell))
        if (part := needs_of(type(cell.piece)).get(cell.attribute)) and cell.field.start != UNKNOWN:
            switches = self.system.switches
            absent = switches[part.omission] if isinstance(part, Module) else not_(switches[part])
            yield implies(absent, same(value, cell.field.decode(self.table, cell.field.start)))

    def _is_as_given(self, cell: Cell) -> Truth:
        return self.stated.cells.values[cell.name] != UNKNOWN and self.as_stated(cell)
