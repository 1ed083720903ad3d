"""The table as the translator sees it: attributes that are cells, dice, and the path being followed."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache, reduce
from types import FunctionType, MethodType
from typing import Any, NoReturn

from engine.core.cells import UNKNOWN
from engine.core.dice import Tally, faces_of
from engine.core.pieces import Cell, Field, Piece, Row, RowOf
from proofs.smt import terms
from proofs.smt.terms import Term, Truth, and_, or_
from proofs.translate.calls import Call, Memory, RollMade
from proofs.translate.state import State, fits, variable_for
from proofs.translate.values import Cases, Items, Unsupported, Value, cases, combine, is_symbolic, merge, truth

_MOST_REMEMBERED = 12


class DeadEnd(Exception):
    """The path being followed goes no further: it returned, was refused, or raised."""


@dataclass(frozen=True)
class Method:
    function: FunctionType
    receiver: Value


# What a class declares under a name, without running any descriptor.
_declared: Callable[[type, str], Any] = cache(lambda kind, name: inspect.getattr_static(kind, name, None))


class SymbolicTable:
    """`guard` is the condition for being on the present path; `stopped`, for the move not applying.

    A stopped move is rolled back whole, so guards need not exclude the paths that have stopped.
    """

    def __init__(self, *states: State, memory: Memory | None = None) -> None:
        self._states = {state.table: state for state in states}
        self.memory = memory or Memory()
        self.guard: Truth = True
        self.whole_move = Call(0)
        # The calls being translated, innermost last.
        self._calls = [self.whole_move]

    @property
    def stopped(self) -> Truth:
        return self.whole_move.stopped

    def stop(self) -> NoReturn:
        self._stop_if(True)
        raise DeadEnd

    def crash(self) -> NoReturn:
        self._crash_if(True)
        self.stop()

    def mark(self, place: Any, condition: Truth = True) -> None:
        marks = self._calls[-1].marks
        marks[place] = or_(marks.get(place, False), and_(self.guard, condition))

    def remembered(self, key: Any, translate: Callable[[], Value]) -> Value:
        """The result of a call, translated only if none with this `key` found the same in the cells that it read."""
        try:
            earlier = self.memory.calls.setdefault(key, [])
        except TypeError:
            earlier = []
        call = next(filter(self._still_holds, earlier), None)
        if call is None:
            call = self._afresh(translate)
            earlier[:] = [call, *earlier[:_MOST_REMEMBERED]]
        caller, guard = self._calls[-1], self.guard
        for cell, (condition, value) in call.writes.items():
            self._put(cell, value, and_(guard, condition))
        self._crash_if(call.crashed)
        self._stop_if(call.stopped)
        for place, condition in call.marks.items():
            self.mark(place, condition)
        if call.last != call.first:
            caller.last = call.last
            caller.rolls += (replace(roll, asked=and_(guard, roll.asked)) for roll in call.rolls)
            caller.forgotten += call.forgotten
        if call.dead_end:
            raise DeadEnd
        return call.result

    def _still_holds(self, call: Call) -> bool:
        if call.last != call.first and call.first != self._calls[-1].last:
            return False
        return all(
            (now := self._read(cell)) is then or (type(now) is type(then) is int and now == then)
            for cell, then in call.reads.items()
        )

    def _afresh(self, translate: Callable[[], Value]) -> Call:
        call, outer = Call(self._calls[-1].last), self.guard
        self._calls.append(call)
        self.guard = True
        try:
            call.result = translate()
        except DeadEnd:
            call.dead_end = True
        finally:
            self._calls.pop()
            self.guard = outer
        return call

    def _stop_if(self, condition: Truth) -> None:
        if condition is not False:
            call = self._calls[-1]
            call.stopped = or_(call.stopped, and_(self.guard, condition))

    def _crash_if(self, condition: Truth) -> None:
        if condition is not False:
            call = self._calls[-1]
            call.crashed = or_(call.crashed, and_(self.guard, condition, terms.not_(call.stopped)))

    def _fresh_number(self) -> int:
        self._calls[-1].last += 1
        return self._calls[-1].last

    def each(self, branches: Cases, follow: Callable[[Any], Value]) -> Value:
        """Follow each branch under its own guard, and merge the results of those that come back."""
        if len(branches) == 1 and branches[0][0] is True:
            return follow(branches[0][1])
        outer, results = self.guard, []
        try:
            for condition, branch in branches:
                self.guard = and_(outer, condition)
                try:
                    if self.guard is not False:
                        results.append((condition, follow(branch)))
                except DeadEnd:
                    continue
        finally:
            self.guard = outer
        if not results:
            raise DeadEnd
        return combine(results)

    def attribute(self, owner: Value, name: str, call: Callable[[Method], Value]) -> Value:
        """Code is read once for all the pieces that `owner` might be, if they share it."""
        options = cases(owner)
        found = [_declared(type(option), name) for _, option in options]
        if any(each is not found[0] for each in found):
            return self.each(options, lambda option: self.attribute(option, name, call))
        if found[0] is _declared(Cell, "stored"):
            return self.each(options, self._stored)
        if isinstance(found[0], FunctionType):
            return Method(found[0], owner)
        if isinstance(found[0], property) and isinstance(found[0].fget, FunctionType):
            return call(Method(found[0].fget, owner))
        return self.each(options, lambda option: self._plain_attribute(option, name, found[0]))

    def _stored(self, cell: Cell) -> Value:
        """In a proof every cell has some value, so none is unknown."""
        value = self._read(self.memory.cell(cell.piece, cell.attribute, cell.key))
        return combine((when, cell.field.encode(option)) for when, option in cases(value))

    def _plain_attribute(self, owner: Any, name: str, declared: object) -> Value:
        if isinstance(declared, Field):
            return self._read(self.memory.cell(owner, declared))
        if isinstance(declared, Row):
            return RowOf(declared, owner)
        if owner is None:
            self.crash()
        if is_symbolic(owner) or not hasattr(owner, name):
            raise Unsupported(f'the attribute "{name}", which is not there')
        value = getattr(owner, name)
        if isinstance(value, list | set) or (name in ("cells", "hearing", "seats") and not isinstance(owner, Enum)):
            raise Unsupported(f'"{name}", which could change behind the prover\'s back')
        if isinstance(value, MethodType) and isinstance(value.__func__, FunctionType):
            return Method(value.__func__, value.__self__)
        return value

    def set_attribute(self, owner: Value, name: str, value: Value) -> None:
        def write(piece: Any) -> None:
            declared = _declared(type(piece), name)
            if piece is None:
                self.crash()
            if not isinstance(declared, Field):
                raise Unsupported(f'a write to "{name}", which is not a cell')
            self._write(self.memory.cell(piece, declared), value)

        self.each(cases(owner), write)

    def item(self, collection: Value, key: Value) -> Value:
        def look_up(owner: Any, index: Any) -> Value:
            if isinstance(owner, RowOf):
                return self._read(self._row_cell(owner, index))
            if (
                isinstance(owner, Items)
                and type(index) is int
                and index >= 0
                and set(owner.shape[: index + 1]) == {True}
            ):
                return owner.items[index][1]
            if not isinstance(owner, Mapping | tuple) or isinstance(index, Term):
                raise Unsupported("this kind of indexing")
            try:
                return owner[index]
            except LookupError:
                self.crash()

        return self.each(cases(collection), lambda owner: self.each(cases(key), lambda k: look_up(owner, k)))

    def set_item(self, collection: Value, key: Value, value: Value) -> None:
        def write(owner: Any, index: Any) -> None:
            if not isinstance(owner, RowOf):
                raise Unsupported("a write to a collection that is not a row of cells")
            self._write(self._row_cell(owner, index), value)

        self.each(cases(collection), lambda owner: self.each(cases(key), lambda k: write(owner, k)))

    def reset(self, piece: Value) -> None:
        def reset_one(each: Piece) -> None:
            for cell in self.memory.fleeting_cells(each):
                if cell.field.start == UNKNOWN:
                    # What is unknown may later be given as anything.
                    value = variable_for(cell, f"$forgotten {cell.name} {number}")
                    self._calls[-1].forgotten.append((cell, value))
                else:
                    value = cell.field.decode(each.table, cell.field.start)
                self._put(cell, value, self.guard)

        number = self._fresh_number()
        self.each(cases(piece), reset_one)

    def throw(self, table: Value, player: Value, dice: Value, purpose: Value, sides: Value, tally: Value) -> Value:
        """Any numbers that could be read off the dice."""
        if is_symbolic(sides):
            raise Unsupported("a die whose sides depend on the game")
        width = len(faces_of(sides)) if tally is Tally.FACES else 1
        roll = self._fresh_number()
        numbers = tuple(terms.number(f"$roll {roll}.{n}") for n in range(width))
        rolled = terms.not_(terms.at_most(dice, 0))
        self._calls[-1].rolls.append(RollMade(and_(self.guard, rolled), numbers, tally, dice, sides))
        least = 0 if tally in (Tally.SKULLS, Tally.SHOWN) else dice
        most = terms.mul(dice, sides) if tally in (Tally.TOTAL, Tally.PIPS, Tally.SHOWN) else dice
        total: Value = reduce(terms.add, numbers)
        possible = and_(
            terms.at_most(least, total), terms.at_most(total, most), *(terms.at_most(0, n) for n in numbers)
        )
        self._stop_if(and_(truth(rolled), terms.not_(possible)))
        return tuple(terms.ite(rolled, number, 0) for number in numbers)

    def _row_cell(self, row: RowOf[Any, Any], key: Any) -> Cell:
        try:
            return self.memory.cell(row.piece, row.row, key)
        except KeyError:
            self.crash()

    def _read(self, cell: Cell, depth: int = 0) -> Value:
        """The cell as the innermost call sees it, or the call that is `depth` further out."""
        if depth == len(self._calls) - 1:
            return self._states[cell.piece.table].read(cell)
        call = self._calls[-1 - depth]
        written = call.writes.get(cell)
        if written and written[0] is True:
            return written[1]
        if cell not in call.reads:
            call.reads[cell] = self._read(cell, depth + 1)
        return merge(*written, call.reads[cell]) if written else call.reads[cell]

    def _write(self, cell: Cell, value: Value) -> None:
        if not fits(cell, value):
            raise Unsupported(f"a write of the wrong type to {cell.name}")
        self._put(cell, value, self.guard)

    def _put(self, cell: Cell, value: Value, condition: Truth) -> None:
        if condition is not False:
            (self._calls[-1] if len(self._calls) > 1 else self._states[cell.piece.table]).write(cell, value, condition)
