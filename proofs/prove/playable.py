"""From a game that was found to one that people could play: short, in turns, and with the cards that are asked for."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from engine.core.errors import InputError
from proofs.bots.guide import guide_to
from proofs.bots.playout import Playout
from proofs.bots.recorded import plays_of
from proofs.laws.facts import Never
from proofs.plays import Play
from proofs.search.counterexample import ReplayedTrace, played, replay

# The first round may have rules of its own, such as a ceasefire.
_IDLE_ROUNDS = (0, 1)


def playable(replayed: ReplayedTrace) -> ReplayedTrace | None:
    """None if the facts that a card gives cannot be added. If turns cannot be, it goes without."""
    if not replayed.has_turns:
        paced = (_in_turns(replayed, idle) for idle in _IDLE_ROUNDS)
        replayed = next(filter(None, paced), replayed)
    facts = replayed.trace.law.predicate
    assert isinstance(facts, Never)
    if not facts.dealt:
        return replayed
    plays = (*replayed.trace.plays, *(Play(str(fact)) for fact in facts.dealt))
    *_, (whole, broken) = played(replace(replayed.trace, plays=plays))
    return whole if broken and whole.trace.plays[-1] is plays[-1] else None


def _in_turns(replayed: ReplayedTrace, idle_rounds: int) -> ReplayedTrace | None:
    trace, game = replayed.trace, replayed.trace.law.game
    guide = guide_to(game)
    plays = [play for play, said in zip(trace.plays, replayed.said, strict=True) if not guide.keeps_time(said.sentence)]
    playout = Playout(game, Random(0), trace.house)
    with suppress(InputError):
        playout.say(game.opening(trace.variants))
        if guide.play_in_turns(playout, plays, idle_rounds) and playout.trail:
            return replay(replace(trace, plays=plays_of(playout.trail)))
    return None
