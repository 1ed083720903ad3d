"""The steps and tactics of one battle as terms, with all that stays the same in it worked out beforehand."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.core.cells import Stored
from engine.core.judging.judge import play
from engine.core.pieces import Cell, Flag, Number, Option
from engine.core.sentences import Candidate, Said
from engine.core.table import Table
from proofs.smt import terms
from proofs.smt.terms import Amount, Term, Truth, and_, equal, ite, names_in, not_, or_, subterms
from proofs.translate.calls import Memory, RollMade
from proofs.translate.state import State, variable_for
from proofs.translate.symbolic_table import DeadEnd
from proofs.translate.translator import Translator
from proofs.translate.values import Value, among, cases, combine, truth

_ROLL = "$roll"


def code_of(cell: Cell, stored: Stored) -> int:
    """A cell's value as a number. That of a choice is its place among the options."""
    if isinstance(field := cell.field, Option):
        return [field.encode(each) for each in field.options(cell.piece.table)].index(stored)
    assert isinstance(stored, int)
    return int(stored)


def stored_as(cell: Cell, code: int) -> Stored:
    if isinstance(field := cell.field, Option):
        return field.encode(field.options(cell.piece.table)[code])
    return bool(code) if isinstance(field, Flag) else int(code)


@dataclass(frozen=True)
class Write:
    """The value is `in_doubt` when it turns on something that nobody has given."""

    cell: Cell
    code: Amount
    in_doubt: Truth


@dataclass(frozen=True)
class Move:
    """Its `writes` are grouped by when they are made. It is `in_doubt` when the engine would ask for a fact."""

    said: Said
    applies: Truth
    in_doubt: Truth
    writes: Mapping[Truth, Sequence[Write]]
    rolls: Sequence[RollMade]
    # Each number that is read off dice, with its roll and its place in that.
    dice: Mapping[Term, tuple[RollMade, int]]


class _Position(State):
    """The `moving` cells and those that are unknown are variables, and the others have their values."""

    def __init__(self, table: Table[Any], moving: Collection[str], values: dict[str, Value]) -> None:
        super().__init__(table)
        self._moving, self._variables = moving, values
        self.writes: list[tuple[Cell, Value, Truth]] = []

    def write(self, cell: Cell, value: Value, condition: Truth) -> None:
        old = self.read(cell)
        if not (value is old or (type(value) is type(old) is int and value == old)):
            self.writes.append((cell, value, condition))

    def _variable(self, cell: Cell) -> Value:
        if cell.name not in self._variables:
            self._variables[cell.name] = self._new_variable(cell)
        return self._variables[cell.name]

    def _new_variable(self, cell: Cell) -> Value:
        field, code = cell.field, terms.number(cell.name)
        if cell.name not in self._moving:
            return variable_for(cell) if cell.unknown else field.decode(self.table, cell.stored)
        if isinstance(field, Option):
            return among({option: equal(code, n) for n, option in enumerate(field.options(self.table))})
        return code if isinstance(field, Number) else not_(equal(code, 0))


class Program:
    """Each part is translated when it is first needed, so the table has to stay as it is."""

    def __init__(self, table: Table[Any], moving: Collection[str], candidates: Sequence[Candidate]) -> None:
        self._table, self._moving, self._memory = table, moving, Memory()
        self._values: dict[str, Value] = {}
        self._moves: dict[int, Move] = {}
        self._doubts: dict[Term, Truth] = {}
        guards = [(each, self._guard(each)) for each in candidates]
        self.candidates = [each for each, guard in guards if guard is not False]
        self.guards = [(guard, self.in_doubt(guard)) for _, guard in guards if guard is not False]

    def move(self, number: int) -> Move:
        if number not in self._moves:
            self._moves[number] = self._translated(self.candidates[number].said)
        return self._moves[number]

    def in_doubt(self, root: Amount, unknown: str = "") -> Truth:
        """When its value turns on a cell that is unknown, or on the one that is named."""
        if not isinstance(root, Term) or not any(map(self._is_unknown, names_in(root))):
            return False
        done = {} if unknown else self._doubts
        for term in subterms([root], done):
            if term.op == "var":
                done[term] = term.args[0] == unknown if unknown else self._is_unknown(term.args[0])
            else:
                done[term] = _doubt_of(term, [done[arg] if isinstance(arg, Term) else False for arg in term.args])
        return done[root]

    def _is_unknown(self, name: str) -> bool:
        return name not in self._moving and not name.startswith(_ROLL)

    def _guard(self, candidate: Candidate) -> Truth:
        translator = Translator(_Position(self._table, self._moving, self._values), memory=self._memory)
        try:
            return truth(translator.call(candidate.when, (self._table, *candidate.values)))
        except DeadEnd:
            return False

    def _translated(self, said: Said) -> Move:
        position = _Position(self._table, self._moving, self._values)
        translator = Translator(position, memory=self._memory)
        try:
            translator.call(play, (self._table, said.sentence, said.arguments))
        except DeadEnd:
            return Move(said, False, False, {}, (), {})
        writes: dict[Truth, list[Write]] = defaultdict(list)
        for cell, value, condition in position.writes:
            code = _code(cell, value)
            doubt = or_(self.in_doubt(code), self.in_doubt(condition))
            writes[or_(condition, self.in_doubt(condition))].append(Write(cell, code, doubt))
        applies, rolls = not_(translator.stopped), translator.whole_move.rolls
        thrown = (or_(self.in_doubt(each.asked), and_(each.asked, self.in_doubt(each.dice))) for each in rolls)
        dice = {number: (roll, n) for roll in rolls for n, number in enumerate(roll.numbers)}
        return Move(said, applies, or_(self.in_doubt(applies), *thrown), writes, rolls, dice)


def _code(cell: Cell, value: Value) -> Amount:
    if not isinstance(cell.field, Option):
        return terms.amount(value)
    options = list(cell.field.options(cell.piece.table))
    code: Amount = combine((when, options.index(option)) for when, option in cases(value))
    return code


def _doubt_of(term: Term, doubts: Sequence[Truth]) -> Truth:
    """One part that is sure can settle an "and", an "or" or a choice."""
    if (any_part := or_(*doubts)) is False:
        return False
    if term.op == "ite":
        chosen: Truth = ite(term.args[0], doubts[1], doubts[2])
        return or_(doubts[0], chosen)
    if term.op in ("and", "or"):
        idle = (arg if term.op == "and" else not_(arg) for arg in term.args)
        return and_(any_part, *map(or_, doubts, idle))
    return any_part
