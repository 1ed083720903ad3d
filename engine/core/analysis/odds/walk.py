"""Play from a position on: the moves that were named, the steps that follow them, and the game's tactics."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from engine.core.analysis.odds.chain import End, Endless, endings
from engine.core.analysis.odds.dice_outcomes import Budget, MemoizedMove, any_fall, depends_on
from engine.core.analysis.odds.equivalent_states import EquivalentStates, Node
from engine.core.analysis.odds.memo import Baseline, MemoizedRule, Position
from engine.core.analysis.odds.target_fact import Observation, Wanted
from engine.core.cells import Unsettled
from engine.core.errors import InputError
from engine.core.judging.attempts import Attempt, drive
from engine.core.table import Refusal, Table

LONGEST_WALK = 20_000


@dataclass(frozen=True)
class WalkEnd:
    observations: tuple[Observation, ...]
    refusal: str

    @property
    def wanted(self) -> bool:
        return all(observation.holds for observation in self.observations)


class Walk:
    """If `begun`, the first of the `moves` is waiting for its dice, so no step comes before it."""

    def __init__(
        self, table: Table[Any], moves: Sequence[Attempt], wanted: Sequence[Wanted], begun: bool, to_the_end: bool
    ) -> None:
        self._table, self._wanted, self._begun, self._to_the_end = table, wanted, begun, to_the_end
        self._baseline = baseline = Baseline(table)
        self._named = [MemoizedMove(baseline, attempt) for attempt in moves]
        self._unnamed: dict[str, MemoizedMove] = {}
        self._next = [MemoizedRule(baseline, partial(self._what_comes, made)) for made in range(len(moves) + 1)]
        self.used_tactics = self.met_chance = False

    def exactly(self, budget: Budget) -> dict[WalkEnd, Fraction]:
        start: Node = (0, "", frozenset())
        states = EquivalentStates(self._baseline)
        try:
            return endings(start, partial(self._onward, states, budget), states.equivalent, states.explored)
        except Endless:
            raise _endless() from None

    def at_random(self, random: Random) -> WalkEnd:
        made, refusal, position = 0, "", Position()
        roll = partial(any_fall, random)
        for _ in range(LONGEST_WALK):
            move = self._next[made].at(position).result
            if not isinstance(move, MemoizedMove):
                return WalkEnd(move, refusal)
            # Most moves take no dice, and this loop is where a trial spends its time.
            if (played := move.at(position)).question:
                played = drive(move, partial(MemoizedMove.at, position=position), roll)
            if isinstance(played.result, Refusal):
                words = self._refused(move, played.result)
                refusal = refusal or words
            made, position = made + (move in self._named), played.after(position)
        raise _endless()

    def _onward(self, states: EquivalentStates, budget: Budget, node: Node) -> dict[Node, Fraction] | End[WalkEnd]:
        made, refusal, position = node[0], node[1], dict(node[2])
        coming = self._next[made].at(position)
        if not isinstance(coming.result, MemoizedMove):
            states.note(node, None, coming.read, [])
            return End(WalkEnd(coming.result, refusal))
        following: dict[Node, Fraction] = {}
        move, read, ways = coming.result, coming.read, []
        self.met_chance = self.met_chance or move.at(position).question is not None
        for played, chance in move.ways(position, budget):
            read |= played.read
            words = self._refused(move, played.result) if isinstance(played.result, Refusal) else ""
            after = (made + (move in self._named), refusal or words, frozenset(played.after(position).items()))
            following[after] = following[after] + chance if after in following else chance
            ways.append((after, played.wrote))
        states.note(node, move, read, ways)
        return following

    def _refused(self, move: MemoizedMove, refusal: Refusal) -> str:
        """A move that the question names may be refused, but not one that follows by itself."""
        words = f'"{move.attempt.said}" is {"left open" if refusal.silent else "refused"} under {refusal.clause.id}'
        if move not in self._named:
            raise InputError(f"Play cannot go on: {words}.", refusal.reason)
        return words

    def _what_comes(self, made: int) -> MemoizedMove | tuple[Observation, ...]:
        """The next move after that many named ones, or else how the wanted facts have come out."""
        table, more = self._table, made < len(self._named)
        if made == 0 and self._begun:
            return self._named[0]
        try:
            due, tactics = table.game.due(table), table.game.tactics
            said = None
            if tactics:
                said = tactics.unblock(table) if due else tactics.choose(table, self._to_the_end and not more)
        except Unsettled as unsettled:
            raise depends_on(table, unsettled.cell) from None
        self.used_tactics |= bool(said or (due and due[0].offers))
        if said := said or (due[0].said if due else None):
            return self._unnamed.setdefault(str(said), MemoizedMove(self._baseline, Attempt(said)))
        return self._named[made] if more else tuple(wanted.observe(table) for wanted in self._wanted)


def _endless() -> InputError:
    return InputError("Play can go on for ever from here, so there are no odds.", "Check the facts and house rules.")
