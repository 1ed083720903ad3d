"""A fact whose chance is wanted."""

import re
from dataclasses import dataclass
from typing import Any

from engine.core.analysis.odds.dice_outcomes import depends_on
from engine.core.cells import Unsettled
from engine.core.parameters import Count
from engine.core.reading.cells_to_facts import holds, told_instead
from engine.core.reading.comparisons import Test, compare, split_comparison
from engine.core.reading.reader import LONGEST_LINE, try_reading
from engine.core.sentences import Kind, Said
from engine.core.table import Table
from engine.core.umpire import Umpire


def uncompared(line: str, umpire: Umpire) -> tuple[str, Test | None]:
    """A fact's line without words such as "at least", and what they test. A move that "hands over 2 rum" has none."""
    plain, test = split_comparison(line)
    said = try_reading(plain, umpire.forms, umpire.table) if test and len(line) <= LONGEST_LINE else None
    return (plain, test) if said and said.sentence.kind in (Kind.FACT, Kind.CHECK) else (line, None)


@dataclass(frozen=True)
class Observation:
    """How a wanted fact stands at one ending. `number` is the true one, for a fact that has a number."""

    holds: bool
    words: str
    number: int = 0


@dataclass(frozen=True)
class Wanted:
    """It has a `test` if its number is a limit."""

    said: Said
    test: Test | None = None

    @property
    def counts(self) -> list[Count]:
        return [blank for blank in self.said.form.blanks if isinstance(blank, Count)]

    def __str__(self) -> str:
        if not self.test:
            return str(self.said)
        number = self.said.arguments[self.counts[0].fills]
        return re.sub(rf"\b{number}\b", f"{self.test.value} {number}", str(self.said), count=1)

    def observe(self, table: Table[Any]) -> Observation:
        try:
            if len(self.counts) == 1 and (observation := self._count(table, self.counts[0])):
                return observation
            if holds(table, self.said):
                return Observation(True, str(self.said), 1)
            return Observation(False, told_instead(table, self.said) or "otherwise")
        except Unsettled as unsettled:
            raise depends_on(table, unsettled.cell) from None

    def _count(self, table: Table[Any], blank: Count) -> Observation | None:
        asked = self.said.arguments[blank.fills]
        for number in range(blank.range.stop):
            true = Said(self.said.form, {**self.said.arguments, blank.fills: number})
            if holds(table, true):
                return Observation(compare(self.test or Test.EQUAL, number, asked), str(true), number)
        return None
