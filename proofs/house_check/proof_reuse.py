"""Carrying the printed rules' proofs over to a house.

A proof is one step for each move. A move that consults no dial of the house is the same formula as before, so its step
stands, and only the other moves are proved again.
"""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace

from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.sentences import Sentence
from engine.games import GAMES
from proofs.cache import Cache, folder
from proofs.house_check.dials import EVERY_DIAL, dials, remembered, watching
from proofs.laws import BOOKS, laws_under
from proofs.laws.law import Law
from proofs.prove.induction import Induction, InductionResult
from proofs.prove.prover import SEATS, Finding, Prover, Standing
from proofs.search.trace_to_gherkin import quoted
from proofs.translate.transitions import System
from proofs.translate.translator import Untranslatable

# A game's id, and the number of one of its moves.
Job = tuple[str, int]
# Does `consulted_by` for each job.
Finder = Callable[[Sequence[Job]], list[frozenset[str]]]

# With more of the moves than this to prove again, it is quicker to share all of them among the cores.
_LARGEST_SHARE = 0.4


def consulted_by(job: Job) -> frozenset[str]:
    """By the move's translation, and by each law about steps when it is put to the move."""
    game, consulted = next(game for game in GAMES if game.id == job[0]), set[str]()
    system = System(game, SEATS, watching(consulted), [game.plays[job[1]]])
    try:
        for transition in system.transitions:
            for law in BOOKS[game].laws:
                if law.on_steps:
                    system.keeps(law, transition)
    except Untranslatable:
        consulted.add(EVERY_DIAL)
    return frozenset(consulted)


def findings(game: Game, house: House, seconds: float, find: Finder) -> list[Finding]:
    """On the game's laws and the house's own, as `prove` would give them."""
    laws = [law for law in laws_under(house) if law.game is game]
    with closing(Prover(game, house, SEATS, seconds, cached=True)) as prover:
        found = {law: finding for law in laws if (finding := prover.recall(law))}
        standing = _standing(game, house, [law for law in laws if law not in found], seconds)
        moves = _touched(game, house, find) if standing else []
        if standing and len(moves) <= _LARGEST_SHARE * len(game.plays):
            with closing(Cache()) as cache:
                induction = Induction(System(game, SEATS, house, moves), seconds, cache)
                for law in standing:
                    found[law] = _again(law, induction if moves else None, prover, house)
        rest = [law for law in laws if law not in found]
        found |= zip(rest, prover.findings(rest), strict=True)
    return [found[law] for law in laws]


def _standing(game: Game, house: House, laws: Sequence[Law], seconds: float) -> list[Law]:
    """Those that are proved under the printed rules, and that say the same under the house's."""
    if house.pieces or folder() is None:
        return []
    turned = dials(house).union(*(dials(House((), each.numbers, each.off)) for each in house.exceptions))
    same = []
    for law in (law for law in laws if law in BOOKS[game].laws):
        consulted = set[str]()
        with suppress(Untranslatable):
            system = System(game, SEATS, watching(consulted))
            for predicate in law.invariants:
                system.holds(predicate)
            same += [] if consulted & turned else [law]
    with closing(Prover(game, NO_HOUSE, SEATS, seconds, cached=True)) as prover:
        return prover.proved(same)


def _touched(game: Game, house: House, find: Finder) -> list[Sentence]:
    jobs, turned = [(game.id, n) for n in range(len(game.plays))], dials(house)
    consulted = remembered(game, "moves", lambda: find(jobs))
    touched = (move for move, each in zip(game.plays, consulted, strict=True) if each & turned)
    return [*touched, *(move for move in house.moves if move.game is game)]


def _again(law: Law, induction: Induction | None, prover: Prover, house: House) -> Finding:
    attempt = induction.attempt(law) if induction else InductionResult()
    if attempt.gaps or attempt.failure:
        # Beside the moves that the law names, the search should try those that the house adds or adds to.
        own = (move.function for move in (*house.moves, *(rule.move for rule in house.rules)))
        tries = tuple(dict.fromkeys((*law.tries, *own))) if law.tries else ()
        (finding,) = prover.findings([replace(law, tries=tries)])
        return replace(finding, law=law)
    never = f" Nobody can now say {quoted(attempt.never)}." if attempt.never else ""
    return Finding(law, Standing.PROVED, prover.scope() + never, never=tuple(attempt.never))
