"""A fact whose chance is wanted."""

import re
from dataclasses import dataclass
from typing import Any

from engine.core.analysis.odds.dice_outcomes import depends_on
from engine.core.cells import Unsettled
from engine.core.parameters import Count
from engine.core.reading.cells_to_facts import holds, told_instead
from engine.core.sentences import Said
from engine.core.table import Table

BOUND = re.compile(r"(?i)\bat (least|most) ")


@dataclass(frozen=True)
class Observation:
    """How a wanted fact stands at one ending. `number` is the true one, for a fact that has a number."""

    holds: bool
    words: str
    number: int = 0


@dataclass(frozen=True)
class Wanted:
    """`bound` is "least" or "most" if its number is a limit."""

    said: Said
    bound: str = ""

    @property
    def counts(self) -> list[Count]:
        return [blank for blank in self.said.form.blanks if isinstance(blank, Count)]

    def __str__(self) -> str:
        if not self.bound:
            return str(self.said)
        number = self.said.arguments[self.counts[0].fills]
        return re.sub(rf"\b{number}\b", f"at {self.bound} {number}", str(self.said), count=1)

    def sight(self, table: Table[Any]) -> Observation:
        try:
            if len(self.counts) == 1 and (sighting := self._count(table, self.counts[0])):
                return sighting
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
                fits = {"least": number >= asked, "most": number <= asked, "": number == asked}
                return Observation(fits[self.bound], str(true), number)
        return None
