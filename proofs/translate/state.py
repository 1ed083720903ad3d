"""A table whose cells hold terms."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from engine.core.pieces import Cell, Flag, Number, Option
from engine.core.table import Table
from proofs.smt import terms
from proofs.smt.solver import Model
from proofs.smt.terms import Amount, Term, Truth, and_
from proofs.translate.values import Among, Value, among, cases, is_numeric, merge, same


@cache
def any_of(name: str, options: tuple[Any, ...]) -> Among:
    return among(dict(zip(options, terms.one_of(name, len(options)), strict=True)))


def variable_for(cell: Cell, name: str = "") -> Value:
    """Any value of the cell's type. Text is no part of a proof, so it stays as it is."""
    name, field = name or cell.name, cell.field
    if isinstance(field, Option):
        options = field.options(cell.piece.table)
        return any_of(name, tuple(options))
    if isinstance(field, Number):
        return terms.number(name)
    return terms.flag(name) if isinstance(field, Flag) else cell.stored


def bind(variable: Value, value: Value) -> dict[Term, Amount]:
    """What each of the variable's terms is when it has this value."""
    if isinstance(variable, Among):
        return {term: same(value, option) for term, option in cases(variable) if isinstance(term, Term)}
    return {variable: value} if isinstance(variable, Term) else {}


def known_values(table: Table[Any]) -> dict[Term, Amount]:
    """A real table as values for the variables. Unknown cells stay open."""
    values: dict[Term, Amount] = {}
    for cell in table.layout().values():
        if not cell.unknown:
            values |= bind(variable_for(cell), cell.field.decode(table, cell.stored))
    return values


def value_in(model: Model, value: Value, values: Mapping[Term, Amount]) -> Any:
    """The plain value in a model, where `values` says what each variable stands for."""
    if isinstance(value, Among):
        # A choice that nothing constrains has no true option in the model; any will do.
        true = (option for condition, option in cases(value) if value_in(model, condition, values))
        return next(true, cases(value)[0][1])
    return model[terms.substitute([value], values)[0]] if isinstance(value, Term) else value


def table_in(model: Model, table: Table[Any], values: Mapping[Term, Amount], cells: Iterable[Cell]) -> Table[Any]:
    """A copy of the table, with these cells as the model has them."""
    real = table.copy()
    for cell in cells:
        real.cells.values[cell.name] = cell.field.encode(value_in(model, variable_for(cell), values))
    return real


class State:
    """Every cell starts as its own variable; `written` holds those that rule code has since changed."""

    def __init__(self, table: Table[Any], fixed: Mapping[str, Value] = {}) -> None:
        """`fixed` cells have a plain value."""
        self.table = table
        self.written: dict[str, Value] = {}
        self._variables: dict[str, Value] = dict(fixed)
        self._fixed = fixed

    def read(self, cell: Cell) -> Value:
        return self.written[cell.name] if cell.name in self.written else self._variable(cell)

    def write(self, cell: Cell, value: Value, condition: Truth) -> None:
        self.written[cell.name] = merge(condition, value, self.read(cell))

    @property
    def leaves_the_fixed(self) -> Truth:
        """That no fixed cell has been changed."""
        return and_(*(same(value, self._fixed[name]) for name, value in self.written.items() if name in self._fixed))

    def updates(self) -> dict[Term, Amount]:
        bound = (bind(self._variables[name], value) for name, value in self.written.items())
        return {variable: new for each in bound for variable, new in each.items() if new is not variable}

    def _variable(self, cell: Cell) -> Value:
        if cell.name not in self._variables:
            self._variables[cell.name] = variable_for(cell)
        return self._variables[cell.name]


def fits(cell: Cell, value: Value) -> bool:
    if isinstance(cell.field, Option):
        return all(option in cell.field.options(cell.piece.table) for _, option in cases(value))
    if isinstance(cell.field, Number):
        return is_numeric(value) and not terms.is_truth(value)
    return isinstance(cell.field, Flag) and terms.is_truth(value)
