"""The verdicts on a file that was checked before, so that checking it again translates no move."""

from contextlib import closing

from engine.core.game import Game
from engine.core.house_rules import House
from proofs.cache import Cache, hashed, source_hash
from proofs.house_check.proof_reuse import Finder, findings
from proofs.laws.catalog import laws_under
from proofs.prove.prover import Finding, Standing


def kept_findings(game: Game, house: House, seconds: float, find: Finder) -> list[Finding]:
    """As from `findings`. They are not kept while a law is undecided, since more time may decide it."""
    laws = {law.id: law for law in laws_under(house) if law.game is game}
    source = source_hash(game, house, __name__)
    key = hashed("findings", source)
    with closing(Cache()) as cache:
        if kept := cache.get(key):
            return [Finding(laws[id], Standing(how), scope, text, tuple(never)) for id, how, scope, text, never in kept]
        found = findings(game, house, seconds, find)
        # If a file was edited meanwhile, there is no telling which text they are about.
        if all(each.standing is not Standing.UNKNOWN for each in found) and source == source_hash(
            game, house, __name__
        ):
            cache.put(key, [(each.law.id, each.standing, each.scope, each.game, each.never) for each in found])
            cache.save()
        return found
