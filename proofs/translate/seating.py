"""Tables of several sizes in one formula: each seat past the fewest is taken or not, as a variable says."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from engine.core.pieces import Piece, RowOf
from engine.core.table import Table
from proofs.smt.terms import Truth, and_, flag, not_, or_
from proofs.translate.values import Items, Value, cases, combine


class Seating:
    """Rule code learns who is at the table only from `settled` functions, blanks and cells that name a piece.

    So it is enough to ask the first at each size, and to keep the others from naming an empty seat.
    """

    def __init__(self, tables: Sequence[Table[Any]], fewest: int) -> None:
        self._tables = tables
        self.sizes = range(min(fewest, most := len(tables[0].players)), most + 1)
        self.flags = [flag(f"seat {size} is taken") for size in self.sizes[1:]]
        # For each piece, the smallest table that has it.
        self._first: dict[str, int] = {}
        for size in reversed(self.sizes):
            with self._at(size):
                self._first |= {piece.id: size for piece in (*tables[0].players, *tables[0].board())}

    def at_least(self, size: int) -> Truth:
        return and_(*self.flags[: max(0, size - self.sizes[0])]) if size <= self.sizes[-1] else False

    def exactly(self, size: int) -> Truth:
        return and_(self.at_least(size), not_(self.at_least(size + 1)))

    def has(self, value: Value) -> Truth:
        """That it names nothing which belongs to an empty seat."""
        late = ((condition, self._smallest_with([option])) for condition, option in cases(value))
        return and_(*(or_(not_(condition), self.at_least(size)) for condition, size in late))

    def result_of(self, call: Callable[[], Value], arguments: Iterable[Value]) -> Value:
        if not self.flags:
            return call()
        results = {}
        for size in range(self._smallest_with(arguments), self.sizes[-1] + 1):
            with self._at(size):
                results[size] = call()
        *smaller, largest = results.values()
        if all(_key(each) == _key(largest) for each in smaller):
            return largest
        if type(largest) is tuple and (items := self._as_it_grows(results)):
            return items
        return combine((self.exactly(size), result) for size, result in results.items())

    def _as_it_grows(self, results: dict[int, tuple[Value, ...]]) -> Items | None:
        """None unless each table's tuple is the next one's, with some members left out."""
        largest = results[self.sizes[-1]]
        first = [min(size for size, result in results.items() if each in result) for each in largest]
        members = list(zip(first, largest, strict=True))
        if any(result != tuple(each for since, each in members if since <= size) for size, result in results.items()):
            return None
        return Items([(self.at_least(since), each) for since, each in members])

    def _smallest_with(self, values: Iterable[Value]) -> int:
        return max([self.sizes[0], *(self._first.get(each.id, 0) for each in values if isinstance(each, Piece))])

    @contextmanager
    def _at(self, size: int) -> Iterator[None]:
        """The first empty seat ends the table."""
        seats = [(table.cells.values, seat.name_cell) for table in self._tables for seat in table.players[size:][:1]]
        names = [values.pop(cell) for values, cell in seats]
        try:
            yield
        finally:
            for (values, cell), name in zip(seats, names, strict=True):
                values[cell] = name


def _key(result: Value) -> Value:
    return (result.row, result.piece) if isinstance(result, RowOf) else result
