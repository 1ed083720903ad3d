"""The points at which a variant joins in, so that the base game never names a variant."""

import sys
from collections.abc import Callable, Sequence
from string import Formatter
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, get_args

from engine.core.loading import Declared
from engine.core.markers import settled

A = ParamSpec("A")
R = TypeVar("R")


class Hook(Generic[A, R]):
    """Its rules are given the table and then its roles, in the order that the game's `order.txt` gives their files.

    The phrase says it in the game's words, with a blank for each role: `Event[Sea, Captain]("{captain} dies")`.
    """

    __orig_class__: Any

    def __init__(self, phrase: str) -> None:
        self.phrase = phrase
        self._declared = Declared[Callable[A, R]]()
        # The prover reads tuples, and no lists.
        self.rules: tuple[Callable[A, R], ...] = ()

    def __str__(self) -> str:
        return self.phrase

    @property
    def roles(self) -> dict[str, Any]:
        """The type of each blank, in order."""
        _table, *types = get_args(self.__orig_class__)[0]
        blanks = dict.fromkeys(blank for _, blank, _, _ in Formatter().parse(self.phrase) if blank)
        return dict(zip(blanks, types, strict=True))

    def _add(self, rule: Callable[A, R]) -> Callable[A, R]:
        self._declared.add(rule)
        self.rules = tuple(self._declared)
        return rule


class Event(Hook[A, None]):
    """Something happens. A listener may refuse the move that brings it about. House rules hear it last."""

    def listen(self, listener: Callable[A, None]) -> Callable[A, None]:
        return self._add(listener)

    def announce(self, *args: A.args, **kwargs: A.kwargs) -> None:
        for listener in self.rules:
            listener(*args, **kwargs)
        for watcher in _watchers_of(self, *args):
            watcher.hear(*args)


class Gain(Hook[A, None]):
    """Somebody gets so many of something. Its first two roles are who and how many, which a house rule may change."""

    def give(self, book: Callable[A, None], *args: A.args, **kwargs: A.kwargs) -> None:
        """`book` writes it down."""
        _give(_watchers_of(self, *args), book, *args)


def _give(watchers: Sequence[Any], book: Callable[..., None], t: Any, who: Any, count: Any, *rest: Any) -> None:
    for watcher in watchers:
        count = watcher.changed(t, (who, count, *rest))
    plans = tuple(watcher.before(t, (who, count, *rest)) for watcher in watchers)
    book(t, who, count, *rest)
    for watcher, plan in zip(watchers, plans, strict=True):
        watcher.after(t, plan)


def _watchers_of(hook: Hook[..., None], *args: Any) -> Sequence[Any]:
    return _looked_up(args[0], hook) if args[0].house.clauses else ()


@settled
def _looked_up(t: Any, hook: Hook[..., None]) -> Sequence[Any]:
    watchers: Sequence[Any] = t.house.watchers.get(hook, ())
    return watchers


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


class Gap(Generic[A]):
    """Something that was never entered. A refusal names it, as `remedy=GAP(...)`, and higher files say how to fill it.

    Each remedy is given a `CatchUp` and the gap's arguments, and does nothing unless the gap is its own.
    """

    def __init__(self) -> None:
        self._remedies = Declared[Callable[Concatenate[Any, A], None]]()

    def remedy(self, remedy: Callable[Concatenate[Any, A], None]) -> Callable[Concatenate[Any, A], None]:
        self._remedies.add(remedy)
        return remedy

    def __call__(self, *args: A.args, **kwargs: A.kwargs) -> Callable[[Any], None]:
        def fill(up: Any) -> None:
            for remedy in self._remedies:
                remedy(up, *args, **kwargs)

        return fill


def hooks_of(game: str) -> list[Hook[..., Any]]:
    """The hooks of the loaded game whose package this is, such as "merchants", by their phrases."""
    modules = [module for name, module in sys.modules.items() if name.startswith(f"engine.{game}.")]
    found = {each for module in modules for each in vars(module).values() if isinstance(each, Hook)}
    return sorted(found, key=lambda hook: hook.phrase)
