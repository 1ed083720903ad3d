"""What the rulebook's scenarios teach a player: where a move or a clause comes up, and what is said on the way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from engine.core.cells import UNKNOWN, Stored
from engine.core.dice import Roll
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.rulings import Ruling, Verdict
from engine.core.scenario import Scenario
from engine.core.sentences import Said
from engine.core.umpire import Umpire
from engine.games import GAMES


@dataclass(frozen=True, eq=False)
class Beat:
    """One move of a scenario, and the position before it, of which facts have just `stated` some cells."""

    values: dict[str, Stored]
    stated: dict[str, Stored]
    text: str
    rolls: tuple[Roll, ...]
    refused_under: str
    # That of the move's first clause.
    variant: str
    # The sentences that stated those cells, each with its own.
    facts: tuple[tuple[str, tuple[str, ...]], ...]
    changes: dict[str, Stored]


# A scenario's moves, up to the one that reaches a goal.
Lesson = tuple[Beat, ...]


def study(game: Game, scenarios: Iterable[Scenario]) -> dict[str, list[Lesson]]:
    """The lessons for each move's expression, and for each clause that one of its own scenarios cites."""
    lessons: dict[str, list[Lesson]] = defaultdict(list)
    for scenario in scenarios:
        # A scenario that is wrong is for `run` to report.
        with suppress(InputError):
            for goal, lesson in dict(reversed(list(_lessons(game, scenario)))).items():
                lessons[goal].append(lesson)
    return dict(lessons)


def _lessons(game: Game, scenario: Scenario) -> Iterator[tuple[str, Lesson]]:
    umpire = Umpire(GAMES)
    beats: list[Beat] = []
    played: list[Said] = []
    stated: dict[str, Stored] = {}
    told: list[tuple[str, tuple[str, ...]]] = []

    def witness(said: Said, ruling: Ruling) -> None:
        played.append(said)

    umpire.witness = witness
    for step in (each for each in scenario.steps if not each.checks):
        values, played[:] = dict(umpire.table.cells.values), []
        rulings = umpire.hear(step.text)
        if rulings[0].opens_game:
            beats, stated, told = [], {}, []
        elif rulings[0].verdict is Verdict.SET:
            facts = {cell: new for cell, (_, new) in rulings[0].changes.items() if new != UNKNOWN}
            stated, values = stated | facts, values | facts
            told.append((step.text, tuple(facts)))
        ruling = rulings[-1]
        if umpire.table.game is not game or not (played or ruling.turned_down):
            continue
        attempt = umpire.attempt
        cited = list(ruling.clauses)[: 1 if ruling.turned_down else None]
        first = "".join(cited[:1])
        changes = {cell: new for cell, (_, new) in ruling.changes.items()}
        refused_under, variant = first * ruling.turned_down, first.rpartition(".")[0]
        beat = Beat(values, stated, str(attempt.said), attempt.rolls, refused_under, variant, tuple(told), changes)
        for goal in (*(said.form.expression for said in played), *(c for c in cited if c in scenario.clauses)):
            yield goal, (*beats, beat)
        if played:
            beats, stated, told = [*beats, beat], {}, []
