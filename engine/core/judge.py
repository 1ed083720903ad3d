"""Judging one move: run its function, then keep all that it wrote or none of it."""

import inspect
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from engine.core.cells import Cells, Unsettled, reversal
from engine.core.clauses import Clause, Dispute, Module
from engine.core.dice import Roll
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.limits import keep_within_limits
from engine.core.markers import settled
from engine.core.parameters import Newcomer, OneOf
from engine.core.questions import Asking
from engine.core.reading.cells_to_facts import ask_for, tell
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Arguments, Said, Sentence
from engine.core.table import Hearing, Refusal, Table
from engine.core.text import listed

if TYPE_CHECKING:
    from engine.core.house.rules import HouseRule


def play(t: Table[Any], move: Sentence, arguments: Arguments) -> None:
    """The one way in to a move, for the table and for the prover."""
    for proviso in t.house.exceptions:
        t.setup.excepting[proviso.clause] = False
    _require_in_play(t, move)
    _require_components(t, move, arguments)
    if move.under is not None and move.when is not None and not move.when(t, **arguments):
        t.withhold(move.under, "This step is not due.")
    if t.house.clauses and _concerns_the_house(t, move):
        values = tuple(arguments[name] if name in arguments else usual for name, usual in defaults(move))  # noqa: SIM401
        play_by_house(t, move, values, arguments)
    else:
        _require_switched_on(t, move)
        move.function(t, **arguments)
    keep_within_limits(t)


def play_by_house(t: Table[Any], move: Sentence, values: tuple[Any, ...], given: Collection[str]) -> None:
    """`values` are all the move's arguments, of which those named in `given` were said."""
    rules = _rules_on(t, move)
    plans = tuple(rule.before(t, values, given) for rule in rules)
    _require_switched_on(t, move)
    move.function(t, *values)
    for rule in rules:
        rule.end(t)
    for rule, plan in zip(rules, plans, strict=True):
        rule.after(t, plan)


def _require_in_play(t: Table[Any], move: Sentence) -> None:
    if move.under is not None and not t.playing(move.under.variant):
        t.withhold(move.under, f"{move.under.variant} is not in play.")
    if move.under is not None and not t.has(move.under.module):
        t.withhold(move.under, f"This game is played without {move.under.module}.")


def _require_components(t: Table[Any], move: Sentence, arguments: Arguments) -> None:
    for name in _names_of_components(t, move):
        module = _module_of(t, arguments[name]) if name in arguments else None
        if t.game.expansion is not None and not t.has(module):
            t.refuse(t.game.expansion.clause, f"This game is played without {module}, so it has no such thing.")


@settled
def _module_of(t: Table[Any], component: object) -> Module | None:
    return t.game.components.get(component)


@settled
def _names_of_components(t: Table[Any], move: Sentence) -> tuple[str, ...]:
    return _arguments_among(move, t.game)


@cache
def _arguments_among(move: Sentence, game: Game) -> tuple[str, ...]:
    """The arguments that may be a module's component."""
    blanks = (blank for form in move.forms for blank in form.blanks if isinstance(blank, OneOf))
    return tuple(dict.fromkeys(blank.fills for blank in blanks if not game.components.keys().isdisjoint(blank.values)))


def _require_switched_on(t: Table[Any], move: Sentence) -> None:
    if move.under is not None and t.in_play(move.under) and not t.under(move.under):
        t.withhold(move.under, "A house rule has switched this off.")


@settled
def _rules_on(t: Table[Any], move: Sentence) -> tuple["HouseRule", ...]:
    return tuple(rule for rule in t.house.rules if rule.move is move)


@settled
def _concerns_the_house(t: Table[Any], move: Sentence) -> bool:
    return move in t.house.moves or bool(_rules_on(t, move))


@settled
@cache
def defaults(sentence: Sentence) -> tuple[tuple[str, Any], ...]:
    """Each argument's name, and its value in a form that does not give it."""
    declared = inspect.signature(sentence.function).parameters
    usual = {name: each.default for name, each in declared.items() if each.default is not each.empty}
    return tuple((name, usual.get(name)) for name in sentence.argument_names)


