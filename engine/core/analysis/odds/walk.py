"""Play from a position on: the moves that were named, the steps that follow them, and the game's tactics."""

from collections.abc import Iterable, Sequence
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
from engine.core.game import Plan
from engine.core.judging.attempts import Attempt, drive
from engine.core.judging.judge import is_refused
from engine.core.sentences import Candidate, Said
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
        self,
        table: Table[Any],
        moves: Sequence[Attempt],
        wanted: Sequence[Wanted],
        begun: bool,
        to_the_end: bool,
        plan: Plan,
    ) -> None:
        self._plan = plan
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
            raise endless() from None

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
        raise endless()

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
        if move not in self._named:
            raise cannot_go_on(move.attempt.said, refusal)
        return _refused(move.attempt.said, refusal)

    def _what_comes(self, made: int) -> MemoizedMove | tuple[Observation, ...]:
        """The next move after that many named ones, or else how the wanted facts have come out."""
        table, more = self._table, made < len(self._named)
        if made == 0 and self._begun:
            return self._named[0]
        try:
            said, chosen = next_move(table, self._plan, self._to_the_end and not more)
        except Unsettled as unsettled:
            raise depends_on(table, unsettled.cell) from None
        self.used_tactics |= chosen
        if said:
            return self._unnamed.setdefault(str(said), MemoizedMove(self._baseline, Attempt(said)))
        return self._named[made] if more else tuple(wanted.observe(table) for wanted in self._wanted)


def next_move(table: Table[Any], plan: Plan, fight_on: bool) -> tuple[Said | None, bool]:
    """A step, or what the tactics choose, and whether a player could have done otherwise."""
    tactics = table.game.tactics
    if tactics and (said := _first(table, tactics.urgent(table, plan))):
        return said, True
    if due := table.game.due(table):
        return due[0].said, bool(due[0].offers)
    said = _first(table, tactics.choices(table, plan, fight_on)) if tactics else None
    return said, said is not None


def _first(table: Table[Any], candidates: Iterable[Candidate]) -> Said | None:
    wanted = (each for each in candidates if each.when(table, *each.values))
    return next((each.said for each in wanted if not (each.optional and is_refused(table, each.said))), None)


def _refused(said: Said, refusal: Refusal) -> str:
    return f'"{said}" is {"left open" if refusal.silent else "refused"} under {refusal.clause.id}'


def cannot_go_on(said: Said, refusal: Refusal) -> InputError:
    return InputError(f"Play cannot go on: {_refused(said, refusal)}.", refusal.reason)


def endless() -> InputError:
    return InputError("Play can go on for ever from here, so there are no odds.", "Check the facts and house rules.")
