"""Can these facts ever hold together? A game in which they do, a proof that there is none, or how far it looked."""

from collections.abc import Sequence
from contextlib import closing, suppress
from time import monotonic

from engine.core.house_rules import NO_HOUSE, House
from engine.core.text import listed
from proofs.cache import Cache
from proofs.laws.facts import Never, never
from proofs.laws.law import Law
from proofs.prove.answers import Answer, Possibility, Progress
from proofs.prove.prover import SEATS, SECONDS, Prover, unproved
from proofs.search.counterexample import ReplayedTrace
from proofs.search.search import Search
from proofs.search.trace_to_gherkin import caveats, feature
from proofs.smt.queries import Queries
from proofs.smt.solver import Undecided
from proofs.smt.terms import not_
from proofs.translate.translator import Untranslatable

# Most games turn up within this many seconds, and then no proof need be tried.
_FIRST_SEARCH = 8.0


def can(
    sentences: Sequence[str],
    house: House = NO_HOUSE,
    seats: range = SEATS,
    seconds: float = SECONDS,
    progress: Progress = lambda words: None,
    cached: bool = True,
) -> Answer:
    """`seconds` limits the search, and each query of a proof."""
    law = never(sentences, house)
    facts = law.predicate
    assert isinstance(facts, Never)
    with closing(
        Prover(law.game, house, range(seats[0], max(seats[-1], len(facts.names)) + 1), seconds, cached)
    ) as prover:
        try:
            return _Inquiry(law, facts, house, prover, seconds, progress).answer()
        except Untranslatable as why:
            return Answer(Possibility.UNKNOWN, str(why))


class _Inquiry:
    def __init__(
        self, law: Law, facts: Never, house: House, prover: Prover, seconds: float, progress: Progress
    ) -> None:
        self._law, self._facts, self._house = law, facts, house
        self._prover, self._seconds, self._progress = prover, seconds, progress
        self._queries = Queries(Cache(wanted=False), seconds)

    def answer(self) -> Answer:
        if answer := self._by_the_laws():
            return answer
        self._progress("Looking for a game")
        search, began = Search(self._law, self._house, self._prover.seats), monotonic()
        if search.promising and (replayed := search.run(self._seconds, _FIRST_SEARCH)):
            return self._possible(replayed)
        left = self._seconds - (monotonic() - began)
        self._progress("Looking for a proof")
        attempt, lemmas = self._prover.attempt_with_lemmas(self._law)
        if attempt.failure:
            return Answer(Possibility.UNKNOWN, attempt.failure)
        if not attempt.gaps:
            return self._impossible("No move or effect can bring it about.", lemmas)
        self._progress("Looking further for a game")
        if replayed := search.run(left):
            return self._possible(replayed)
        return Answer(Possibility.UNKNOWN, f"No proof was found. {unproved(attempt.gaps[0], search.reach)}")

    def _by_the_laws(self) -> Answer | None:
        """The fewest laws that rule it out, if they can be proved under these house rules."""
        lemmas = self._prover.bearing_on(self._law)
        while self._ruled_out_by(needed := lemmas):
            for law in reversed(needed):
                fewer = [each for each in needed if each is not law]
                needed = fewer if self._ruled_out_by(fewer) else needed
            if not needed:
                return self._impossible("The facts contradict each other.", [])
            self._progress(f"Proving {listed(law.id for law in needed)}")
            proved = self._prover.proved(needed)
            if proved == needed:
                return self._impossible(" ".join(law.says for law in needed), needed)
            lemmas = [law for law in lemmas if law in proved or law not in needed]
        return None

    def _ruled_out_by(self, laws: Sequence[Law]) -> bool:
        system = self._prover.system
        assumed = (system.holds(predicate) for law in laws for predicate in law.invariants)
        with suppress(Undecided):
            formulas = (not_(system.holds(self._facts)), *assumed)
            return not self._queries.possible(system.well_formed(*formulas), *formulas)
        return False

    def _possible(self, replayed: ReplayedTrace) -> Answer:
        facts = listed(map(str, self._facts.facts))
        game = feature(replayed, f"It can happen that {facts}", "The shortest game found")
        return Answer(Possibility.POSSIBLE, " ".join(caveats(replayed)), game)

    def _impossible(self, why: str, laws: Sequence[Law]) -> Answer:
        chosen = self._facts.variants
        variants = self._law.game.name_variants(chosen) if chosen else "no variants"
        scope = f"{why} Scope: {self._prover.scope(variants)}"
        return Answer(Possibility.IMPOSSIBLE, scope, laws=tuple(law.id for law in laws))
