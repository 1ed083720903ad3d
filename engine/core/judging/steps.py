"""Steps: the moves of a long procedure that follow by themselves, since nobody has anything to choose."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from engine.core.cells import Unsettled
from engine.core.judging.attempts import Attempt
from engine.core.judging.weighing import run_minding_doubt
from engine.core.questions import Question
from engine.core.reading.cells_to_facts import tell
from engine.core.reading.narration import question_in, rule_on
from engine.core.rulings import Ruling, Verdict, net_changes
from engine.core.sentences import Said
from engine.core.table import Hearing, Table
from engine.core.text import listed

# Hears each move just after it is played, with its own ruling.
Witness = Callable[[Said, Ruling], None]

_LONGEST_RUN = 1000


class Pending(NamedTuple):
    attempt: Attempt
    question: Question


def nobody(said: Said, ruling: Ruling) -> None:
    """No witness."""


def follow(table: Table[Any], ruling: Ruling, witness: Witness = nobody, cued: bool = True) -> Ruling:
    """Play the steps that follow an allowed move, up to the next roll or choice, as part of its ruling."""
    rulings, told, cues = [ruling], list[str](), list[str]()
    while (due := table.game.due(table)) and not due[0].offers:
        said = due[0].said
        step = rule_on(table, Attempt(said))
        if step.verdict is not Verdict.ALLOWED:
            cues = [step.question.text if step.question else step.reason]
            break
        witness(said, step)
        rulings.append(step)
        told += [] if said.sentence.aside else [step.sentence]
        assert len(rulings) < _LONGEST_RUN, f'"{said}" follows without end'
    if due and due[0].offers:
        quoted = (f'"{offer}"' for offer in (*due[0].offers, "play on"))
        cues = [f"Say {listed(quoted, 'or')}."]
    ruling = replace(_as_one(table, rulings), steps=tuple(told))
    return _with_cues(table, ruling, cues) if cued else ruling


def is_due(table: Table[Any], said: Said) -> bool:
    return any(str(due.said) == str(said) for due in table.game.due(table))


def offered(table: Table[Any]) -> list[Pending]:
    """What each step that is due would ask. Any of them may be answered, but none has to be yet."""
    pending = []
    for step in (Attempt(due.said) for due in table.game.due(table)):
        scratch = table.copy()
        if question := question_in(scratch, run_minding_doubt(scratch, step.on(scratch), keep=False)):
            pending.append(Pending(step, question))
    return pending


def _as_one(table: Table[Any], rulings: Sequence[Ruling]) -> Ruling:
    if len(rulings) == 1:
        return rulings[0]
    changes = net_changes(rulings)
    return replace(
        rulings[0],
        clauses={id: numbers for ruling in rulings for id, numbers in ruling.clauses.items()},
        changes=changes,
        outcome=tell(table, changes),
        hand_over=tuple(each for ruling in rulings for each in ruling.hand_over),
        reminders=_each_once(ruling.reminders for ruling in rulings),
        disputes=_each_once(ruling.disputes for ruling in rulings),
        abilities=_each_once(ruling.abilities for ruling in rulings),
    )


def _each_once(groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(line for group in groups for line in group))


def _with_cues(table: Table[Any], ruling: Ruling, cues: Sequence[str]) -> Ruling:
    table.hearing = hearing = Hearing()
    try:
        with suppress(Unsettled):
            table.game.after_move.announce(table, ruling.changes)
    finally:
        # The prover does not hear this, so nothing that it writes may stand.
        table.cells.roll_back()
    cited = {clause.id: table.house.numbers_of(clause) for clause in hearing.cited}
    reminders = _each_once((ruling.reminders, hearing.reminders, cues))
    return replace(ruling, clauses={**ruling.clauses, **cited}, reminders=reminders)
