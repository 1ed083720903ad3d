"""Judging one attempt at a move: run its function, then keep all that it wrote or none of it."""

import inspect
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from engine.core.abilities import lapse
from engine.core.cells import Changes, Unsettled
from engine.core.clauses import Clause, Dispute, Module
from engine.core.game import Game
from engine.core.house_rules import RuleOnMove
from engine.core.judging.attempts import Attempt
from engine.core.judging.limits import keep_within_limits
from engine.core.markers import settled
from engine.core.parameters import Newcomer, OneOf
from engine.core.pieces import Player
from engine.core.questions import Asking, Question
from engine.core.sentences import VENUE, Arguments, Said, Sentence
from engine.core.table import SWITCHED_OFF, Hearing, Refusal, Table

# What a move changed, or else what stopped it: a clause, a call for dice, or a cell that nobody has given.
Outcome = Changes | Refusal | Question | Unsettled


def run(
    table: Table[Any], attempt: Attempt, readings: Mapping[Dispute, str] | None = None, keep: bool = True
) -> Outcome:
    """The table changes only if the move gets to its end and is to be kept. Its `hearing` has what the rules said."""
    table.hearing = Hearing(list(attempt.rolls), attempt.anyway, dict(readings or {}), catching_up=attempt.catching_up)
    try:
        move, arguments = attempt.said.sentence, seated(table, attempt.said)
        if table.has_abilities():
            table.hearing.mover = next((each for each in arguments.values() if isinstance(each, Player)), None)
        if move.require_venue and VENUE in arguments:
            move.require_venue(table, arguments.pop(VENUE), arguments)
        play(table, move, arguments)
        if table.has_abilities():
            lapse(table, table.hearing.rolled_with)
        return table.cells.commit() if keep else {}
    except Asking as asking:
        return asking.question
    except Refusal as refusal:
        table.hearing.remedy = refusal.remedy
        return refusal
    except Unsettled as unsettled:
        return unsettled
    finally:
        table.cells.roll_back()


def play(t: Table[Any], move: Sentence, arguments: Arguments) -> None:
    """The one way in to a move, for the table and for the prover."""
    for proviso in t.house.exceptions:
        if proviso.card is None:
            t.setup.excepting[proviso.clause] = False
    for clause in t.house.watching:
        t.setup.watching[clause] = True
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
    for clause in t.house.watching:
        t.setup.watching[clause] = False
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
    for name in _arguments_among(move, t.game):
        module = _module_of(t, arguments[name]) if name in arguments else None
        if t.game.expansion is not None and not t.has(module):
            t.refuse(t.game.expansion.clause, f"This game is played without {module}, so it has no such thing.")


@settled
def _module_of(t: Table[Any], component: object) -> Module | None:
    return t.game.components.get(component)


@settled
@cache
def _arguments_among(move: Sentence, game: Game) -> tuple[str, ...]:
    """The arguments that may be a module's component."""
    blanks = (blank for form in move.forms for blank in form.blanks if isinstance(blank, OneOf))
    return tuple(dict.fromkeys(blank.fills for blank in blanks if not game.components.keys().isdisjoint(blank.values)))


def _require_switched_on(t: Table[Any], move: Sentence) -> None:
    if move.under is not None and t.in_play(move.under) and not t.under(move.under):
        t.withhold(move.under, SWITCHED_OFF)


@settled
def _rules_on(t: Table[Any], move: Sentence) -> tuple[RuleOnMove, ...]:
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
    outcome = run(table, Attempt(said), keep=False)
    return outcome.clause if isinstance(outcome, Refusal) else None
