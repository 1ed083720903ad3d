"""The most ordinary position in which the move is allowed, checked on the real engine."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from engine.core.cells import Stored
from engine.core.clauses import Clause
from engine.core.dice import Tally, showing
from engine.core.errors import InputError
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import run
from engine.core.pieces import Cell, Number, Option
from engine.core.questions import Question
from engine.core.reading.cells_to_facts import holds, sayable, tell
from engine.core.sentences import Said
from engine.core.table import Table
from proofs.general.bookkeeping import awaits_a_step
from proofs.general.case import is_plain
from proofs.general.implied import WORTH_A_MENTION
from proofs.general.solving import Solving
from proofs.smt.solver import Model
from proofs.smt.terms import Truth, and_, names_in, not_
from proofs.translate.state import table_in, value_in, variable_for
from proofs.translate.values import same


class Loophole(NamedTuple):
    """The `clauses` refuse the move where the facts in `usually` hold. Those in `instead` get round them."""

    clauses: Sequence[Clause] = ()
    usually: tuple[str, ...] = ()
    instead: tuple[str, ...] = ()
    is_rare: bool = False


class Witness:
    """`table` differs from the stated one only in the `changed` cells, and in those that were unknown."""

    def __init__(self, solving: Solving, model: Model) -> None:
        positions = solving.positions
        self.solving, self.model = solving, model
        self.table: Table[Any] = table_in(model, positions.stated, {}, positions.cells)
        for cell in self.table.layout().values():
            # The move is allowed whatever these hold.
            if cell.unknown:
                cell.put(_any_value(cell))
        self.table.cells.commit()
        self.changed = [cell for cell in positions.cells if not model[positions.as_stated(cell)]]
        *self.done, self.move = (
            Said(move.form, {name: value_in(model, value, {}) for name, value in arguments.items()})
            for move, arguments in (*positions.done, (positions.case.move, positions.arguments))
        )
        asked = (roll for roll in positions.rolls if roll.tally is not Tally.SHOWN and model[roll.asked])
        self.throws = [tuple(model[number] for number in roll.numbers) for roll in asked]

    @classmethod
    def find(cls, solving: Solving) -> "Witness | None":
        positions = solving.positions
        if not solving.find(positions.allowed):
            return None
        model = solving.nearest([*ordinary(solving, positions.cells), *positions.usual.values()], positions.allowed)
        return cls(solving, model) if model else None

    def holds(self, cell: Cell) -> Truth:
        """That the cell is as it is here."""
        return same(variable_for(cell), value_in(self.model, variable_for(cell), {}))

    def bears_out(self, fact: Said) -> bool:
        """For a fact that the solver could not be told."""
        return is_plain(fact) and holds(self.table, Attempt(fact).on(self.table).said)

    def cited(self) -> list[Clause] | None:
        """The clauses under which the engine allows it, or None if it does not."""
        return self._after.hearing.cited if self._after else None

    def leaves(self, fact: Said) -> bool:
        """Whether it is so once the engine has played the move."""
        return self._after is not None and (
            not is_plain(fact) or holds(self._after, Attempt(fact).on(self._after).said)
        )

    @cached_property
    def _after(self) -> Table[Any] | None:
        table, throws = self.table.copy(), iter(self.throws)
        for move in (*self.done, self.move):
            attempt = Attempt(move).on(table)
            try:
                while isinstance(outcome := run(table, attempt), Question):
                    attempt = attempt.rolling(showing(outcome, next(throws)))
            except (InputError, StopIteration):
                return None
            if not isinstance(outcome, dict):
                return None
        return table

    def despite(self) -> Loophole | None:
        """How this position gets round a rule, if the facts call for more to be unusual than the move itself does."""
        solving, positions = self.solving, self.solving.positions
        stated = names_in(positions.facts)
        granted = {words: each for words, each in positions.usual.items() if solving.find(each)}
        if all(cell.name in stated for cell in self.changed) and all(self.model[each] for each in granted.values()):
            return None
        rules = [clause for clause in positions.refusals if not awaits_a_step(clause)]
        content = and_(positions.sound, *(not_(positions.refusals[clause]) for clause in rules))
        others = [cell for cell in positions.cells if cell.name not in stated]
        given = ordinary(solving, [cell for cell in positions.cells if cell.name in stated])
        usual = solving.nearest([*ordinary(solving, others), *granted.values(), *given], positions.allowed, facts=False)
        kept = [cell for cell in others if usual and usual[positions.as_stated(cell)]]
        granted = {words: each for words, each in granted.items() if usual and usual[each]}
        as_usual = and_(*map(positions.as_stated, kept), *granted.values())
        if solving.find(content, as_usual) or not solving.find(positions.sound, as_usual):
            return None
        nearest = solving.nearest([*ordinary(solving, kept), *granted.values()], content)
        unusual = [cell.name for cell in kept if nearest and not nearest[positions.as_stated(cell)]]
        odd = [words for words, each in granted.items() if nearest and not nearest[each]]
        return Loophole(
            solving.forbidding(rules, as_usual),
            (*tell(positions.stated, unusual, asides=True), *(words[0] for words in odd)),
            (*tell(self.table, unusual, asides=True), *(words[1] for words in odd)),
            is_rare=bool(odd) or any(cell.attribute in WORTH_A_MENTION for cell in kept if cell.name in unusual),
        )


def _any_value(cell: Cell) -> Stored:
    if isinstance(cell.field, Option):
        return cell.field.encode(cell.field.options(cell.piece.table)[0])
    return max(0, (sayable(cell) or range(1))[0]) if isinstance(cell.field, Number) else False


def ordinary(solving: Solving, cells: Sequence[Cell]) -> list[Truth]:
    """Wishes that the cells be as stated. Those that no fact tells of come first, since an example cannot set them."""
    facts = solving.positions.table.facts
    return list(map(solving.positions.as_stated, sorted(cells, key=lambda cell: cell.attribute in facts)))
