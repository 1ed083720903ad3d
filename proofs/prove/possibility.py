"""Can these facts ever hold together? A game in which they do, a proof that there is none, or how far it looked.

This process looks through the recorded games. Workers search with the solver and try for a proof meanwhile, and are
ended when an answer comes or the time is up.
"""

from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from math import inf
from time import monotonic
from typing import Any

from engine.core.house_rules import NO_HOUSE, House
from engine.core.text import listed
from proofs.laws.facts import by_name
from proofs.plays import Play
from proofs.prove.answers import Answer, Possibility, Progress
from proofs.prove.impossibility import disprove
from proofs.prove.playable import playable
from proofs.prove.prover import SEATS, SECONDS
from proofs.prove.question import Question, question_of
from proofs.prove.recorded_search import RecordedSearch
from proofs.search.counterexample import ReplayedTrace, Trace, replay, trimmed
from proofs.search.search import Search
from proofs.search.trace_to_gherkin import caveats, feature
from proofs.workers import Worker, report, usable_cores

# So many replays are made before the workers take the other cores.
_FIRST_GAMES = 8
# In seconds: the solver's first look, the wait for a better game, and the trimming of a recorded game.
_FIRST_SEARCH, _FOR_NO_CARDS, _TRIMMING = 15.0, 10.0, 4.0
_WAKE_SECONDS = 0.2

# In a worker: its search, which a later job goes on with.
_searches: dict[tuple[Play, ...], Search] = {}


@dataclass(frozen=True)
class _Searched:
    """The game that was found, or else how far the search went."""

    plays: tuple[Play, ...] = ()
    reach: str = ""


def can(
    sentences: Sequence[str],
    house: House = NO_HOUSE,
    seats: range = SEATS,
    seconds: float = SECONDS,
    progress: Progress = lambda words: None,
    cached: bool = True,
    without: Sequence[str] = (),
    cards: bool = True,
) -> Answer:
    """`seconds` limits all of it."""
    deadline, question = monotonic() + seconds, question_of(sentences, house, without, cards)
    with ExitStack() as workers:
        answer = _Inquiry(question, seats, deadline, cached, progress, workers).answer()
    return replace(answer, understood=question.understood())


class _Inquiry:
    def __init__(
        self, question: Question, seats: range, deadline: float, cached: bool, progress: Progress, workers: ExitStack
    ) -> None:
        self._question, (self._law, self._facts) = question, question.read()
        self._seats = range(seats[0], max(seats[-1], len(self._facts.names)) + 1)
        self._deadline, self._cached, self._progress, self._workers = deadline, cached, progress, workers
        self._jobs: dict[Future[Any], Callable[[Any], None]] = {}
        self._best: ReplayedTrace | None = None
        self._proof: Answer | None = None
        self._reach = ""
        self._replaying = True
        # Searches that wait for the proof to fail, so that it has the cores to itself.
        self._paused: list[Callable[[], None]] = []

    def answer(self) -> Answer:
        self._progress("Looking for a game")
        recorded = RecordedSearch(self._law, self._question.house)
        for number, found in enumerate(recorded.games()):
            # One that is in turns would lose them.
            trim = found and not (found.has_turns and not found.effects)
            self._consider(trimmed(found, min(self._deadline, monotonic() + _TRIMMING)) if found and trim else found)
            self._collect(0)
            if self._is_settled():
                return self._verdict()
            if number == _FIRST_GAMES:
                self._start()
        self._replaying = False
        if not self._jobs and not self._proof and not self._is_settled():
            self._start()
        if recorded.nearest and not self._is_settled():
            self._search(self._worker(), recorded.nearest.plays, _FIRST_SEARCH)
        while self._jobs and not self._is_settled():
            self._collect(_WAKE_SECONDS)
        return self._verdict()

    def _start(self) -> None:
        self._search(self._worker(), (), inf if usable_cores() > 3 else _FIRST_SEARCH)
        if not self._best:
            job = partial(disprove, self._question, self._seats, self._left(), self._cached, report)
            self._jobs[self._worker().submit(job, self._progress)] = self._proved

    def _worker(self) -> Worker:
        return self._workers.enter_context(closing(Worker()))

    def _left(self) -> float:
        return self._deadline - monotonic()

    def _search(self, worker: Worker, start: tuple[Play, ...], effort: float) -> None:
        def done(searched: _Searched) -> None:
            self._consider(
                replay(Trace(by_name(self._law), self._question.house, self._facts.variants, searched.plays))
            )
            self._reach = self._reach if start else searched.reach
            if effort < inf and not searched.plays:
                self._paused.append(partial(self._search, worker, start, inf))
                self._resume()

        # It stops a little early, to say how far it went.
        job = partial(_search, self._question, self._seats, start, 0.95 * self._left(), effort)
        self._jobs[worker.submit(job)] = done

    def _proved(self, answer: Answer) -> None:
        self._proof = answer
        self._resume()

    def _resume(self) -> None:
        while self._paused and self._proof and self._proof.verdict is Possibility.UNKNOWN:
            self._progress("Looking further for a game")
            self._paused.pop()()

    def _collect(self, seconds: float) -> None:
        for future in wait(self._jobs, seconds, FIRST_COMPLETED).done:
            self._jobs.pop(future)(future.result())

    def _consider(self, found: ReplayedTrace | None) -> None:
        if found and (game := playable(found)) and (not self._best or _cost(game) < _cost(self._best)):
            self._deadline = min(self._deadline, monotonic() + _FOR_NO_CARDS)
            self._best = game

    def _is_settled(self) -> bool:
        if self._best and not self._best.effects and (self._best.has_turns or not self._replaying):
            return True
        return self._left() <= 0 or (self._proof is not None and self._proof.verdict is Possibility.IMPOSSIBLE)

    def _verdict(self) -> Answer:
        if self._best:
            game = feature(self._best, f"It can happen that {listed(self._facts.facts)}", "The shortest game found")
            return Answer(Possibility.POSSIBLE, " ".join(caveats(self._best)), game)
        proof = self._proof or Answer(Possibility.UNKNOWN, 'No proof was found in time. "--seconds" gives it longer.')
        if proof.verdict is Possibility.IMPOSSIBLE:
            return proof
        return replace(proof, scope=f"{proof.scope} {self._reach or 'The search found no game.'}")


def _cost(game: ReplayedTrace) -> tuple[int, bool, int]:
    return len(game.effects), not game.has_turns, len(game.said)


def _search(question: Question, seats: range, start: tuple[Play, ...], seconds: float, effort: float) -> _Searched:
    began = monotonic()
    if start not in _searches:
        law, facts = question.read()
        opening = Trace(law, question.house, facts.variants, start) if start else None
        _searches[start] = Search(law, question.house, seats, opening)
    search = _searches[start]
    found = search.run(seconds - (monotonic() - began), effort) if effort == inf or search.promising else None
    return _Searched(found.trace.plays) if found else _Searched(reach=search.reach)
