"""A game's moves and effects as formulas: when each applies, and what it then writes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol, runtime_checkable

from engine.core.clauses import Variant
from engine.core.dice import Tally
from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.judging.judge import play
from engine.core.parameters import Parameter
from engine.core.pieces import Cell, Number, Option
from engine.core.reading.cells_to_facts import sayable, tell
from engine.core.sentences import Form, Sentence
from engine.core.table import Hearing, Table
from engine.core.text import fold, likeness
from proofs.laws import book_of
from proofs.laws.facts import Never
from proofs.laws.law import Law, Predicate, Step
from proofs.plays import NAMES
from proofs.smt import terms
from proofs.smt.terms import Amount, Term, Truth, and_, conjuncts, implies, names_in, not_, or_
from proofs.translate.calls import Memory, RollMade
from proofs.translate.crash_sites import CrashTranslator
from proofs.translate.seating import Seating
from proofs.translate.state import State, any_of, bind, known_values, variable_for
from proofs.translate.symbolic_table import DeadEnd
from proofs.translate.translator import Translator
from proofs.translate.values import Value, same, truth


@dataclass(frozen=True, eq=False)
class Transition:
    """One form of a move. Its own variables, whose names start with "$", are its blanks, dice and unknowns."""

    form: Form
    arguments: Mapping[str, Value]
    applies: Truth
    crashes: Truth
    after: State
    updates: dict[Term, Amount]
    rolls: list[RollMade]
    forgotten: list[tuple[Cell, Value]]

    @cached_property
    def writes(self) -> frozenset[str]:
        return frozenset(variable.args[0] for variable in self.updates)

    @cached_property
    def played(self) -> Truth:
        """That it applies, and that what it makes unknown is later given as a fact could give it."""
        return and_(self.applies, *(is_sayable(cell, value) for cell, value in self.forgotten))

    @cached_property
    def own_variables(self) -> list[Term]:
        open_values = (*self.arguments.values(), *(value for _, value in self.forgotten))
        return [v for value in open_values for v in bind(value, None)] + [n for r in self.rolls for n in r.numbers]


def translate(state: State, form: Form, memory: Memory | None = None) -> Transition:
    table = state.table
    translator = Translator(state, memory=memory)
    blanks = {blank.fills: _any_value(blank, table) for blank in form.blanks}
    arguments = {**form.implied, **{name: value for name, (value, _) in blanks.items()}}
    bounds = [each for _, each in blanks.values()]
    if seating := translator.memory.seating:
        bounds += (seating.has(value) for value, _ in blanks.values())
    try:
        translator.call(play, (table, form.sentence, arguments))
        applies = and_(not_(translator.stopped), state.leaves_the_fixed, *bounds)
    except DeadEnd:
        applies = False
    call = translator.whole_move
    crashes = and_(call.crashed, *bounds)
    return Transition(form, arguments, applies, crashes, state, state.updates(), call.rolls, call.forgotten)


def is_sayable(cell: Cell, value: Value) -> Truth:
    """A proof is for numbers of any size, so only the lower limit counts."""
    limits = sayable(cell) if isinstance(cell.field, Number) else None
    return terms.at_most(limits[0], value) if limits else True


def _any_value(blank: Parameter, table: Table[Any]) -> tuple[Value, Truth]:
    choices = blank.choices(table)
    if isinstance(choices, range):
        number = terms.number(f"${blank.name}")
        return number, terms.within(number, choices)
    return any_of(f"${blank.name}", tuple(choices)), True


@runtime_checkable
class Formulated(Protocol):
    """A predicate that gives its own formula, and is called only to check a game that was found."""

    def __call__(self, table: Table[Any]) -> bool: ...
    def formula(self, system: "System") -> Truth: ...


class System:
    """A game at a table of a given size, or of any size from the `fewest` up to that.

    A proof leaves the variants open and starts from set-up. A search may keep to some `moves` and `variants`,
    give the players `names`, `start` from a position, or leave the book's `quiet` cells as they are at set-up.
    With `any_reading`, each dispute that the house has not settled is open too.
    """

    def __init__(
        self,
        game: Game,
        seats: int,
        house: House = NO_HOUSE,
        moves: Sequence[Sentence] = (),
        *,
        fewest: int | None = None,
        variants: Sequence[Variant] | None = None,
        names: Sequence[str] = (),
        start: Table[Any] | None = None,
        quiet: bool = False,
        any_reading: bool = False,
    ) -> None:
        self.game = game
        self.house = house
        self.start = start
        self.quiet = quiet
        self.forms = [form for move in moves or game.plays_under(house) for form in move.forms]
        self.table = game.new_table((), house)
        others = (name for name in NAMES if all(likeness(fold(name), fold(each)) < 70 for each in names))
        for name in map(str, start.players) if start else (*names, *others)[: min(seats, self.table.seat_count)]:
            self.table.seat(name)
        self.table.cells.commit()
        setup = self.table.setup
        cells = {variant: Cell(setup, type(setup).variants, variant) for variant in game.switches}
        self._fixed: dict[str, Value] = (
            {} if variants is None else {cell.name: v in variants for v, cell in cells.items()}
        )
        for cell in self.table.layout().values() if quiet else ():
            if cell.attribute in book_of(game).quiet:
                self._fixed[cell.name] = cell.field.decode(self.table, cell.stored)
        self.switches = {variant: State(self.table, self._fixed).read(cell) for variant, cell in cells.items()}
        self.prerequisites = and_(
            *(implies(on, self.switches[needed]) for v, on in self.switches.items() for needed in house.needed_by(v)),
            *(implies(on, not_(self.switches[m.omission])) for v, on in self.switches.items() for m in v.modules),
        )
        self._switch_names = frozenset(cell.name for cell in cells.values())
        self._before = self.table.copy()
        self.seating = Seating((self.table, self._before), len(self.table.players) if fewest is None else fewest)
        self._no_cells = self._switch_names | {each.args[0] for each in self.seating.flags}
        disputes = (each for each in game.disputes if any_reading and each.id not in house.readings)
        readings = {each: any_of(f"reading of {each.id}", tuple(each.readings)) for each in disputes}
        # For each open dispute, that it is read as by default.
        self.usual_readings = {each: same(reading, each.default) for each, reading in readings.items()}
        self._no_cells |= names_in(and_(*self.usual_readings.values()))
        self._memory = Memory(self.seating if self.seating.flags else None, readings)
        self._transitions: dict[Form, Transition] = {}
        self._holds: dict[Predicate, Truth] = {}
        self._parts: dict[Predicate, list[Truth]] = {}

    @cached_property
    def drawn(self) -> list[Cell]:
        """The cells that may start as anything, since set-up gives them by a fact."""
        cells = () if self.start else self.table.layout().values()
        return [cell for cell in cells if cell.attribute in book_of(self.game).drawn and tell(self.table, [cell.name])]

    @cached_property
    def opening(self) -> dict[Term, Amount]:
        """The board laid out and the seats empty. Taking a seat is a move like any other."""
        table = self.table.copy()
        table.cells.values = dict((self.start or table).cells.values)
        left_open = self._switch_names | {cell.name for cell in self.drawn}
        return {variable: x for variable, x in known_values(table).items() if variable.args[0] not in left_open}

    @cached_property
    def unknowns_are_sayable(self) -> Truth:
        return and_(*(is_sayable(cell, variable_for(cell)) for cell in self.table.layout().values() if cell.unknown))

    @cached_property
    def transitions(self) -> list[Transition]:
        return list(map(self.transition, self.forms))

    def transition(self, form: Form) -> Transition:
        if form not in self._transitions:
            self._transitions[form] = translate(State(self.table, self._fixed), form, self._memory)
        return self._transitions[form]

    def crash_sites(self, transition: Transition) -> dict[str, Truth]:
        """When the move comes to each line that raises an error, in the order in which it would."""
        translator = CrashTranslator(
            State(self.table, self._fixed), memory=Memory(self._memory.seating, self._memory.readings)
        )
        with suppress(DeadEnd):
            translator.call(play, (self.table, transition.form.sentence, transition.arguments))
        return translator.whole_move.marks

    def needs_another_reading(self, transition: Transition) -> bool:
        """Whether the form is there only for a table that reads some dispute otherwise."""
        table = self.table.copy()
        if translate(State(table), transition.form).applies is not False:
            return False
        others = [(dispute, reading) for dispute in table.hearing.readings for reading in dispute.readings]
        for dispute, reading in others:
            table.hearing = Hearing(readings={dispute: reading})
            if translate(State(table), transition.form).applies is not False:
                return True
        return False

    def holds(self, predicate: Predicate) -> Truth:
        if predicate not in self._holds:
            if isinstance(predicate, Never):
                self._holds[predicate] = self._never(predicate)
            elif isinstance(predicate, Formulated):
                self._holds[predicate] = predicate.formula(self)
            else:
                self._holds[predicate] = self._verdict(predicate, (self.table,))
        return self._holds[predicate]

    def parts(self, predicate: Predicate) -> list[Truth]:
        if predicate not in self._parts:
            self._parts[predicate] = conjuncts(self.holds(predicate))
        return self._parts[predicate]

    def keeps(self, law: Law, transition: Transition) -> Truth:
        """That a law about steps is true of this one."""
        if law.on_crashes:
            return not_(transition.crashes)
        thrown = or_(*(roll.asked for roll in transition.rolls if roll.tally is not Tally.SHOWN))
        sentence = transition.form.sentence
        step = Step(sentence.function, transition.arguments, and_(sentence.automatic, not_(thrown)))
        return self._verdict(law.predicate, (self._before, self.table, step), after=transition.after)

    def tried(self, law: Law, transition: Transition) -> Truth:
        """That the law has something to say of the move."""
        return or_(transition.played, law.on_crashes and transition.crashes)

    def cells_in(self, formula: Truth) -> frozenset[str]:
        """The names of the variables that it reads, but for the variants and the seats."""
        return names_in(formula) - self._no_cells

    def well_formed(self, *formulas: Truth) -> Truth:
        """That the variants go together, and that no cell which the formulas read names an empty seat."""
        read = (self._names_a_piece.get(name, True) for formula in formulas for name in names_in(formula))
        return and_(self.prerequisites, *read)

    @cached_property
    def _names_a_piece(self) -> dict[str, Truth]:
        cells = self.table.layout().values() if self.seating.flags else ()
        return {cell.name: self.seating.has(variable_for(cell)) for cell in cells if isinstance(cell.field, Option)}

    def _never(self, never: Never) -> Truth:
        this_game = and_(*(on if variant in never.variants else not_(on) for variant, on in self.switches.items()))
        met = (
            and_(*map(self.seating.has, cast), self._verdict(never.conditions.holds, (self.table, cast)))
            for cast in never.casts(self.table)
        )
        return and_(*(not_(and_(this_game, each)) for each in met))

    def _verdict(self, predicate: Predicate, args: tuple[Value, ...], after: State | None = None) -> Truth:
        """A predicate that would raise does not hold."""
        states = (State(self._before, self._fixed), after or State(self.table, self._fixed))
        translator = Translator(*states, memory=self._memory)
        try:
            return and_(truth(translator.call(predicate, args)), not_(translator.stopped))
        except DeadEnd:
            return False
