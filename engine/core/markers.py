"""Marks on the few functions that the prover does not read. What they do to a cell lies outside the proofs."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

NARRATION: set[Callable[..., Any]] = set()
SETTLED: set[Callable[..., Any]] = set()


def narration(function: F) -> F:
    """The prover skips it. It makes words for the ruling, or does bookkeeping: it asks, or makes a cell unknown."""
    NARRATION.add(function)
    return function


def settled(function: F) -> F:
    """No move can change its result: the prover calls it as it is."""
    SETTLED.add(function)
    return function
