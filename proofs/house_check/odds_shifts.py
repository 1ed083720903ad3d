"""Odds that a house rule moves: for a scenario's first roll, the chance of what it goes on to check."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import dropwhile, takewhile

from engine.core.analysis.comparison import rulings
from engine.core.analysis.odds import Query
from engine.core.errors import InputError
from engine.core.house_rules import NO_HOUSE, House
from engine.core.scenario import Scenario, ScenarioStep
from engine.core.sentences import Kind
from engine.core.umpire import Umpire
from engine.games import GAMES

_MOST_RUNS = 300


@dataclass(frozen=True)
class Shift:
    """`before` is None if the printed rules have no such move."""

    scenario: str
    move: str
    fact: str
    before: Fraction | None
    after: Fraction


def shifts_in(scenario: Scenario, house: House, own: bool = False) -> list[Shift] | None:
    """None if there are too many cases to work out. An `own` scenario is one that the house rules brought."""
    found = _first_roll(scenario.steps, house) or _first_roll(scenario.steps, NO_HOUSE)
    if found is None:
        return []
    leading, facts = found
    try:
        after = _chances(leading, facts, house)
    except InputError:
        return []
    try:
        before: Sequence[Fraction | None] | None = _chances(leading, facts, NO_HOUSE)
    except InputError:
        before = [None] * len(facts)
    if before is None or after is None:
        return None
    # A fact that becomes impossible tells of a changed price or reward, not of changed odds.
    return [
        Shift(scenario.name, leading[-1], fact, old, new)
        for fact, old, new in zip(facts, before, after, strict=True)
        if old != new and new and (old or own) and (0 < new < 1 or (old is not None and 0 < old < 1))
    ]


def _first_roll(steps: Sequence[ScenarioStep], house: House) -> tuple[list[str], list[str]] | None:
    """The sentences up to the first call for dice, and the facts that are checked once the dice are in."""
    umpire = Umpire(GAMES, house)
    for at, ruling in enumerate(rulings(umpire, steps)):
        if ruling.question and ruling.question.dice:
            rest = dropwhile(lambda later: _kind(umpire, later) is Kind.TALK, steps[at + 1 :])
            checks = takewhile(lambda later: later.checks, rest)
            facts = [check.text for check in checks if _kind(umpire, check) in (Kind.FACT, Kind.CHECK)]
            return ([each.text for each in steps[: at + 1] if not each.checks], facts) if facts else None
    return None


def _kind(umpire: Umpire, step: ScenarioStep) -> Kind | None:
    try:
        return umpire.read(step.text, step.checks)[0].sentence.kind
    except InputError:
        return None


def _chances(leading: Sequence[str], facts: Sequence[str], house: House) -> list[Fraction] | None:
    odds = Query([*leading, *facts], GAMES, house).exactly(_MOST_RUNS)
    if odds is None:
        return None
    return [sum((p for seen, p in odds.spread(n).items() if seen.holds), Fraction(0)) for n in range(len(facts))]
