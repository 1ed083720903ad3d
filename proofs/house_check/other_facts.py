"""What else a cell could hold, and the facts that would say so."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from engine.core.cells import Stored
from engine.core.house_rules import House
from engine.core.pieces import Cell, Flag, Number, Option
from engine.core.reading.cells_to_facts import sayable, tell
from engine.core.table import Table

_MOST_NUMBERS = 6


def numbers_in(house: House) -> list[int]:
    """Those that its own clauses name, any of which may be a threshold."""
    named = (int(each) for words in house.words.values() for each in re.findall(r"\b[0-9]{1,4}\b", words))
    return list(dict.fromkeys(named))[:_MOST_NUMBERS]


def values_for(cell: Cell, thresholds: Iterable[int] = ()) -> list[Stored]:
    field = cell.field
    if isinstance(field, Option):
        return [field.encode(each) for each in field.options(cell.piece.table)]
    if isinstance(field, Number):
        numbers = (*field.usual, *(n + step for n in thresholds for step in (0, 1, -1)), 0, 1, 10)
        return [n for n in dict.fromkeys(numbers) if n in (sayable(cell) or ())]
    return [False, True] if isinstance(field, Flag) else []


def facts_for(table: Table[Any], values: Mapping[str, Stored]) -> tuple[str, ...]:
    """A fact may tell of several cells. Those of them that are unknown get their first value."""
    other = table.copy()
    other.cells.values.update(values)
    for cell in filter(None, map(other.cell, values)):
        fact = other.game.facts.get(cell.attribute)
        for fellow in (cell.piece.cell(attribute, cell.key) for attribute in (fact.about if fact else ())):
            if fellow.unknown:
                fellow.put(next(iter(values_for(fellow)), 0))
    return tell(other, values, asides=True)
