"""The stated opening of a law or a claim: sentences that take a game from set-up to where a search begins."""

from dataclasses import replace

from engine.core.errors import InputError
from engine.core.house_rules import House
from engine.core.reading.expectations import summary
from engine.core.rulings import Verdict
from engine.core.umpire import Umpire
from proofs.laws.law import Law
from proofs.plays import Play
from proofs.search.counterexample import Trace, played
from proofs.search.crashes import watching_for_a_crash


def opened(law: Law, house: House) -> Trace:
    """An override is an error, since a game that needs one refutes nothing."""
    umpire = Umpire([law.game], house)
    variants, plays = law.game.default_variants, list[Play]()
    for number, sentence in enumerate(law.opening, 1):
        try:
            waiting = umpire.waiting
            with watching_for_a_crash(law) as crash:
                first, *later = umpire.hear(sentence)
                if (last := (first, *later)[-1]).turned_down:
                    raise InputError(summary(last))
        except InputError as error:
            raise error.at(f"sentence {number} of the opening") from None
        if crash.where:
            plays.append(replace(plays[-1], rolls=(*plays.pop().rolls, sentence)) if waiting else Play(sentence))
            break
        if first.opens_game:
            variants, plays = umpire.table.switches, []
        elif not waiting:
            plays.append(Play(first.sentence, rolls=first.answers))
        else:
            facts = (first.sentence,) if first.verdict is Verdict.SET else ()
            plays[-1] = replace(plays[-1], facts=(*plays[-1].facts, *facts), rolls=last.answers)
    trace = Trace(law, house, variants, tuple(plays), stated=len(plays))
    if (replayed := sum(1 for _ in played(trace))) < len(plays) or not plays:
        stuck = f'"{plays[replayed].sentence}" is an override, or lacks an answer.' if plays else "It has no step."
        raise InputError(stuck, place="the opening")
    return trace
