"""What came of an attempt, put into the words of a ruling."""

from dataclasses import replace
from typing import Any

from engine.core.abilities import NUMBER
from engine.core.cells import Unsettled, reversal
from engine.core.clauses import Clause, Dispute
from engine.core.errors import InputError
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import Outcome, run
from engine.core.judging.weighing import run_minding_doubt
from engine.core.questions import Question
from engine.core.reading.cells_to_facts import ask_for, tell
from engine.core.reading.hand_over import to_hand_over
from engine.core.rulings import Ruling, Verdict
from engine.core.table import Hearing, Refusal, Table
from engine.core.text import listed


def rule_on(table: Table[Any], attempt: Attempt) -> Ruling:
    """Plays it if it is allowed, and says what each other reading of a dispute would have given."""
    ruling = _narrated(table, attempt, run_minding_doubt(table, attempt))
    if ruling.question or not table.hearing.readings:
        return ruling
    doubts = []
    for dispute, taken in table.hearing.readings.items():
        for other in (reading for reading in dispute.readings if reading != taken):
            before = table.copy()
            before.cells.apply(reversal(ruling.changes))
            if otherwise := _otherwise(before, attempt.on(before), {dispute: other}, ruling):
                doubts.append(f'{dispute.id} is read as "{taken}". Read as "{other}", {otherwise}.')
    return replace(ruling, disputes=tuple(doubts))


def question_in(table: Table[Any], outcome: Outcome) -> Question | None:
    if isinstance(outcome, Unsettled):
        return ask_for(table, outcome.cell)
    return outcome if isinstance(outcome, Question) else None


def _narrated(table: Table[Any], attempt: Attempt, outcome: Outcome) -> Ruling:
    hearing = table.hearing

    def ruling(verdict: Verdict, *first: Clause, **details: Any) -> Ruling:
        granting = table.game.ability_kit.clause if hearing.abilities else None
        cited = (*first, *hearing.cited, *filter(None, [granting]))
        clauses = {clause.id: table.house.numbers_of(clause) | _own_numbers(hearing, clause) for clause in cited}
        details["abilities"] = tuple(filter(None, (each.words for each in hearing.abilities)))
        return Ruling(verdict, str(attempt), tuple(map(str, attempt.rolls)), clauses=clauses, **details)

    if isinstance(outcome, Refusal):
        verdict = Verdict.SILENT if outcome.silent else Verdict.REFUSED
        insisted = ' Other rules rest on this one, so "anyway" cannot waive it.' if attempt.anyway else ""
        return ruling(verdict, outcome.clause, reason=outcome.reason + insisted)
    if isinstance(outcome, Question | Unsettled):
        return ruling(Verdict.DEPENDS, question=question_in(table, outcome))
    return ruling(
        Verdict.ALLOWED,
        *hearing.waived,
        waived=tuple(dict.fromkeys(clause.id for clause in hearing.waived)),
        changes=outcome,
        outcome=tell(table, outcome),
        hand_over=to_hand_over(table, outcome),
        reminders=tuple(hearing.reminders),
    )


def _own_numbers(hearing: Hearing, clause: Clause) -> dict[str, int]:
    own = {each.about: each.amount for each in hearing.abilities if each.kind == NUMBER}
    return (
        {name: own[clause.number_id(name)] for name in clause.numbers if clause.number_id(name) in own} if own else {}
    )


def _otherwise(table: Table[Any], attempt: Attempt, readings: dict[Dispute, str], ruling: Ruling) -> str | None:
    """How the move comes out under another reading, if that differs."""
    try:
        other = _narrated(table, attempt, run(table, attempt, readings))
    except InputError:
        return "other dice would be rolled"
    if other.question:
        return f"it would depend on more ({other.question.text})"
    if other.verdict is not ruling.verdict:
        return f"the move would be {'left open' if other.verdict is Verdict.SILENT else other.verdict}"
    cells = {**ruling.changes, **other.changes}
    return listed(tell(table, (c for c in cells if ruling.changes.get(c) != other.changes.get(c)))) or None
