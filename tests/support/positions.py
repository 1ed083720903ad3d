"""Positions from the rulebook's scenarios, for tests that need each move to be possible."""

from collections import defaultdict
from functools import cache
from itertools import chain

from engine.core.cells import reversal
from engine.core.rulebook.wording import all_scenarios
from engine.core.text import fold
from engine.core.umpire import Umpire
from engine.games import GAMES


def positions_before(form):
    """The tables at which some scenario played this form of a move, with what was said.

    The likeliest scenarios are played first, and only as far as is asked for.
    """
    clause, scenarios = form.sentence.under and form.sentence.under.id, _scenarios()
    own = (n for n, (each, _) in enumerate(scenarios) if clause in each.clauses)
    worded = (n for n, (_, words) in enumerate(scenarios) if all(words & word.folded for word in form.words))
    (game,) = (each.id for each in GAMES if form.sentence in each.sentences)
    of_its_game = (n for n, (each, _) in enumerate(scenarios) if "".join(each.clauses).startswith(game))
    played = set()
    for n in chain(own, worded, of_its_game, range(len(scenarios))):
        if n not in played:
            played.add(n)
            yield from _positions_in(n).get(form, ())


@cache
def _scenarios():
    """Each with the words in it."""
    return [(each, {word for step in each.steps for word in fold(step.text).split()}) for each in all_scenarios()]


@cache
def _positions_in(n):
    found, umpire = defaultdict(list), Umpire(GAMES)

    def note(said, ruling):
        before = umpire.table.copy()
        before.cells.apply(reversal(ruling.changes))
        found[said.form].append((before, said))

    umpire.witness = note
    for step in _scenarios()[n][0].steps:
        umpire.hear(step.text, checking=step.checks)
    return found
