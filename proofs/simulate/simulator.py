"""Plays many battles to their ends at once. Those that wait for the same step take it together."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from engine.core.analysis.odds.dice_outcomes import depends_on
from engine.core.analysis.odds.walk import LONGEST_WALK, cannot_go_on, endless
from engine.core.cells import Cells
from engine.core.errors import InputError
from engine.core.game import Plan
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import run
from engine.core.pieces import Cell
from engine.core.table import Refusal, Table
from proofs.simulate.battles import UNKNOWN_CODE, Battles, joined, parted, with_rows
from proofs.simulate.dice import thrown
from proofs.simulate.evaluation import Column, evaluator, numbers, truths
from proofs.simulate.program import Move, Program, code_of
from proofs.smt.terms import Amount, Term, Truth, names_in

# Is told of each move before its writes: the battles, the places of those that play it, the move, and their values.
Witness = Callable[[Battles, Any, Move, Callable[[Amount], Column]], None]


def simulate(
    starts: Sequence[Table[Any]], each: int, plan: Plan, seed: Sequence[int], witness: Witness | None = None
) -> Iterator[Battles]:
    """The positions in which they end. So many are played from `each` start, and are numbered in that order."""
    table, random = starts[0].copy(), np.random.default_rng(seed)
    first = [Battles(start.cells.values, {}, np.arange(n * each, (n + 1) * each)) for n, start in enumerate(starts)]
    waiting: dict[object, list[Battles]] = {None: first}
    steps = np.zeros(len(starts) * each, np.int32)
    while waiting:
        battles = joined(table, waiting.pop(next(iter(waiting))))
        table.cells = Cells(dict(battles.values))
        batch = _Run(table, battles, plan, random, steps, witness)
        yield from batch.play()
        for key, part in batch.left:
            waiting.setdefault(key, []).append(part)


class _Run:
    """Battles that share a program. One in which a cell with no row changes has `left`, for another program."""

    def __init__(
        self,
        table: Table[Any],
        battles: Battles,
        plan: Plan,
        random: np.random.Generator,
        steps: Any,
        witness: Witness | None,
    ) -> None:
        tactics = table.game.tactics
        assert tactics
        self._table, self._random, self._steps, self._witness = table, random, steps, witness
        self._battles = with_rows(battles, tactics.restless(table))
        candidates = [*tactics.urgent(table, plan), *tactics.steps(table), *tactics.choices(table, plan, True)]
        self._program = Program(table, self._battles.rows, candidates)
        # The cells that are still the same in every battle.
        self._still = {name: int(row[0]) for name, row in self._battles.rows.items() if name not in battles.rows}
        self._waiting: dict[int, list[Any]] = defaultdict(list)
        self._counts: dict[int, int] = defaultdict(int)
        self._ended: list[Any] = []
        self.left: list[tuple[object, Battles]] = []

    def play(self) -> Iterator[Battles]:
        self._choose(np.arange(len(self._battles.ids)))
        while self._counts:
            number = max(self._counts, key=self._counts.__getitem__)
            del self._counts[number]
            if len(at := self._play(self._program.move(number), np.concatenate(self._waiting.pop(number)))):
                self._choose(at)
        if self._ended:
            yield from (part for _, part in parted(self._battles, np.concatenate(self._ended), {}))

    def _evaluator(self, at: Any, move: Move | None = None) -> Callable[[Amount], Column]:
        rows, still, rolled = self._battles.rows, self._still, dict[Term, Any]()

        def load(variable: Term) -> Column:
            name = variable.args[0]
            if name in rows:
                return still[name] if name in still else numbers(rows[name].take(at))
            if move is None or variable not in move.dice:
                # It is unknown, and whatever turns on it is in doubt.
                return False if variable.is_bool else 0
            roll, place = move.dice[variable]
            if roll.numbers[0] not in rolled:
                dice = np.where(value(roll.asked), value(roll.dice), 0)
                rolled[roll.numbers[0]] = thrown(self._random, roll, dice if dice.ndim else int(dice), len(at))
            return numbers(rolled[roll.numbers[0]][place])

        value = evaluator(load)
        return value

    def _choose(self, at: Any) -> None:
        program, value = self._program, self._evaluator(at)
        open_: Column = True
        for number, (guard, in_doubt) in enumerate(program.guards):
            if in_doubt is not False:
                self._require_known(value, in_doubt, open_, guard)
            if (chosen := value(guard)) is False or (chosen := truths(chosen & open_)) is False:
                continue
            if program.candidates[number].optional:
                move = program.move(number)
                trial = self._evaluator(at, move)
                self._require_known(trial, move.in_doubt, chosen, move.applies, *(roll.dice for roll in move.rolls))
                if (chosen := truths(chosen & trial(move.applies))) is False:
                    continue
            self._waiting[number].append(places := at if chosen is True else at[chosen])
            self._counts[number] += len(places)
            if chosen is True or (open_ := truths(open_ & ~chosen)) is False:
                return
        self._ended.append(at if open_ is True else at[open_])

    def _play(self, move: Move, at: Any) -> Any:
        """Gives the places of those that stay in this run."""
        value, battles = self._evaluator(at, move), self._battles
        rolled = (part for roll in move.rolls for part in (roll.asked, roll.dice))
        self._require_known(value, move.in_doubt, True, move.applies, *rolled)
        if (applies := value(move.applies)) is not True:
            raise self._refusal(move, at[np.argmin(applies)])
        if self._witness:
            self._witness(battles, at, move, value)
        self._steps[ids := battles.ids[at]] += 1
        if self._steps[ids[0]] > LONGEST_WALK:
            raise endless()

        writes, changes = [], dict[Cell, Column]()
        leaves: Column = False
        for condition, group in move.writes.items():
            if (made := value(condition)) is False:
                continue
            for write in group:
                cell, code, doubt = write.cell, value(write.code), value(write.in_doubt)
                if doubt is False and cell.name in battles.rows:
                    writes.append((cell.name, made, code))
                    continue
                old = self._code(cell, at)
                new = np.where(made, np.where(doubt, UNKNOWN_CODE, code), old)
                if np.any(new != old):
                    changes[cell], leaves = new, leaves | (new != old)
        for name, made, code in writes:
            if name in self._still and type(code) is int and code == self._still[name]:
                continue
            self._still.pop(name, None)
            battles.rows[name][at if made is True else at[made]] = (
                code if made is True or type(code) is int else code[made]
            )
        if not changes:
            return at
        leaves = np.broadcast_to(leaves, len(at))
        self.left += parted(battles, at[leaves], {c: new[leaves] if new.ndim else new for c, new in changes.items()})
        return at[~leaves]

    def _code(self, cell: Cell, at: Any) -> Column:
        if cell.name in self._battles.rows:
            return self._battles.rows[cell.name][at]
        return UNKNOWN_CODE if cell.unknown else code_of(cell, cell.stored)

    def _require_known(
        self, value: Callable[[Amount], Column], in_doubt: Truth, among: Column, *causes: Amount
    ) -> None:
        if in_doubt is not False and truths(value(in_doubt) & among) is not False:
            names = sorted({name for cause in causes for name in names_in(cause)})
            unknown = [name for name in names if (cell := self._table.cell(name)) and cell.unknown]
            doubts = ((name, value(self._program.in_doubt(cause, name))) for cause in causes for name in unknown)
            raise depends_on(self._table, next((name for name, doubt in doubts if np.any(doubt & among)), unknown[0]))

    def _refusal(self, move: Move, at: int) -> InputError:
        self._table.cells = Cells(self._battles.values_of(self._table, at))
        if isinstance(outcome := run(self._table, Attempt(move.said), keep=False), Refusal):
            return cannot_go_on(move.said, outcome)
        return InputError(f'Play cannot go on: "{move.said}" is refused after some rolls.', "Check the house rules.")
