"""The induction shared among the cores. Each move is a separate step of it, so each core takes some moves."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.sentences import Sentence
from proofs.cache import Cache
from proofs.laws.catalog import CLAIMS, LEMMAS, laws_under
from proofs.laws.facts import Never, barred_by, never
from proofs.laws.law import Law
from proofs.prove.induction import Induction, InductionResult
from proofs.translate.transitions import System
from proofs.workers import WorkerPool, gather, usable_cores

_MOST_WORKERS = 8
# A game with few moves is proved before a second process could start.
_MOVES_FOR_A_WORKER = 15

# In a worker: the induction over its share of the moves.
_share: Induction


@dataclass(frozen=True)
class LawReference:
    """A law as it is sent to a worker: an id from the book, or sentences with the laws that they may lean on."""

    id: str
    sentences: tuple[str, ...]
    lemmas: tuple[str, ...]
    barred: tuple[str, ...]


class ParallelInduction:
    """Workers that each hold their share of the moves, translated once for any number of laws."""

    def __init__(self, game: Game, house: House, seats: range, seconds: float, cached: bool, any_reading: bool) -> None:
        self._settings = (game, house, seats, seconds, cached)
        self._system = partial(system_for, game, seats, house, any_reading=any_reading)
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
                sorted({dispute for part in parts for dispute in part.needs}),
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
        game, house, _, seconds, cached = self._settings
        shares = min(usable_cores(), _MOST_WORKERS, len(game.plays_under(house)) // _MOVES_FOR_A_WORKER)
        if shares < 2:
            self._cache = Cache(cached)
            self._alone = Induction(self._system(), seconds, self._cache)
            return
        self._pool = WorkerPool(shares)
        take = partial(_take_share, self._system, seconds, cached)
        gather([worker.submit(partial(take, slice(n, None, shares))) for n, worker in enumerate(self._pool.workers)])

    def _submit(self, law: Law) -> list[Future[InductionResult]]:
        workers = self._pool.workers if self._pool else []
        return [worker.submit(partial(_attempt, reference_to(law))) for worker in workers]


def system_for(
    game: Game, seats: range, house: House, moves: Sequence[Sentence] = (), any_reading: bool = False
) -> System:
    return System(game, seats[-1], house, moves, fewest=seats[0], any_reading=any_reading)


def reference_to(law: Law) -> LawReference:
    sentences = law.predicate.sentences if isinstance(law.predicate, Never) else ()
    lemmas = tuple(each.id for each in (*law.book.laws, *law.book.lemmas) if each.predicate in law.helpers)
    return LawReference(law.id, sentences, lemmas, tuple(sorted(barred_by(law))))


def _take_share(new_system: Callable[[], System], seconds: float, cached: bool, forms: slice) -> None:
    global _share
    system = new_system()
    # The forms of one move are about as slow as each other, so parting them evens out the work.
    system.forms = system.forms[forms]
    _share = Induction(system, seconds, Cache(cached))


def _attempt(reference: LawReference) -> InductionResult:
    house = _share.system.house
    by_id = {law.id: law for law in (*laws_under(house), *CLAIMS, *LEMMAS)}
    law = never(reference.sentences, house, reference.barred) if reference.sentences else by_id[reference.id]
    return _share.attempt(law if law in law.book.laws else law.leaning_on([by_id[id] for id in reference.lemmas]))
