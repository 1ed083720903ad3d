"""One line of search: some moves at one table, a sweep deeper each time."""

from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from engine.core.sentences import Form
from proofs.laws.facts import Never
from proofs.search.counterexample import ReplayedTrace, Trace, replay, trimmed
from proofs.search.model_to_trace import retold
from proofs.search.unrolling import Unrolling
from proofs.smt.solver import Undecided
from proofs.smt.terms import Truth, not_
from proofs.translate.transitions import System

MOST_SWEEPS = 12
_RETRIES = 4
# A formula with fewer turns than this gets another sweep, in which the game may come in a shorter order.
_ROOM_FOR_MORE = 40
# In Z3's own units of work, which a busy machine does not use up: about a second, and each try at a better game.
_EFFORT, _POLISH = 4_000_000, 2_000_000


class BoundedSearch:
    """`cleared` is the number of steps within which there is surely no game."""

    def __init__(self, system: System, forms: Sequence[Form], opening: Trace) -> None:
        self._opening = opening
        self._unrolling = Unrolling(system, opening.law, list(map(system.transition, forms)), _bits(system, opening))
        self._broken: Truth = False
        self._found: ReplayedTrace | None = None
        self._steps = 0
        self.system = system
        self.width = len({form.sentence for form in forms})
        self.cleared = 0

    @property
    def exhausted(self) -> bool:
        return self._unrolling.sweeps >= MOST_SWEEPS

    def advance(self, deadline: float) -> bool:
        """Go a sweep deeper, and say whether a game was found."""
        self._broken = self._unrolling.sweep()
        # Ruling out one depth can take longer than finding a game at the next.
        patience = self._unrolling.sweeps + len(self._unrolling.turns) / 50
        with suppress(Undecided):
            if self._find(seconds=deadline - monotonic(), work=int(patience * _EFFORT)):
                return True
            self.cleared = self._unrolling.sweeps
        return False

    def shortest(self) -> ReplayedTrace:
        """The game found, or one with no effects, then with fewer steps, if a little more work shows one."""
        unrolling = self._unrolling
        assert self._found
        wishes: list[Truth] = []
        if not self.exhausted and len(unrolling.turns) < _ROOM_FOR_MORE:
            self._broken = unrolling.sweep()
        with suppress(Undecided):
            plain = [not_(turn.taken) for turn in unrolling.turns if turn.is_effect]
            if not self._found.effects or self._find(*plain, work=_POLISH):
                wishes = plain
        chances = [turn.taken for turn in unrolling.turns]
        with suppress(Undecided):
            while self._steps and self._find(*wishes, unrolling.solver.at_most(self._steps - 1, chances), work=_POLISH):
                pass
        return self._found

    def _find(self, *wishes: Truth, seconds: float = 30, work: int = 0) -> bool:
        """False only if there is no model. One that the engine will not replay is set aside."""
        solver, doubts = self._unrolling.solver, list[Truth]()
        for _ in range(_RETRIES):
            model = solver.find(self._broken, *wishes, *doubts, seconds=seconds, work=work)
            if model is None and not doubts:
                return False
            if model is None:
                break
            trace, otherwise = retold(self._unrolling, self._opening, model)
            if replayed := replay(trace):
                replayed = trimmed(replayed)
                if not self._found or _cost(replayed) <= _cost(self._found):
                    self._found = replayed
                self._steps = sum(model[turn.taken] for turn in self._unrolling.turns)
                return True
            doubts.append(otherwise)
        raise Undecided("No model could be replayed")


def _cost(replayed: ReplayedTrace) -> tuple[bool, int]:
    return bool(replayed.effects), len(replayed.said)


def _bits(system: System, opening: Trace) -> int:
    """Room for the numbers that the law, the house rules and the opening speak of."""
    law = opening.law
    printed = (n for clause in law.about for n in clause.numbers.values())
    facts = law.predicate.facts if isinstance(law.predicate, Never) else ()
    said = [
        *(v for fact in facts for v in fact.said.arguments.values()),
        *(system.start or system.table).cells.values.values(),
    ]
    numbers = (abs(value) for value in said if isinstance(value, int))
    return (max(16, *system.house.numbers.values(), *printed, *numbers, 0) - 1).bit_length() + 4
