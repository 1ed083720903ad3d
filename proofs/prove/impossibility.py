"""Proving that some facts never hold together: by the laws that rule them out, or by an induction of their own."""

from collections.abc import Sequence
from contextlib import closing, suppress

from engine.core.text import listed
from proofs.cache import Cache
from proofs.laws.law import Law
from proofs.prove.answers import Answer, Possibility, Progress
from proofs.prove.prover import Prover, unproved
from proofs.prove.question import Question, parts_left_out
from proofs.smt.queries import Queries
from proofs.smt.solver import Undecided
from proofs.smt.terms import not_
from proofs.translate.translator import Untranslatable


def disprove(question: Question, seats: range, seconds: float, cached: bool, progress: Progress) -> Answer:
    """Impossible, or else unknown with the step at which the proof fails."""
    law, _ = question.read()
    with closing(Prover(law.game, question.house, seats, seconds, cached)) as prover:
        try:
            return _Proof(question, prover, seconds, progress).answer()
        except Untranslatable as why:
            return Answer(Possibility.UNKNOWN, str(why))


class _Proof:
    def __init__(self, question: Question, prover: Prover, seconds: float, progress: Progress) -> None:
        self._law, self._facts = question.read()
        self._prover, self._progress = prover, progress
        self._queries = Queries(Cache(wanted=False), seconds)

    def answer(self) -> Answer:
        if answer := self._by_the_laws():
            return answer
        attempt, lemmas = self._prover.attempt_with_lemmas(self._law)
        if attempt.failure:
            return Answer(Possibility.UNKNOWN, attempt.failure)
        if attempt.gaps:
            return Answer(Possibility.UNKNOWN, f"No proof was found. {unproved(attempt.gaps[0], '')}".strip())
        others = " other" * bool(self._facts.barred)
        return self._impossible(f"No{others} move or effect can bring it about.", lemmas)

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

    def _impossible(self, why: str, laws: Sequence[Law]) -> Answer:
        chosen = self._facts.variants
        variants = self._law.game.name_variants(chosen) if chosen else "no variants"
        words = (why, parts_left_out(self._law, self._facts), f"Scope: {self._prover.scope(variants)}")
        return Answer(Possibility.IMPOSSIBLE, " ".join(filter(None, words)), laws=tuple(law.id for law in laws))
