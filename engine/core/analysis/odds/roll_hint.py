"""The chance that the table shows beside a roll that is due."""

from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from typing import Any

from engine.core.analysis.odds.dice_outcomes import Budget, MemoizedMove, TooMany, tallies
from engine.core.analysis.odds.memo import Baseline
from engine.core.cells import Cells
from engine.core.dice import Tally
from engine.core.errors import InputError
from engine.core.judging.attempts import Attempt
from engine.core.questions import Question
from engine.core.reading.cells_to_facts import tell
from engine.core.table import Table
from engine.core.umpire import Umpire

_MOST_RUNS = 60
_LONGEST_FRACTION = 7


def percent(chance: Fraction | float, places: int = 1) -> str:
    """Never rounded to never or to always."""
    least = 10.0**-places
    if 0 < 100 * chance < least:
        return f"under {least:.{places}f}%"
    if 100 - least < 100 * chance < 100:
        return f"over {100 - least:.{places}f}%"
    return f"{float(100 * chance):.{places}f}%"


def chance_beside(umpire: Umpire) -> str:
    """What the best roll brings and how likely that is, or else how the dice fall. Empty if none are due."""
    if not (question := umpire.question) or not question.dice:
        return ""
    with suppress(TooMany, InputError):
        if line := _what_it_brings(umpire.table.copy(), umpire.pending[0].attempt):
            return line
    with suppress(TooMany):
        return _how_they_fall(question)
    return ""


def _what_it_brings(table: Table[Any], attempt: Attempt) -> str:
    """Only for a roll that passes or fails."""
    told: dict[tuple[str, ...], Fraction] = defaultdict(Fraction)
    baseline = Baseline(table)
    for played, chance in MemoizedMove(baseline, attempt.on(table)).ways({}, Budget(_MOST_RUNS)):
        table.cells = Cells(baseline.start | played.moved)
        told[tell(table, played.result) if isinstance(played.result, dict) else ()] += chance
    best = next(iter(told))
    gained = [fact for fact in best if any(fact not in facts for facts in told)]
    if len(told) != 2 or not gained:
        return ""
    fraction = f" ({told[best]})" if len(str(told[best])) <= _LONGEST_FRACTION else ""
    return f"{percent(told[best], 0)}{fraction}: {gained[0]}"


def _how_they_fall(question: Question) -> str:
    if question.tally == Tally.FACES:
        return ""
    spread = tallies(question.tally, question.dice, question.sides)
    if question.tally != Tally.SKULLS:
        return f"{float(sum(total * p for (total,), p in spread)):g} on average"
    chances = (
        sum((p for (n,), p in spread if n >= least), Fraction(0)) for least in range(1, min(question.dice, 3) + 1)
    )
    return "Skulls: " + ", ".join(f"{n}+ {percent(chance, 0)}" for n, chance in enumerate(chances, 1))
