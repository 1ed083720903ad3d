"""Shortcuts: a result in one line, or a move with a detail left out.

A shortcut only plays real moves, so their clauses, house rules and laws hold for it, and it needs no proof of its own.
It applies whole or not at all, like any move.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from inspect import signature
from typing import Any, NoReturn

from engine.core.cells import UNKNOWN, Stored
from engine.core.dice import Roll
from engine.core.judging.judge import play
from engine.core.parameters import Count
from engine.core.pieces import Cell
from engine.core.questions import Asking, Question
from engine.core.sentences import VENUE, Said
from engine.core.table import Table
from engine.core.text import listed


def make(t: Table[Any], move: Callable[..., None], **arguments: Any) -> None:
    play(t, t.game.sentence_of(move), arguments)


@contextmanager
def rolling(t: Table[Any], *rolls: Roll) -> Iterator[None]:
    """The moves made meanwhile take these before any dice that the referee gave. They need not take them all."""
    given, t.hearing.rolls = t.hearing.rolls, [*rolls, *t.hearing.rolls]
    try:
        yield
    finally:
        t.hearing.rolls = given[max(0, len(given) - len(t.hearing.rolls)) :]


@contextmanager
def supposing(cell: Cell, stored: Stored) -> Iterator[None]:
    """Lends a value to an unknown cell, for a move that reads it though the result does not turn on it."""
    unknown = cell.unknown
    if unknown:
        cell.put(stored)
    yield
    if unknown:
        cell.put(UNKNOWN)


def ask(question: str, *replies: str) -> NoReturn:
    """For a detail that the line left out. Each reply is the line in full, perhaps with a blank."""
    quoted = listed((f'"{reply}"' for reply in replies), "or")
    raise Asking(Question(f"{question} Say {quoted}.", replies))


def restates(said: Said, waiting: Said) -> bool:
    """Whether a line takes the place of the move that waits, by giving its missing detail or its result."""
    ours, theirs = ({each.sentence.function, *each.sentence.stands_for} for each in (said, waiting))
    either_is_short = bool(said.sentence.stands_for or waiting.sentence.stands_for)
    named = _subjects(said), _subjects(waiting)
    return either_is_short and not ours.isdisjoint(theirs) and (named[1] <= named[0] or set() < named[0] <= named[1])


def in_the_same_place(said: Said, waiting: Said) -> Said:
    """A line that restates the waiting move keeps the place that was given for it."""
    return (VENUE in waiting.arguments and said.placed(waiting.arguments[VENUE])) or said


def _subjects(said: Said) -> set[str]:
    """Whom and what it names. A number may be corrected, and a place or a heading need not be repeated."""
    moves = said.sentence.stands_for or (said.sentence.function,)
    given = {name for move in moves for name in signature(move).parameters} - {VENUE}
    blanks = (blank for blank in said.form.blanks if blank.takes_pieces or blank.fills in given)
    return {str(said.arguments[blank.fills]) for blank in blanks if not isinstance(blank, Count)}
