"""Which of a game's steps come next. Each step says when it could, and those of the first such rank do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, TypeVar

from engine.core.cells import Unsettled
from engine.core.game import Game
from engine.core.loading import Declared
from engine.core.sentences import Due, Said, Sentence
from engine.core.table import Hearing, Table

F = TypeVar("F", bound=Callable[..., Iterator[str]])

_OFFERS: dict[Callable[..., Any], Declared[Callable[..., Iterator[str]]]] = {}


def offer_before(step: Callable[..., Any]) -> Callable[[F], F]:
    """The function takes the step's arguments, and gives what might be said instead of playing on."""

    def register(offers: F) -> F:
        _OFFERS.setdefault(step, Declared()).add(offers)
        return offers

    return register


class Schedule:
    """A game's `due`. Each rank lists the functions of steps that may be played in any order.

    A step that turns on an unknown fact is due, so that judging it asks. If the schedule is `patient`, the step
    waits until somebody gives the fact.
    """

    def __init__(self, game: Game, *ranks: Iterable[Callable[..., Any]], patient: bool = False) -> None:
        self._ranks = [[game.sentence_of(step) for step in rank] for rank in ranks]
        self._patient = patient

    def __call__(self, t: Table[Any]) -> list[Due]:
        # What the rules cite while they are only being consulted is no part of any ruling.
        hearing, t.hearing = t.hearing, Hearing()
        try:
            return self.next_steps(t)
        finally:
            t.hearing = hearing

    def next_steps(self, t: Any) -> list[Due]:
        ranks = ([due for step in rank for due in self.instances(t, step)] for rank in self._ranks)
        return next(filter(None, ranks), [])

    def instances(self, t: Table[Any], step: Sentence, choices: Iterable[Sequence[Any]] | None = None) -> Iterator[Due]:
        """The step, filled in each way for which its `when` holds. There is none if its clause is not in force.

        `choices` narrow what may fill each blank.
        """
        if not (step.under and step.when and t.in_force(step.under)):
            return
        (form,) = step.forms
        for values in product(*(choices or (blank.choices(t) for blank in form.blanks))):
            arguments = {blank.fills: value for blank, value in zip(form.blanks, values, strict=True)}
            try:
                if step.when(t, **arguments) and not is_set_aside(t, step, values):
                    offers = (offer for each in _OFFERS.get(step.function, ()) for offer in each(t, **arguments))
                    yield Due(Said(form, arguments), tuple(offers))
            except Unsettled:
                if not self._patient:
                    yield Due(Said(form, arguments))


def is_set_aside(t: Table[Any], step: Sentence, values: tuple[Any, ...]) -> bool:
    """By a house rule that switches its clause off in this case. It could only be refused."""
    return any(rule.sets_aside(t, values) for rule in t.house.rules if rule.move is step)
