"""Rule code is a pure function of the cells that it reads, so it is run once for each set of values that it sees."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from engine.core.cells import Cells, Stored, WatchedValues
from engine.core.questions import Question
from engine.core.table import Table

R = TypeVar("R")

# The cells that differ from the start.
Position = dict[str, Stored]

_AS_AT_START: Final = object()
_MOST_KEPT = 50_000


class _WatchedCells(Cells):
    values: WatchedValues

    def __init__(self, baseline: "Baseline", position: Position) -> None:
        super().__init__()
        self.start, self._answers = baseline.start, baseline.answers
        self.values = WatchedValues(self.start | position)

    def recall(self, question: Hashable, find: Callable[[], R]) -> R:
        """A tree for each question forks on the cells that it reads, and ends in its answer and those cells."""
        values = self.values
        if values.written:
            return find()
        branches, value = self._answers, question
        while type(node := branches.get(value)) is tuple:
            cell, branches = node
            value = dict.get(values, cell, _AS_AT_START)
        if node is None:
            node = self._learn(question, find)
        answer: R = node[0]
        values.read.update(node[1])
        return answer

    def _learn(self, question: Hashable, find: Callable[[], object]) -> list[Any]:
        values, branches, value = self.values, self._answers, question
        outer, values.read = values.read, {}
        try:
            leaf = [find(), values.read]
        finally:
            read, values.read = values.read, outer | values.read
        for cell in read:
            branches = branches.setdefault(value, (cell, {}))[1]
            value = dict.get(values, cell, _AS_AT_START)
        branches[value] = leaf
        return leaf

    def put(self, cell: str, value: Stored, start: Stored) -> None:
        self.values.written.add(cell)
        self.start.setdefault(cell, start)
        super().put(cell, value, start)

    def may_hold(self, prefix: str) -> bool:
        # The short cut would hide the reading of these cells.
        return True

    def roll_back(self) -> None:
        self.values.written.difference_update(self._before)
        super().roll_back()


class Baseline:
    """The table, and the position from which all others are told. Sets of cells are kept as the bits of a number."""

    def __init__(self, table: Table[Any]) -> None:
        self.table = table
        self.start = dict(table.cells.values)
        self.bits: dict[str, int] = {}
        # The cells that have been seen to differ from the start.
        self.moving = 0
        self.answers: dict[Hashable, Any] = {}

    def mask(self, cells: Any) -> int:
        bits, mask = self.bits, 0
        for cell in cells:
            mask |= bits.get(cell) or bits.setdefault(cell, 1 << len(bits))
        return mask


@dataclass(frozen=True, slots=True)
class Run(Generic[R]):
    """What the code gave, and the cells that it `moved` or put `back` as they were at the start."""

    result: R
    read: int
    wrote: int
    moved: Position
    back: tuple[str, ...]
    # The result, if that is a call for dice.
    question: Question | None

    def after(self, position: Position) -> Position:
        position = position | self.moved
        for cell in self.back:
            position.pop(cell, None)
        return position


class MemoizedRule(Generic[R]):
    """A tree of the cells that the code reads, which forks on their values and ends in what it did."""

    def __init__(self, baseline: Baseline, code: Callable[[], R]) -> None:
        self._baseline, self._code = baseline, code
        self._forget()

    def _forget(self) -> None:
        self._root: dict[object, Any] = {}
        self._kept = 0
        # Cells that have never moved are left out of the tree, which holds only as long as they do not.
        self._still = 0

    def at(self, position: Position) -> Run[R]:
        if self._kept > _MOST_KEPT:
            self._baseline.answers.clear()
        if self._still & self._baseline.moving or self._kept > _MOST_KEPT:
            self._forget()
        node, value_of = self._root.get(None), position.get
        while type(node) is tuple:
            node = node[1].get(value_of(node[0], _AS_AT_START))
        return node or self._learn(position)

    def _learn(self, position: Position) -> Run[R]:
        baseline = self._baseline
        baseline.table.cells = cells = _WatchedCells(baseline, position)
        result, values = self._code(), cells.values
        moved = {cell: values[cell] for cell in values.written if values[cell] != baseline.start[cell]}
        back = tuple(values.written - moved.keys())
        question = result if isinstance(result, Question) else None
        run = Run(result, baseline.mask(values.read), baseline.mask(values.written), moved, back, question)
        branches: dict[object, Any] = self._root
        value: object = None
        for cell in values.read:
            if baseline.bits[cell] & baseline.moving:
                branches = branches.setdefault(value, (cell, {}))[1]
                value = position.get(cell, _AS_AT_START)
        branches[value] = run
        self._kept += 1
        self._still |= run.read & ~baseline.moving
        baseline.moving |= baseline.mask(moved)
        return run
