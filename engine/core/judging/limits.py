"""No move may take a number past what its fact can say."""

from typing import Any

from engine.core.markers import narration
from engine.core.reading.cells_to_facts import ask_for, sayable
from engine.core.table import Refusal, Table
from engine.core.text import listed

_RANGES: dict[tuple[str, str], range | None] = {}


@narration
def keep_within_limits(t: Table[Any]) -> None:
    """The prover skips this, so a law is proved for numbers of any size.

    A count that rules take below zero is a fault, which stands so that a law can catch it.
    """
    for name, before in t.cells.written.items():
        number = t.cells.values[name]
        if type(number) is not int or number == before or not (limits := _limits(t, name)) or number in limits:
            continue
        if t.number_limit and (number > limits[-1] or limits[0] < 0):
            limit = limits[-1] if number > limits[-1] else limits[0]
            fact = listed(ask_for(t, name).replies, "or")
            raise Refusal(t.number_limit, f'The number in "{fact}" cannot pass {limit}.')


def _limits(t: Table[Any], name: str) -> range | None:
    # Every move comes this way, and finding a cell by its name is slow.
    key = (t.game.id, name)
    if key not in _RANGES:
        cell = t.cell(name)
        _RANGES[key] = sayable(cell) if cell else None
    return _RANGES[key]
