"""What else a cell could hold, the facts that would say so, and answers for a move that waits."""

import re
from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from engine.core.cells import Stored
from engine.core.house_rules import House
from engine.core.pieces import Cell, Flag, Number, Option
from engine.core.reading.cells_to_facts import sayable, tell
from engine.core.rulings import Ruling
from engine.core.table import Table
from engine.core.umpire import Umpire
from proofs.bots.luck import Luck

_MOST_NUMBERS = 6
_MOST_ANSWERS = 40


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


def facts_about(cell: Cell) -> list[str]:
    return [fact for value in values_for(cell) for fact in facts_for(cell.piece.table, {cell.name: value})]


def answer_all(umpire: Umpire) -> list[Ruling]:
    """Give a waiting move whatever it asks for, with dice that are all skulls."""
    rulings, random = list[Ruling](), Random(0)
    while (asked := umpire.waiting and umpire.waiting.question) and len(rulings) < _MOST_ANSWERS:
        if cell := umpire.table.cell(asked.cell):
            replies = [asked.confirm] if asked.confirm else facts_about(cell)
        else:
            replies = [str(Luck(skulls=asked.dice).roll(random, asked))] if asked.dice else []
        if not replies:
            break
        rulings += umpire.hear(replies[0])
    return rulings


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
