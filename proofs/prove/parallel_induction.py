"""The induction shared among the cores. Each move is a separate step of it, so each core takes some moves."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.sentences import Sentence
from engine.games import GAMES
from proofs.cache import Cache
from proofs.laws.catalog import CLAIMS, laws_under
from proofs.laws.facts import Never, barred_by, never
from proofs.laws.law import Law
from proofs.prove.induction import Induction, InductionResult
from proofs.translate.transitions import System
from proofs.workers import WorkerPool, gather, usable_cores

_MOST_WORKERS = 8
# A game with few moves is proved before a second process could start.
_MOVES_FOR_A_WORKER = 15

# In a worker: the house rules, and the induction over its share of the moves.
_share: tuple[House, Induction]


@dataclass(frozen=True)
class LawReference:
    """A law as it is sent to a worker: an id from the book, or sentences with the laws that they may lean on."""

    id: str
    sentences: tuple[str, ...]
    lemmas: tuple[str, ...]
    barred: tuple[str, ...]


class ParallelInduction:
    """Workers that each hold their share of the moves, translated once for any number of laws."""

    def __init__(self, game: Game, house: House, seats: range, seconds: float, cached: bool) -> None:
        self._settings = (game, house, seats, seconds, cached)
        self._pool: WorkerPool | None = None
        self._alone: Induction | None = None
        self._cache: Cache | None = None

    def attempts(self, laws: Sequence[Law]) -> Iterator[InductionResult]:
        """The workers go on to the later laws while the caller deals with the earlier."""
        if laws and not (self._pool or self._alone):
            self._start()
        for law, futures in [(law, self._submit(law)) for law in laws]:
            parts = [self._alone.attempt(law)] if self._alone else gather(futures)
            yield InductionResult(
                sorted((gap for part in parts for gap in part.gaps), key=lambda gap: gap.size),
                [form for part in parts for form in part.never],
                next((part.failure for part in parts if part.failure), ""),
            )

    def first_look(self, law: Law) -> InductionResult:
        """The induction over just the moves that the law `tries`, at the smallest table. It proves nothing."""
        game, house, seats, seconds, _ = self._settings
        moves = [move for move in game.plays_under(house) if move.function in law.tries]
        return Induction(System(game, seats[0], house, moves), seconds, Cache(wanted=False)).attempt(law, guarded=False)

    def close(self) -> None:
        if self._pool:
            self._pool.close()
        if self._cache:
            self._cache.close()

    def _start(self) -> None:
        game, house, seats, seconds, cached = self._settings
        shares = min(usable_cores(), _MOST_WORKERS, len(game.plays_under(house)) // _MOVES_FOR_A_WORKER)
        if shares < 2:
            self._cache = Cache(cached)
            self._alone = Induction(system_for(game, seats, house), seconds, self._cache)
            return
        self._pool = WorkerPool(shares)
        take = partial(_take_share, game.id, house, seats, seconds, cached)
        gather([worker.submit(partial(take, slice(n, None, shares))) for n, worker in enumerate(self._pool.workers)])

    def _submit(self, law: Law) -> list[Future[InductionResult]]:
        workers = self._pool.workers if self._pool else []
        return [worker.submit(partial(_attempt, reference_to(law))) for worker in workers]


def system_for(game: Game, seats: range, house: House, moves: Sequence[Sentence] = ()) -> System:
    return System(game, seats[-1], house, moves, fewest=seats[0])


def reference_to(law: Law) -> LawReference:
    sentences = law.predicate.sentences if isinstance(law.predicate, Never) else ()
    lemmas = tuple(each.id for each in law.book.laws if each.predicate in law.helpers)
    return LawReference(law.id, sentences, lemmas, tuple(sorted(barred_by(law))))


def _take_share(game_id: str, house: House, seats: range, seconds: float, cached: bool, moves: slice) -> None:
    global _share
    game = next(game for game in GAMES if game.id == game_id)
    _share = house, Induction(system_for(game, seats, house, game.plays_under(house)[moves]), seconds, Cache(cached))


def _attempt(reference: LawReference) -> InductionResult:
    house, induction = _share
    by_id = {law.id: law for law in (*laws_under(house), *CLAIMS)}
    law = never(reference.sentences, house, reference.barred) if reference.sentences else by_id[reference.id]
    return induction.attempt(law if law in law.book.laws else law.leaning_on([by_id[id] for id in reference.lemmas]))
