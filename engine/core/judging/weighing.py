"""Whether a move's result turns on something in doubt. The move is tried with each other value that it could have."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from engine.core.cells import UNKNOWN, Cells, Stored, Unsettled, WatchedValues
from engine.core.doubt import DOUBTS, Doubt, doubt_about, doubted, set_doubted
from engine.core.errors import InputError
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import Outcome, run
from engine.core.pieces import Cell, Number
from engine.core.questions import Question
from engine.core.table import Hearing, Refusal, Table


@dataclass
class _Trial:
    """A move played on a copy of the cells. With no `outcome`, the dice that were given do not suit it."""

    outcome: Outcome | None
    cells: Cells
    hearing: Hearing

    @property
    def played(self) -> bool:
        return isinstance(self.outcome, dict)

    def holds(self, cell: Cell) -> Stored:
        return self.cells.values.get(cell.name, cell.field.start)


def run_minding_doubt(table: Table[Any], attempt: Attempt, keep: bool = True) -> Outcome:
    """As `run`, but it asks where doubt could change the result, and clears the doubt that the move itself settles."""
    if not doubted(table):
        return run(table, attempt, keep=keep)
    watched = WatchedValues(table.cells.values)
    usual = _try(table, attempt, watched)
    remedied = isinstance(usual.outcome, Refusal) and usual.outcome.remedy and attempt.catching_up
    if remedied or usual.outcome is None or _only_keeps_time(table, attempt, usual):
        return run(table, attempt, keep=keep)
    beyond_doubt: list[Cell] = []
    pinned: dict[Doubt, list[list[Cell]]] = {}
    for doubt, cell in _doubts_among(table, [*watched.read, *_changed(usual)]):
        trials = (_try(table, attempt, {**table.cells.values, **other}) for other in doubt.alternatives(cell))
        others = []
        for other in (trial for trial in trials if _could_be(trial, usual)):
            if _differs(table, cell, usual, other):
                table.hearing = Hearing(usual.hearing.rolls, cited=usual.hearing.cited)
                return Unsettled(cell.name)
            others.append(other)
        cells = doubt.stated_with(cell)
        if not others:
            pinned.setdefault(doubt, []).append(cells)
        elif all(other.played and other.holds(each) == usual.holds(each) for other in others for each in cells):
            beyond_doubt += cells
    # Two ships that must only be together are each pinned by the other, and may still be anywhere.
    beyond_doubt += [cell for first, *more in pinned.values() if not more for cell in first]
    outcome = run(table, attempt, keep=keep)
    if keep and isinstance(outcome, dict):
        forgotten = [name for name, (_, new) in outcome.items() if new == UNKNOWN]
        was = outcome.pop(DOUBTS, (table.setup.doubts,))[0]
        set_doubted(table, doubted(table).difference(forgotten, (cell.name for cell in beyond_doubt)))
        table.cells.commit()
        outcome |= {DOUBTS: (was, table.setup.doubts)} if was != table.setup.doubts else {}
    return outcome


def _only_keeps_time(table: Table[Any], attempt: Attempt, trial: _Trial) -> bool:
    """Such a move looks at every ship, and a round that is caught up has many of them."""
    if attempt.said.sentence.function not in table.game.timekeeping or not trial.played:
        return False
    return table.game.decisive.isdisjoint(cell.attribute for name in _changed(trial) if (cell := table.cell(name)))


def _try(table: Table[Any], attempt: Attempt, values: dict[str, Stored]) -> _Trial:
    real, table.cells = table.cells, Cells()
    table.cells.values = values
    try:
        return _Trial(run(table, attempt), table.cells, table.hearing)
    except InputError:
        return _Trial(None, table.cells, table.hearing)
    finally:
        table.cells = real


def _changed(trial: _Trial) -> Mapping[str, object]:
    return trial.outcome if isinstance(trial.outcome, dict) else {}


def _doubts_among(table: Table[Any], names: list[str]) -> Iterator[tuple[Doubt, Cell]]:
    """In the order in which the move read them. Cells that are stated together come once."""
    left = set(doubted(table))
    for name in names:
        if name in left and (cell := table.cell(name)) and not cell.unknown and (doubt := doubt_about(cell.attribute)):
            left -= {each.name for each in doubt.stated_with(cell)}
            yield doubt, cell


def _could_be(trial: _Trial, usual: _Trial) -> bool:
    """A move that is reported is evidence that it could be made."""
    if isinstance(trial.outcome, Refusal):
        # Where a rule refuses it as things stand, it is enough that only bookkeeping would otherwise.
        return bool(trial.hearing.catching_up and trial.outcome.remedy) and isinstance(usual.outcome, Refusal)
    return set(trial.hearing.waived) <= set(usual.hearing.waived)


def _differs(table: Table[Any], doubtful: Cell, usual: _Trial, other: _Trial) -> bool:
    if isinstance(usual.outcome, Unsettled):
        # It is no use to ask what a port demands before it is known which port.
        return isinstance(other.outcome, Unsettled) and _is_its_like(table, usual.outcome.cell, other.outcome.cell)
    if isinstance(other.outcome, Unsettled):
        # It says nothing either way, unless it is nearer to being played than a refusal is.
        return isinstance(usual.outcome, Refusal) and len(other.hearing.cited) > len(usual.hearing.cited)
    if isinstance(usual.outcome, Question) and isinstance(other.outcome, Question):
        return (usual.outcome.player, usual.outcome.dice) != (other.outcome.player, other.outcome.dice)
    if not (usual.played and other.played):
        return True
    cells = (table.cell(name) for name in {**_changed(usual), **_changed(other)} if name != DOUBTS)
    return any(cell and usual.holds(cell) != other.holds(cell) and _counts(cell, doubtful) for cell in cells)


def _counts(cell: Cell, doubtful: Cell) -> bool:
    """Whether the cell is part of the result. What is in doubt anyway is not, unless an amount is handed over."""
    table = cell.piece.table
    if cell.attribute in table.game.routine:
        return False
    if isinstance(doubtful.field, Number) and isinstance(cell.field, Number) and cell.piece.id != doubtful.piece.id:
        return True
    fact = table.facts.get(cell.attribute)
    return cell.name not in doubted(table) and fact is not None and not fact.aside


def _is_its_like(table: Table[Any], name: str, other_name: str) -> bool:
    """Whether they are the same field of two pieces."""
    cell, other = table.cell(name), table.cell(other_name)
    return bool(cell and other and cell.attribute is other.attribute and cell.piece.id != other.piece.id)
