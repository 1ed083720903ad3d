"""The search for a short game, from set-up, that breaks a law.

Each seat and each move slows the solver. So several tracks are followed by turns, from a quiet table of two with a few
likely moves up to the full table with them all, and the wider ones set out later.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from math import inf
from time import monotonic, process_time

from engine.core.errors import InputError
from engine.core.house_rules import House
from engine.core.sentences import Form
from engine.core.text import counted
from proofs.laws.facts import Never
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
class _Runner:
    """`spent` begins as a handicap, in seconds of work. The one that has spent least goes next."""

    spent: float
    make: Callable[[], BoundedSearch | None]
    every_move: bool = False
    track: BoundedSearch | None = None


class Search:
    def __init__(self, law: Law, house: House, seats: int) -> None:
        never = law.predicate if isinstance(law.predicate, Never) else None
        self._law = replace(law, predicate=replace(never, anyone=False)) if never else law
        self._names = never.names if never else ()
        self._variants = never.variants if never else None
        self._house = house
        self._trouble = ""
        self._broken_by_the_opening: ReplayedTrace | None = None
        self._laid: set[tuple[object, ...]] = set()
        self._system = cache(self._new_system)
        self._chart = cache(self._new_chart)
        self._few = min(seats, max(2, len(self._names)))
        self._quiet = bool(law.book.quiet) and not isinstance(law.predicate, Formulated)
        self._runners = self._line_up(seats)
        self._all = list(self._runners)

    def _line_up(self, seats: int) -> list[_Runner]:
        runners = [_Runner(0, self._after_the_opening), _Runner(1.5 * bool(self._law.opening), self._as_the_law_tries)]
        start, few = 3.0 if self._law.tries or self._law.opening else 0.0, self._few
        widths = [
            (0.0, few, MoveSelection.planned),
            (0.2, few, MoveSelection.likely),
            (1.5, few, MoveSelection.wide),
            (3, seats, MoveSelection.likely),
        ]
        widths += [(0.1, 1, MoveSelection.likely)] if len(self._names) < 2 else []
        for quiet in (True, False) if self._quiet else (False,):
            runners += (_Runner(start + late, partial(self._track, n, quiet, choice)) for late, n, choice in widths)
            runners.append(_Runner(start + 4, partial(self._track, few, quiet, MoveSelection.everything), not quiet))
            start += 4
        return [*runners, _Runner(start + 10, partial(self._track, seats, False, MoveSelection.everything), True)]

    def run(self, seconds: float, effort: float = inf) -> ReplayedTrace | None:
        """`effort` is in seconds of work. It can be run again, and goes on from where it stopped."""
        deadline, tired = monotonic() + seconds, process_time() + effort
        while self._runners and monotonic() < deadline and process_time() < tired:
            runner = min(self._runners, key=lambda each: each.spent)
            runner.track = track = runner.track or runner.make()
            began = process_time()
            if self._broken_by_the_opening:
                return self._broken_by_the_opening
            if track is None or track.exhausted:
                self._runners.remove(runner)
            elif track.advance(deadline):
                return polished(self._with_fewer_effects(track.shortest(), track.system.quiet))
            runner.spent += process_time() - began
        return None

    @property
    def promising(self) -> bool:
        """Whether a game seems likelier than a proof. A law that a quiet table never touches may need a busy one."""
        if self._chart(self._quiet, True).promising:
            return True
        return self._quiet and self._system(self._few, True).holds(self._law.predicate) is True

    @property
    def reach(self) -> str:
        """How far it got, for when it found nothing."""
        tracks = [(runner.track, runner.every_move) for runner in self._all if runner.track and runner.track.cleared]
        deepest = max(tracks, key=lambda each: (each[0].cleared, each[0].width), default=None)
        depths = [
            f"{counted(track.cleared, 'step')} with {counted(len(track.system.table.players), 'captain')} and "
            + ("any move" if every_move else f"just {counted(track.width, 'likely move')}")
            for track, every_move in tracks
            if every_move or (track, every_move) == deepest
        ]
        within = f"With small numbers there is none within {', nor within '.join(depths)}."
        return f"The search found no game. {within if depths else 'It ruled out no depth in time.'}{self._trouble}"

    def _new_system(self, seats: int, quiet: bool) -> System:
        return System(self._law.game, seats, self._house, variants=self._variants, names=self._names, quiet=quiet)

    def _new_chart(self, quiet: bool, effects: bool) -> MoveSelection:
        return MoveSelection(self._system(self._few, quiet), self._law, effects)

    def _track(self, seats: int, quiet: bool, choice: Choice, effects: bool = True) -> BoundedSearch | None:
        """None if it holds no promise, or there already is such a track."""
        chart = self._chart(quiet, effects)
        if not chart.promising and (quiet or choice is not MoveSelection.everything):
            return None
        forms = choice(chart)
        if (seats, quiet, *forms) in self._laid:
            return None
        self._laid.add((seats, quiet, *forms))
        return BoundedSearch(self._system(seats, quiet), forms, Trace(self._law, self._house, (), ()))

    def _as_the_law_tries(self) -> BoundedSearch | None:
        if not self._law.tries:
            return None
        system = self._system(self._few, False)
        return BoundedSearch(system, forms_of(system, self._law.tries), Trace(self._law, self._house, (), ()))

    def _after_the_opening(self) -> BoundedSearch | None:
        if not self._law.opening:
            return None
        try:
            story = opened(self._law, self._house)
        except InputError as error:
            self._trouble = f" The opening was no help: {error}"
            return None
        *_, (telling, broken) = played(story)
        if broken:
            self._broken_by_the_opening = replay(story)
            return None
        table, game = telling.table, self._law.game
        system = System(game, len(table.players), self._house, variants=story.variants, start=table)
        return BoundedSearch(system, forms_of(system, self._law.tries or self._law.book.staples), story)

    def _with_fewer_effects(self, telling: ReplayedTrace, quiet: bool) -> ReplayedTrace:
        """Where the law names its moves, its own track has already looked."""
        began = process_time()
        if not telling.effects or self._law.tries:
            return telling
        for choice, share in ((MoveSelection.planned, 0.6), (MoveSelection.likely, 1.0)):
            track = self._track(self._few, quiet, choice, effects=False)
            while track and not track.exhausted and process_time() < began + share * _DETOUR_SECONDS:
                if track.advance(monotonic() + _DETOUR_SECONDS):
                    better = track.shortest()
                    return better if len(better.said) <= len(telling.said) + _DETOUR else telling
        return telling
