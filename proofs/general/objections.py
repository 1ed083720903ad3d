"""One move as formulas, with a separate one for each clause that could refuse it."""

from collections.abc import Mapping, Sequence
from types import MethodType
from typing import Any

from engine.core.clauses import Clause, Dispute
from engine.core.judging.judge import play
from engine.core.sentences import Arguments, Sentence
from engine.core.table import Table
from proofs.smt.terms import Truth, and_, not_
from proofs.translate.state import State, any_of
from proofs.translate.symbolic_table import DeadEnd, Method
from proofs.translate.translator import Translator
from proofs.translate.values import Among, Value, cases


def reading_of(dispute: Dispute) -> Among:
    return any_of(f"reading {dispute.id}", tuple(dispute.readings))


class ObjectionTranslator(Translator):
    """It notes each refusal and goes on as "anyway" would, so the move applies if nothing refuses or stops it.

    The reading of each dispute is left open, as the variants are.
    """

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.disputes: dict[Dispute, None] = {}
        # Those that may say "the text is silent" in place of "refused".
        self.silent: set[Clause] = set()

    @property
    def refusals(self) -> dict[Clause, Truth]:
        """When each clause refuses, in the order in which the rules come to them."""
        return {clause: when for clause, when in self.whole_move.marks.items() if when is not False}

    def made(self, table: Table[Any], move: Sentence, arguments: Arguments) -> Truth:
        """That nothing refuses a move which comes before the one in question. Its refusals are then forgotten."""
        try:
            self.call(play, (table, move, arguments))
        except DeadEnd:
            return False
        allowed = and_(not_(self.stopped), *map(not_, self.refusals.values()))
        self.whole_move.marks.clear()
        return allowed

    def call(self, callee: Value, args: Sequence[Value] = (), keywords: Mapping[str, Value] = {}) -> Value:
        if isinstance(callee, Method | MethodType):
            function = callee.function if isinstance(callee, Method) else callee.__func__
            if function is Table.reading:
                return self.each(cases(args[0]), self._reading)
            if function is Table.withhold:
                if (args[2] if len(args) > 2 else keywords.get("silent", False)) is not False:
                    self.silent.update(clause for _, clause in cases(args[0]))
                return self.each(cases(args[0]), self._withhold)
        return super().call(callee, args, keywords)

    def _reading(self, dispute: Dispute) -> Among:
        self.disputes[dispute] = None
        return reading_of(dispute)

    def _withhold(self, clause: Clause) -> None:
        self.mark(clause)
        if clause.firm:
            raise DeadEnd
