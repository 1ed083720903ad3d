"""The points at which a variant joins in, so that the base game never names a variant."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

from engine.core.loading import Declared

A = ParamSpec("A")
R = TypeVar("R")


class Hook(Generic[A, R]):
    """Its rules are called in the order that the game's `order.txt` gives their files."""

    def __init__(self) -> None:
        self._declared = Declared[Callable[A, R]]()
        # The prover reads tuples, and no lists.
        self.rules: tuple[Callable[A, R], ...] = ()

    def _add(self, rule: Callable[A, R]) -> Callable[A, R]:
        self._declared.add(rule)
        self.rules = tuple(self._declared)
        return rule


class Event(Hook[A, None]):
    """Something happened."""

    def listen(self, listener: Callable[A, None]) -> Callable[A, None]:
        return self._add(listener)

    def announce(self, *args: A.args, **kwargs: A.kwargs) -> None:
        for listener in self.rules:
            listener(*args, **kwargs)


class Exemption(Hook[A, bool]):
    """A variant may set a base rule aside. Every claimant is heard, so that each can cite its clause."""

    def claim(self, claimant: Callable[A, bool]) -> Callable[A, bool]:
        return self._add(claimant)

    def claimed(self, *args: A.args, **kwargs: A.kwargs) -> bool:
        claimed = False
        for claimant in self.rules:
            claimed = claimant(*args, **kwargs) or claimed
        return claimed


class Adjustment(Hook[A, int]):
    """A number that other rules may add to or take from: a price, a hand of dice, the size of an offer."""

    def adjust(self, adjuster: Callable[A, int]) -> Callable[A, int]:
        return self._add(adjuster)

    def total(self, *args: A.args, **kwargs: A.kwargs) -> int:
        return sum(adjuster(*args, **kwargs) for adjuster in self.rules)
