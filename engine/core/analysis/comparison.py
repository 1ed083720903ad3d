"""Playing the same steps under two rule sets, to find the first that comes out differently."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from engine.core.errors import InputError
from engine.core.rulings import Ruling
from engine.core.scenario import ScenarioStep
from engine.core.umpire import Umpire

A = TypeVar("A")
B = TypeVar("B")

Outcome = Ruling | InputError


def outcomes(umpire: Umpire, steps: Iterable[ScenarioStep]) -> Iterator[Outcome]:
    """A step is played only when its outcome is asked for, so the umpire stands just after the last one given."""
    for step in steps:
        try:
            yield umpire.hear(step.text, checking=step.checks)[-1]
        except InputError as error:
            yield error


def rulings(umpire: Umpire, steps: Iterable[ScenarioStep]) -> Iterator[Ruling]:
    """They end at a step that cannot be said."""
    for outcome in outcomes(umpire, steps):
        if isinstance(outcome, InputError):
            return
        yield outcome


def first_difference(
    steps: Sequence[ScenarioStep], usual: Iterable[A], other: Iterable[B], differ: Callable[[ScenarioStep, A, B], bool]
) -> tuple[int, A, B] | None:
    """The step's number, from 0, and its two outcomes. Neither side is played beyond it."""
    for at, (step, before, after) in enumerate(zip(steps, usual, other, strict=False)):
        if differ(step, before, after):
            return at, before, after
    return None
