"""Reusing the printed rules' proofs under house rules.

A proof is one step for each move. A move that reads no setting that the house changes is the same formula as before, so
its step stands, and only the other moves are proved again.
"""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace

from engine.core.game import Game
from engine.core.house_rules import CARD, NO_HOUSE, House
from engine.core.sentences import Sentence
from engine.games import GAMES
from proofs.cache import Cache, folder
from proofs.house_check.dependencies import ANY_SETTING, Reads, cached_reads, changed_by, recording
from proofs.laws.catalog import BOOKS, laws_under
from proofs.laws.law import Law
from proofs.prove.induction import Induction, InductionResult
from proofs.prove.parallel_induction import system_for
from proofs.prove.prover import SEATS, Finding, Prover
from proofs.translate.translator import Untranslatable

# A game's id, and the number of one of its moves.
Job = tuple[str, int]
# Does `read_by_move` for each job.
Finder = Callable[[Sequence[Job]], list[Reads]]

# With more of the moves than this to prove again, it is quicker to share all of them among the cores.
_LARGEST_SHARE = 0.4


def read_by_move(job: Job) -> Reads:
    """By the move's translation, and by each law about steps when it is put to the move."""
    game, reads = next(game for game in GAMES if game.id == job[0]), set[str]()
    system = system_for(game, SEATS, recording(reads), [game.plays[job[1]]])
    try:
        for transition in system.transitions:
            for law in BOOKS[game].laws:
                if law.on_steps:
                    system.keeps(law, transition)
    except Untranslatable:
        reads.add(ANY_SETTING)
    return frozenset(reads)


def findings(game: Game, house: House, seconds: float, find: Finder) -> list[Finding]:
    """On the game's laws and the house's own, as `prove` would give them."""
    laws = [law for law in laws_under(house) if law.game is game]
    with closing(Prover(game, house, SEATS, seconds, cached=True)) as prover:
        found = {law: finding for law in laws if (finding := prover.recall(law))}
        reusable = _still_proved(game, house, [law for law in laws if law not in found], seconds)
        moves = _touched(game, house, find) if reusable else []
        if reusable and len(moves) <= _LARGEST_SHARE * len(game.plays):
            with closing(Cache()) as cache:
                induction = Induction(system_for(game, SEATS, house, moves), seconds, cache)
                for law in reusable:
                    found[law] = _prove_again(law, induction if moves else None, prover, house)
        rest = [law for law in laws if law not in found]
        found |= zip(rest, prover.findings(rest), strict=True)
    return [found[law] for law in laws]


def _still_proved(game: Game, house: House, laws: Sequence[Law], seconds: float) -> list[Law]:
    """Those that are proved under the printed rules, and that say the same under the house's."""
    if house.pieces or CARD in house.counters or folder() is None:
        return []
    changed = changed_by(house).union(*(changed_by(House((), each.numbers, each.off)) for each in house.exceptions))
    same = []
    for law in (law for law in laws if law in BOOKS[game].laws):
        reads = set[str]()
        with suppress(Untranslatable):
            system = system_for(game, SEATS, recording(reads))
            for predicate in law.invariants:
                system.holds(predicate)
            same += [] if reads & changed else [law]
    with closing(Prover(game, NO_HOUSE, SEATS, seconds, cached=True)) as prover:
        return prover.proved(same)


def _touched(game: Game, house: House, find: Finder) -> list[Sentence]:
    jobs, changed = [(game.id, n) for n in range(len(game.plays))], changed_by(house)
    reads = cached_reads(game, "moves", lambda: find(jobs), __name__)
    touched = (move for move, each in zip(game.plays, reads, strict=True) if each & changed)
    return [*touched, *(move for move in house.moves if move.game is game)]


def _prove_again(law: Law, induction: Induction | None, prover: Prover, house: House) -> Finding:
    attempt = induction.attempt(law) if induction else InductionResult()
    if attempt.gaps or attempt.failure:
        # Beside the moves that the law names, the search should try those that the house adds or adds to.
        own = (move.function for move in (*house.moves, *(rule.move for rule in house.rules)))
        tries = tuple(dict.fromkeys((*law.tries, *own))) if law.tries else ()
        (finding,) = prover.findings([replace(law, tries=tries)])
        return replace(finding, law=law)
    return prover.proof(law, attempt.never)
