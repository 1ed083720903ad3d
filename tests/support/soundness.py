"""No move that a scenario plays is "never" in general: python -m tests.support.soundness [PART PARTS]

A move is put with those of its scenario's facts that still hold when it is played.
"""

import sys
from collections import Counter
from contextlib import suppress

from engine.core.errors import InputError
from engine.core.reading.builtin_sentences import begin, choose_reading
from engine.core.rulebook.wording import all_scenarios
from engine.core.rulings import Verdict
from engine.core.sentences import Kind
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.general.answers import Reply
from proofs.general.inquiry import verdict_on


def allowed_moves(scenario):
    """Each as the sentences of a question."""
    umpire, opening, facts, asked = Umpire(GAMES), [], [], None
    for step in (step for step in scenario.steps if not step.checks):
        attempt = umpire.read_attempt(step.text)
        sentence = attempt.said.sentence
        if sentence.kind in (Kind.MOVE, Kind.EFFECT):
            standing = [fact for fact in dict.fromkeys(facts) if holds(fact, umpire)]
            introduced = {fact.split()[0] for fact in standing if umpire.read(fact)[0].sentence.introduces}
            standing[:0] = (
                f"{each} is already playing" for each in umpire.table.players if str(each) not in introduced
            )
            plain = not (attempt.anyway or attempt.catching_up or sentence.reaction or umpire.table.has_abilities())
            asked = (*opening, *standing, str(attempt.said)) if plain else None
        ruling = umpire.hear(step.text)[-1]
        if sentence.function in (begin, choose_reading):
            opening, facts = ([step.text], []) if sentence.function is begin else ([*opening, step.text], facts)
        elif sentence.kind is Kind.FACT and not sentence.outside_proofs:
            facts.append(step.text)
        if asked and not umpire.waiting:
            yield from [asked] * (ruling.verdict is Verdict.ALLOWED and not ruling.waived)
            asked = None


def holds(fact, umpire):
    with suppress(InputError):
        return umpire.copy().hear(fact, checking=True)[0].verdict is Verdict.HOLDS
    return False


def questions():
    return list(dict.fromkeys(each for scenario in all_scenarios() for each in allowed_moves(scenario)))


def reply_to(question):
    try:
        return verdict_on(question)
    except InputError:
        return "not posed"


def main(part="0", parts="1"):
    counts = Counter()
    for question in questions()[int(part) :: int(parts)]:
        counts[str(reply := reply_to(question))] += 1
        if reply is not Reply.YES:
            print(reply, question, flush=True)
    print(dict(counts))
    return counts[Reply.NO] > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