def seated(table: Table[Any], said: Said) -> dict[str, Any]:
    """The arguments, with each newcomer given a seat."""
    return {
        name: table.seat(value.name) if isinstance(value, Newcomer) else value for name, value in said.arguments.items()
    }


def is_refused(table: Table[Any], said: Said) -> bool:
    return refusing_clause(table, said) is not None


def refusing_clause(table: Table[Any], said: Said) -> Clause | None:
    """A quick look, with no ruling and no change: what refuses the move before it asks anything."""
    table.hearing = Hearing()
    try:
        play(table, said.sentence, seated(table, said))
    except (Refusal, Asking, Unsettled) as stop:
        return stop.clause if isinstance(stop, Refusal) else None
    finally:
        table.cells.roll_back()
    return None


def judge(table: Table[Any], said: Said, rolls: Sequence[Roll] = (), anyway: bool = False) -> Ruling:
    ruling = _attempt(table, said, Hearing(list(rolls), anyway))
    hearing, readings = table.hearing, table.hearing.readings
    if ruling.question or not readings:
        return ruling
    after = dict(table.cells.values)
    table.cells.apply(reversal(ruling.changes))
    before = table.cells.values
    try:
        doubts = []
        for dispute, taken in readings.items():
            for other in (reading for reading in dispute.readings if reading != taken):
                table.cells = Cells(before)
                otherwise = _otherwise(table, said, Hearing(list(rolls), anyway, {dispute: other}), ruling)
                doubts += [_doubt(dispute, taken, other, otherwise)] if otherwise else []
    finally:
        table.cells, table.hearing = Cells(after), hearing
    return replace(ruling, disputes=tuple(doubts))


def _attempt(table: Table[Any], said: Said, hearing: Hearing) -> Ruling:
    table.hearing = hearing
    sentence = f"{said} anyway" if hearing.anyway else str(said)

    def ruling(verdict: Verdict, *first: Clause, **details: Any) -> Ruling:
        clauses = {clause.id: table.house.numbers_of(clause) for clause in (*first, *hearing.cited)}
        return Ruling(verdict, sentence, clauses=clauses, **details)

    try:
        play(table, said.sentence, seated(table, said))
        changes = table.cells.commit()
    except Refusal as refusal:
        verdict = Verdict.SILENT if refusal.silent else Verdict.REFUSED
        insisted = ' Other rules rest on this one, so "anyway" cannot waive it.' if hearing.anyway else ""
        return ruling(verdict, refusal.clause, reason=refusal.reason + insisted)
    except Asking as asking:
        return ruling(Verdict.DEPENDS, question=asking.question)
    except Unsettled as unsettled:
        table.cells.roll_back()
        return ruling(Verdict.DEPENDS, question=ask_for(table, unsettled.cell))
    finally:
        table.cells.roll_back()
    return ruling(
        Verdict.ALLOWED,
        *hearing.waived,
        waived=tuple(dict.fromkeys(clause.id for clause in hearing.waived)),
        changes=changes,
        outcome=tell(table, changes),
        reminders=tuple(hearing.reminders),
    )


def _otherwise(table: Table[Any], said: Said, hearing: Hearing, ruling: Ruling) -> str | None:
    """How the move comes out under another reading, if that differs."""
    try:
        other = _attempt(table, said, hearing)
    except InputError:
        return "other dice would be rolled"
    if other.question:
        return f"it would depend on more ({other.question.text})"
    if other.verdict is not ruling.verdict:
        return f"the move would be {'left open' if other.verdict is Verdict.SILENT else other.verdict}"
    cells = {**ruling.changes, **other.changes}
    return listed(tell(table, (c for c in cells if ruling.changes.get(c) != other.changes.get(c)))) or None


def _doubt(dispute: Dispute, taken: str, other: str, otherwise: str) -> str:
    return f'{dispute.id} is read as "{taken}". Read as "{other}", {otherwise}.'
