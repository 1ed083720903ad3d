"""The steps that follow by themselves, in the order in which they are taken."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from engine.core.cells import Unsettled
from engine.core.sentences import Due, Said
from engine.pyrates.game import GAME
from engine.pyrates.morale.morale import save, take_test
from engine.pyrates.pieces import Sea
from engine.pyrates.turn.initiative import pass_perforce, run_out
from engine.pyrates.turn.upkeep import recover

_STEPS = {sentence.function: sentence for sentence in GAME.sentences if sentence.automatic}


def _candidates(t: Sea) -> Iterator[tuple[Callable[..., None], dict[str, Any]]]:
    yield from ((step, {"unit": unit}) for step in (save, take_test) for unit in t.units)
    yield run_out, {}
    yield from ((pass_perforce, {"captain": captain}) for captain in t.players)
    yield recover, {}


def due(t: Sea) -> list[Due]:
    steps = []
    for function, arguments in _candidates(t):
        step = _STEPS[function]
        assert step.when
        assert step.under
        # A step that turns on a number which nobody has given waits until somebody does.
        with suppress(Unsettled):
            if t.in_force(step.under) and step.when(t, **arguments):
                steps.append(Due(Said(step.forms[0], arguments)))
    return steps


GAME.due = due
