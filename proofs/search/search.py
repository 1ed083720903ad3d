"""The search for a short game, from set-up, that breaks a law.

Each seat and each move slows the solver. So several bounded searches take turns, from a quiet table of two with a
few likely moves up to the full table with them all, and the wider ones start later.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from math import inf
from time import monotonic, process_time

from engine.core.errors import InputError
from engine.core.house_rules import House
from engine.core.sentences import Form
from engine.core.text import counted
from proofs.laws.facts import Never, by_name
from proofs.laws.law import Law
from proofs.search.bounded_search import BoundedSearch
from proofs.search.counterexample import ReplayedTrace, Trace, played, polished, replay
from proofs.search.move_selection import MoveSelection, forms_of
from proofs.search.openings import opened
from proofs.translate.transitions import Formulated, System

# How many steps longer a game may be for the sake of having no effect in it, and how long to look.
_DETOUR, _DETOUR_SECONDS = 8, 3.0

Choice = Callable[[MoveSelection], list[Form]]


@dataclass
class _Task:
    """`spent` begins as a handicap, in seconds of work. The one that has spent least goes next."""

    spent: float
    make: Callable[[], BoundedSearch | None]
    every_move: bool = False
    search: BoundedSearch | None = None


class Search:
    def __init__(self, law: Law, house: House, seats: range, start: Trace | None = None) -> None:
        """With a `start`, the game goes on from there, at that table."""
        never = law.predicate if isinstance(law.predicate, Never) else None
        self._law = by_name(law)
        self._names = never.names if never else ()
        self._variants = never.variants if never else None
        self._house = house
        self._start = Trace(self._law, house, start.variants, start.plays) if start else Trace(self._law, house, (), ())
        self._position = [*played(self._start)][-1][0].table if start else None
        seats = range(size := len(self._position.players), size + 1) if self._position else seats
        self._trouble = ""
        self._broken_by_the_opening: ReplayedTrace | None = None
        self._started: set[tuple[object, ...]] = set()
        self._system = cache(self._new_system)
        self._selection = cache(self._new_selection)
        self._few = min(seats[-1], max(seats[0], len(self._names)))
        self._quiet = bool(law.book.quiet) and not isinstance(law.predicate, Formulated)
        self._tasks = self._schedule(seats[-1])
        self._all = list(self._tasks)

    def _schedule(self, seats: int) -> list[_Task]:
        tasks = [_Task(0, self._after_the_opening), _Task(1.5 * bool(self._law.opening), self._as_the_law_tries)]
        start, few = 3.0 if self._law.tries or self._law.opening else 0.0, self._few
        widths = [
            (0.0, few, MoveSelection.planned),
            (0.2, few, MoveSelection.likely),
            (1.5, few, MoveSelection.wide),
            (3, seats, MoveSelection.likely),
        ]
        widths += [(2.5, size, MoveSelection.likely) for size in range(few + 1, seats)]
        for quiet in (True, False) if self._quiet else (False,):
            tasks += (_Task(start + late, partial(self._new_search, n, quiet, choice)) for late, n, choice in widths)
            tasks.append(_Task(start + 4, partial(self._new_search, few, quiet, MoveSelection.everything), not quiet))
            start += 4
        return [*tasks, _Task(start + 10, partial(self._new_search, seats, False, MoveSelection.everything), True)]

    def run(self, seconds: float, effort: float = inf) -> ReplayedTrace | None:
        """`effort` is in seconds of work. It can be run again, and goes on from where it stopped."""
        deadline, effort_limit = monotonic() + seconds, process_time() + effort
        while self._tasks and monotonic() < deadline and process_time() < effort_limit:
            task = min(self._tasks, key=lambda each: each.spent)
            task.search = search = task.search or task.make()
            began = process_time()
            if self._broken_by_the_opening:
                return self._broken_by_the_opening
            if search is None or search.exhausted:
                self._tasks.remove(task)
            elif search.advance(deadline):
                return polished(self._with_fewer_effects(search.shortest(), search.system.quiet))
            task.spent += process_time() - began
        return None

    @property
    def promising(self) -> bool:
        """Whether a game seems likelier than a proof. A law that a quiet table never touches may need a busy one."""
        if self._selection(self._quiet, True).promising:
            return True
        return self._quiet and self._system(self._few, True).holds(self._law.predicate) is True

    @property
    def reach(self) -> str:
        """How far it got, for when it found nothing."""
        searches = [(task.search, task.every_move) for task in self._all if task.search and task.search.cleared]
        deepest = max(searches, key=lambda each: (each[0].cleared, each[0].width), default=None)
        depths = [
            f"{counted(search.cleared, 'step')} with {counted(len(search.system.table.players), 'captain')} and "
            + ("any move" if every_move else f"just {counted(search.width, 'likely move')}")
            for search, every_move in searches
            if every_move or (search, every_move) == deepest
        ]
        within = f"With small numbers there is none within {', nor within '.join(depths)}."
        return f"The search found no game. {within if depths else 'It ruled out no depth in time.'}{self._trouble}"

    def _new_system(self, seats: int, quiet: bool) -> System:
        game, start = self._law.game, self._position
        return System(game, seats, self._house, variants=self._variants, names=self._names, start=start, quiet=quiet)

    def _new_selection(self, quiet: bool, effects: bool) -> MoveSelection:
        return MoveSelection(self._system(self._few, quiet), self._law, effects)

    def _new_search(self, seats: int, quiet: bool, choice: Choice, effects: bool = True) -> BoundedSearch | None:
        """None if it holds no promise, or there already is such a search."""
        selection = self._selection(quiet, effects)
        if not selection.promising and (quiet or choice is not MoveSelection.everything):
            return None
        forms = choice(selection)
        if (seats, quiet, *forms) in self._started:
            return None
        self._started.add((seats, quiet, *forms))
        return BoundedSearch(self._system(seats, quiet), forms, self._start)

    def _as_the_law_tries(self) -> BoundedSearch | None:
        if not self._law.tries:
            return None
        system = self._system(self._few, False)
        return BoundedSearch(system, forms_of(system, self._law.tries), Trace(self._law, self._house, (), ()))

    def _after_the_opening(self) -> BoundedSearch | None:
        if not self._law.opening:
            return None
        try:
            trace = opened(self._law, self._house)
        except InputError as error:
            self._trouble = f" The opening was no help: {error}"
            return None
        *_, (replayed, broken) = played(trace)
        if broken:
            self._broken_by_the_opening = replay(trace)
            return None
        table, game = replayed.table, self._law.game
        system = System(game, len(table.players), self._house, variants=trace.variants, start=table)
        return BoundedSearch(system, forms_of(system, self._law.tries or self._law.book.staples), trace)

    def _with_fewer_effects(self, replayed: ReplayedTrace, quiet: bool) -> ReplayedTrace:
        """Where the law names its moves, its own search has already looked."""
        began = process_time()
        if not replayed.effects or self._law.tries:
            return replayed
        for choice, share in ((MoveSelection.planned, 0.6), (MoveSelection.likely, 1.0)):
            search = self._new_search(self._few, quiet, choice, effects=False)
            while search and not search.exhausted and process_time() < began + share * _DETOUR_SECONDS:
                if search.advance(monotonic() + _DETOUR_SECONDS):
                    better = search.shortest()
                    return better if len(better.said) <= len(replayed.said) + _DETOUR else replayed
        return replayed
