"""Battles that differ only in some cells, with a row of numbers for each such cell."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.core.cells import UNKNOWN, Stored
from engine.core.pieces import Cell, Number
from engine.core.table import Table
from proofs.simulate.evaluation import Column
from proofs.simulate.program import code_of, stored_as


@dataclass(frozen=True)
class Battles:
    """They share the `values`, but for the cells in `rows`. Each has its number among the `ids`."""

    values: Mapping[str, Stored]
    rows: Mapping[str, Any]
    ids: Any

    def values_of(self, table: Table[Any], at: int) -> dict[str, Stored]:
        return {**self.values, **{name: stored_as(table.layout()[name], row[at]) for name, row in self.rows.items()}}


def joined(table: Table[Any], parts: Sequence[Battles]) -> Battles:
    """The parts have the same cells unknown. Only the cells that differ get a row."""
    cells, values, rows = table.layout(), dict(parts[0].values), {}
    differing = (name for part in parts for name, _ in part.values.items() ^ parts[0].values.items())
    for name in sorted({*differing, *(name for part in parts for name in part.rows)}):
        row = np.concatenate([_row(part, cells[name]) for part in parts])
        values[name] = stored_as(cells[name], row[0])
        if np.any(row != row[0]):
            rows[name] = row
    return Battles(values, rows, np.concatenate([part.ids for part in parts]))


def with_rows(battles: Battles, cells: Iterable[Cell]) -> Battles:
    rows = {cell.name: _row(battles, cell) for cell in cells if not cell.unknown}
    return Battles(battles.values, {**rows, **battles.rows}, battles.ids)


def _row(battles: Battles, cell: Cell) -> Any:
    if cell.name in battles.rows:
        return battles.rows[cell.name]
    return np.full(len(battles.ids), code_of(cell, battles.values.get(cell.name, cell.field.start)), np.int32)


# What a cell's row holds where the cell is unknown.
UNKNOWN_CODE = np.iinfo(np.int32).min


def parted(battles: Battles, at: Any, changes: Mapping[Cell, Column]) -> Iterator[tuple[object, Battles]]:
    """Those that are `at` these places, after changes to cells that have no row or may be unknown.

    They are parted by all but their numbers, and each part comes with a key that its like shares.
    """
    codes = {cell: np.broadcast_to(code, len(at)) for cell, code in changes.items()}
    kinds = [
        code == UNKNOWN_CODE if isinstance(cell.field, Number) else code
        for cell, code in changes.items()
        if np.ndim(code)
    ]
    _, firsts, parts = np.unique(np.array([np.zeros(len(at)), *kinds]), axis=1, return_index=True, return_inverse=True)
    for number, first in enumerate(firsts):
        chosen = parts.reshape(-1) == number
        values, rows = dict(battles.values), {name: row[at[chosen]] for name, row in battles.rows.items()}
        for cell, code in codes.items():
            rows.pop(cell.name, None)
            values[cell.name] = UNKNOWN if code[first] == UNKNOWN_CODE else stored_as(cell, code[first])
            if isinstance(cell.field, Number) and values[cell.name] != UNKNOWN:
                rows[cell.name] = code[chosen].astype(np.int32)
        yield _key(values, rows), Battles(values, rows, battles.ids[at[chosen]])


def _key(values: Mapping[str, Stored], rows: Collection[str]) -> object:
    return frozenset(item for item in values.items() if item[0] not in rows and type(item[1]) is not int)
