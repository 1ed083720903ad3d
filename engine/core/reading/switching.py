"""Switching one variant on or off at a table that is already laid."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.core.clauses import Variant
from engine.core.errors import InputError
from engine.core.optional_cells import clear_cells_of
from engine.core.parameters import Parameter
from engine.core.reading.builtin_sentences import TALK, Listener
from engine.core.rulings import Ruling
from engine.core.sentences import Kind, form
from engine.core.table import Table
from engine.core.text import fold, listed


class VariantName(Parameter):
    most_words = 8

    def read(self, text: str, table: Table[Any]) -> Variant | None:
        name = fold(text).removeprefix("the ")
        return next((v for v in table.game.variants if name in (fold(v.title).removeprefix("the "), v.word)), None)

    def choices(self, table: Table[Any]) -> Sequence[Variant]:
        return table.game.variants


TALK.add_parameters(VariantName("variant"))


@TALK.declare(Kind.TALK, form("{variant} is switched off", on=False), form("{variant} is switched on", on=True))
def switch(umpire: Listener, variant: Variant, on: bool) -> list[Ruling]:
    """From now on, with the variants that it needs or that need it. What only those variants have is cleared."""
    table, game = umpire.table, umpire.table.game
    before = table.switches
    if on:
        after = game.with_prerequisites((*before, variant))
    else:
        after = game.without_dependents(each for each in before if each is not variant)
    changed = [each for each in game.switches if (each in before) != (each in after)]
    if any(each not in game.variants for each in changed):
        raise InputError(f"{variant} needs {listed(variant.modules)}.", "The modules are chosen when a game begins.")
    if lacking := game.lacking(after, table.house):
        raise InputError(lacking[1])

    def write() -> None:
        for each in changed:
            game.switching.announce(table, each)
        for each in changed:
            table.setup.variants[each] = on
            if not on:
                clear_cells_of(table, each)

    first, *rest = umpire.override(f"{variant} is switched {'on' if on else 'off'}", write)
    others = listed(each for each in changed if each is not variant)
    return [replace(first, reason=f"So is each of these: {others}.") if others else first, *rest]
