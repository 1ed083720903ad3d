"""What one call in rule code read and did, kept so that the same call need not be translated again.

A call is translated as if it were sure to be reached. Its caller then puts all that it did under its own guard.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine.core.clauses import Dispute
from engine.core.dice import Tally
from engine.core.pieces import Attribute, Cell, Facet, Piece
from proofs.smt.terms import Amount, Term, Truth, or_
from proofs.translate.seating import Seating
from proofs.translate.values import Items, Value, merge


@dataclass(frozen=True)
class RollMade:
    asked: Truth
    numbers: tuple[Term, ...]
    tally: Tally
    dice: Amount
    sides: int


class Call:
    """`reads` are the cells that it took from its caller. `writes` gives when each cell is written, and with what.

    Dice and forgotten cells are fresh variables, numbered through the move: it took those from `first` to `last`.
    `crashed` is when it raises an error before anything has `stopped` it.
    `marks` gives when each place that a translator chose to note is reached.
    """

    __slots__ = (
        "crashed",
        "dead_end",
        "first",
        "forgotten",
        "last",
        "marks",
        "reads",
        "result",
        "rolls",
        "stopped",
        "writes",
    )

    def __init__(self, first: int) -> None:
        self.reads: dict[Cell, Value] = {}
        self.writes: dict[Cell, tuple[Truth, Value]] = {}
        self.stopped: Truth = False
        self.crashed: Truth = False
        self.marks: dict[Any, Truth] = {}
        self.rolls: list[RollMade] = []
        self.forgotten: list[tuple[Cell, Value]] = []
        self.first = self.last = first
        self.result: Value = None
        self.dead_end = False

    def write(self, cell: Cell, value: Value, condition: Truth) -> None:
        if cell in self.writes:
            earlier, old = self.writes[cell]
            condition, value = or_(earlier, condition), merge(condition, value, old)
        self.writes[cell] = condition, value


class Memory:
    """The calls translated so far. It serves only while the tables' seats, house rules and readings stay the same."""

    def __init__(self, seating: Seating | None = None, readings: Mapping[Dispute, Value] = {}) -> None:
        """`readings` are those that are left open."""
        self.seating = seating
        self.readings = readings
        self.calls: dict[Any, list[Call]] = {}
        self._cells: dict[tuple[Piece, Attribute, Any], Cell] = {}
        self._by_name: dict[tuple[object, str], Cell] = {}
        self._facets: dict[tuple[type[Facet], Piece], Facet] = {}
        self._fleeting: dict[Piece, list[Cell]] = {}

    def cell(self, piece: Piece, attribute: Attribute, key: Any = None) -> Cell:
        """One object for each cell, through whichever facet it is reached."""
        cell = self._cells.get((piece, attribute, key))
        if cell is None:
            cell = Cell(piece, attribute, key)
            cell = self._cells[piece, attribute, key] = self._by_name.setdefault((piece.table, cell.name), cell)
        return cell

    def fleeting_cells(self, piece: Piece) -> list[Cell]:
        if piece not in self._fleeting:
            self._fleeting[piece] = [self.cell(piece, cell.attribute, cell.key) for cell in piece.fleeting_cells()]
        return self._fleeting[piece]

    def facet(self, kind: type[Facet], piece: Piece) -> Facet:
        if (kind, piece) not in self._facets:
            self._facets[kind, piece] = kind(piece)
        return self._facets[kind, piece]


def typed(value: Value) -> Any:
    """A key that tells True from 1."""
    kind = type(value)
    if kind is Items:
        return kind, typed(tuple(value.items))
    return tuple(map(typed, value)) if kind is tuple else (kind, value) if kind is bool else value
