"""Cells that only a variant or a module has. In a game without it, no fact may move one off its starting value."""

from typing import Any

from engine.core.clauses import Module, Variant
from engine.core.errors import InputError
from engine.core.pieces import Attribute, Piece
from engine.core.table import Table

_NEEDS: dict[tuple[type[Piece], Attribute], Variant | Module] = {}


def only_with(part: Variant | Module, kind: type[Piece], *attributes: Attribute) -> None:
    _NEEDS.update({(kind, attribute): part for attribute in attributes})


def needs_of(kind: type[Piece]) -> dict[Attribute, Variant | Module]:
    return {attribute: part for (owner, attribute), part in _NEEDS.items() if owner is kind}


def clear_cells_of(table: Table[Any], part: Variant | Module) -> None:
    for cell in table.layout().values():
        if _NEEDS.get((type(cell.piece), cell.attribute)) is part and cell.stored != cell.field.start:
            cell.put(cell.field.start)


def require_in_the_game(table: Table[Any], fact: object) -> None:
    """Looks at what the fact has just written."""
    for name, before in table.cells.written.items():
        cell = table.cell(name)
        if cell is None or cell.unknown or cell.stored in (before, cell.field.start):
            continue
        part = _NEEDS.get((type(cell.piece), cell.attribute))
        if not (table.playing(part) if isinstance(part, Variant) else table.has(part)):
            hint = "Variants and modules are chosen when a game begins."
            raise InputError(f'"{fact}" cannot be so: this game is played without {part}.', hint)
