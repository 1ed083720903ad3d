"""Proved, refuted or unknown: the verdict on each law."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from math import inf

from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.sentences import Kind
from engine.core.text import counted, listed
from proofs.cache import Cache, hashed, source_hash
from proofs.laws.law import Law
from proofs.prove.induction import Gap, InductionResult
from proofs.prove.parallel_induction import ParallelInduction, reference_to, system_for
from proofs.search.counterexample import ReplayedTrace
from proofs.search.search import Search
from proofs.search.trace_to_gherkin import caveats, feature, quoted
from proofs.translate.transitions import System
from proofs.translate.translator import Untranslatable

SEATS = range(2, 5)
SECONDS = 60.0
_MOST_FACTS = 15
_FIRST_LOOK = 20.0


class Standing(StrEnum):
    PROVED = "proved"
    REFUTED = "refuted"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Finding:
    """`scope` is what a proof covers, or why there is none. `game` is a feature file that breaks the law."""

    law: Law
    standing: Standing
    scope: str
    game: str | None = None
    # The forms that a house rule has left with no position in which they can be played.
    never: tuple[str, ...] = ()
    # In a proof for any readings, the disputes that have to be read as by default.
    needs: tuple[str, ...] = ()


def prove(
    laws: Iterable[Law],
    house: House = NO_HOUSE,
    seats: range = SEATS,
    seconds: float = SECONDS,
    cached: bool = True,
    any_reading: bool = False,
) -> Iterator[Finding]:
    """`seconds` limits each query of a proof, and each search for a game."""
    for game, its_laws in groupby(laws, key=lambda law: law.game):
        with closing(Prover(game, house, seats, seconds, cached, any_reading)) as prover:
            yield from prover.findings(list(its_laws))


def already_proved(laws: Iterable[Law], house: House = NO_HOUSE, seats: range = SEATS) -> set[str]:
    """The ids of those that the cache holds a proof of, for the source as it is. No solver runs."""
    proved = set[str]()
    for game, its_laws in groupby(laws, key=lambda law: law.game):
        with closing(Prover(game, house, seats, SECONDS, cached=True)) as prover:
            recalled = filter(None, map(prover.recall, its_laws))
            proved |= {found.law.id for found in recalled if found.standing is Standing.PROVED}
    return proved


class Prover:
    """For one game at one table. It keeps its verdicts under a hash of all the source that they rest on."""

    def __init__(
        self, game: Game, house: House, seats: range, seconds: float, cached: bool, any_reading: bool = False
    ) -> None:
        self._game, self._house, self._seconds, self._any_reading = game, house, seconds, any_reading
        most = game.table_kind.seat_count
        self.seats = range(min(seats[0], most), min(seats[-1], most) + 1)
        self._induction = ParallelInduction(game, house, self.seats, seconds, cached, any_reading)
        self._cache = Cache(cached)
        self._source = source_hash(game, house)

    def close(self) -> None:
        self._induction.close()
        # If a file was edited meanwhile, there is no telling which text the verdicts are about.
        if source_hash(self._game, self._house) == self._source:
            self._cache.save()
        self._cache.close()

    def findings(self, laws: Sequence[Law]) -> Iterator[Finding]:
        known = {law: self.recall(law) for law in laws}
        open_laws = [law for law in laws if not known[law]]
        for law in open_laws:
            if law.false or (law.tries and len(open_laws) == 1):
                known[law] = self._at_first_sight(law)
        booked = [law for law in laws if not known[law] and not law.words]
        attempts = self._induction.attempts(booked)
        for law in laws:
            if law.words and not known[law]:
                yield self._keep(self._finding(law, self.attempt_with_lemmas(law)[0]))
            else:
                yield known[law] or self._keep(self._finding(law, next(attempts)))

    def proved(self, laws: Sequence[Law]) -> list[Law]:
        """Those that the induction proves. It looks for no game against the others."""
        known = {law: self.recall(law) for law in laws}
        open_laws = [law for law in laws if not known[law]]
        for law, attempt in zip(open_laws, self._induction.attempts(open_laws), strict=True):
            known[law] = None if attempt.gaps else self._keep(self._finding(law, attempt))
        return [law for law in laws if (finding := known[law]) and finding.standing is Standing.PROVED]

    def bearing_on(self, law: Law) -> list[Law]:
        """The book's laws and lemmas about positions that read some cell which this one reads."""
        system = self.system
        read = system.cells_in(system.holds(law.predicate))
        on_positions = (each for each in (*law.book.laws, *law.book.lemmas) if not each.on_steps)
        return [each for each in on_positions if read & system.cells_in(system.holds(each.predicate))]

    def attempt_with_lemmas(self, law: Law) -> tuple[InductionResult, list[Law]]:
        """For a law from outside the book. If it does not stand alone, it leans on those near it that are proved."""
        attempt = self._attempt(law)
        lemmas = self.proved(self.bearing_on(law)) if attempt.gaps else []
        return self._attempt(law.leaning_on(lemmas)) if lemmas else attempt, lemmas

    @cached_property
    def system(self) -> System:
        return system_for(self._game, self.seats, self._house)

    def _attempt(self, law: Law) -> InductionResult:
        key = hashed("induction", self._key(law))
        if self._cache.get(key) is True:
            return InductionResult()
        (attempt,) = self._induction.attempts([law])
        if not attempt.gaps and not attempt.failure:
            self._cache.put(key, True)
        return attempt

    def scope(self, variants: str = "") -> str:
        variants = variants or ("any variants and modules" if self._game.modules else "any variants")
        kinds = [sentence.kind for sentence in self._game.plays_under(self._house)]
        house = f"house rules ({listed(self._house.names)})" if self._house.sources else "the default readings"
        if self._any_reading:
            house = (
                f"{house} with any other readings" if self._house.sources else "any readings that a law does not name"
            )
        fewest = f"{self.seats[0]} to " if len(self.seats) > 1 else ""
        return (
            f"Games of any length with {fewest}{counted(self.seats[-1], 'captain')}, {variants}, and {house}, "
            f"over {kinds.count(Kind.MOVE)} moves and {kinds.count(Kind.EFFECT)} effects, with no overrides."
        )

    def proof(self, law: Law, never: Sequence[str]) -> Finding:
        unplayable = f" Nobody can now say {quoted(never)}." if never else ""
        return Finding(law, Standing.PROVED, self.scope() + unplayable, never=tuple(never))

    def _at_first_sight(self, law: Law) -> Finding | None:
        """A claim is expected to be false. For a law, its own few moves may show a fault before the rest are read."""
        with suppress(Untranslatable):
            if law.false or self._induction.first_look(law).gaps:
                search = Search(law, self._house, self.seats)
                if replayed := search.run(self._seconds, inf if law.false else _FIRST_LOOK):
                    return self._keep(_refuted(law, replayed))
        return None

    def _finding(self, law: Law, attempt: InductionResult) -> Finding:
        if attempt.failure:
            return Finding(law, Standing.UNKNOWN, attempt.failure)
        if not attempt.gaps:
            if attempt.never and not self._house.sources:
                reason = f"The proof may be empty: {quoted(attempt.never)} can never be played."
                return Finding(law, Standing.UNKNOWN, reason)
            return replace(self.proof(law, attempt.never), needs=tuple(attempt.needs))
        if law.false:
            return Finding(law, Standing.UNKNOWN, unproved(attempt.gaps[0], "The search found no game."))
        fewest = max(self.seats[0], min(gap.seats for gap in attempt.gaps))
        search = Search(law, self._house, range(fewest, self.seats[-1] + 1))
        if replayed := search.run(self._seconds):
            return _refuted(law, replayed)
        return Finding(law, Standing.UNKNOWN, unproved(attempt.gaps[0], search.reach))

    def _key(self, law: Law) -> bytes:
        return hashed(self._source, self.seats, self._any_reading, reference_to(law))

    def recall(self, law: Law) -> Finding | None:
        match self._cache.get(self._key(law)):
            case ["proved" | "refuted" as standing, str(scope), (str() | None) as game, list(never), list(needs)]:
                return Finding(law, Standing(standing), scope, game, tuple(never), tuple(needs))
        return None

    def _keep(self, finding: Finding) -> Finding:
        if finding.standing is not Standing.UNKNOWN:
            kept = [finding.standing, finding.scope, finding.game, finding.never, finding.needs]
            self._cache.put(self._key(finding.law), kept)
        return finding


def _refuted(law: Law, replayed: ReplayedTrace) -> Finding:
    notes = [f"The {'claim' if law.false else 'law'}: {law.says}"]
    game = feature(replayed, f"{law.id} does not hold", f"A game that breaks {law.id}", notes)
    return Finding(law, Standing.REFUTED, " ".join(caveats(replayed)), game)


def unproved(gap: Gap, reach: str) -> str:
    facts = (*gap.position[:_MOST_FACTS], "more") if len(gap.position) > _MOST_FACTS else gap.position
    position = f" It fails from a position, perhaps out of reach, in which {listed(facts)}."
    return f"{gap.reason}{position if gap.position else ''} {reach}"
