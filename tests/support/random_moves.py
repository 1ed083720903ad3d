"""Finding a legal way to say one given form, so that a test can play every form in turn."""

from itertools import cycle, islice, product

from engine.core.judging.judge import is_refused
from engine.core.judging.steps import nobody
from engine.core.parameters import PlayerName
from engine.core.rulings import Verdict
from engine.core.sentences import Said
from proofs.bots.random_play import any_saying, play_out


def play_any(random, table, form, tries=10, witness=nobody):
    """Play this form with some filling of its blanks that is allowed, if one turns up.

    Every choice of players is tried, since a move is often open to just one of them.
    """
    for said in _sayings(random, table, form, tries):
        if not is_refused(table, said):
            played = play_out(random, table, said, witness)
            if played.ruling.verdict is Verdict.ALLOWED:
                return played
    return None


def _sayings(random, table, form, tries):
    if form.sentence.automatic:
        yield from (due.said for due in table.game.due(table) if due.said.form is form)
        return
    blanks = [blank for blank in form.blanks if isinstance(blank, PlayerName)]
    names = [blank.fills for blank in blanks]
    casts = [cast for cast in product(*(blank.likely(table) for blank in blanks)) if len(set(cast)) == len(cast)]
    random.shuffle(casts)
    for cast in islice(cycle(casts), max(len(casts), tries if len(form.blanks) > len(names) else 0)):
        arguments = {**any_saying(random, table, form).arguments, **dict(zip(names, cast, strict=True))}
        yield Said(form, arguments)
