"""Every way that dice can fall, and so every way that one move can come out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from random import Random
from typing import Any

from engine.core.analysis.odds.memo import Baseline, MemoizedRule, Position, Run
from engine.core.cells import Changes, Unsettled
from engine.core.dice import SKULL, Roll, Tally, any_roll, faces_of, read_off, showing, sides_of
from engine.core.errors import InputError
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import run
from engine.core.questions import Question
from engine.core.reading.cells_to_facts import ask_for
from engine.core.table import Refusal, Table

MOST_DICE = 100
_MOST_FALLS = 20_000

CERTAIN = Fraction(1)


class TooMany(Exception):
    """There are too many cases to go through them all."""


class Budget:
    """How many more cases may be tried."""

    def __init__(self, runs: int) -> None:
        self.runs = runs

    def spend(self) -> None:
        self.runs -= 1
        if self.runs < 0:
            raise TooMany


@lru_cache(maxsize=1024)
def falls(question: Question) -> list[tuple[Roll, Fraction]]:
    """Rolls that the rules cannot tell apart are one."""
    return [(showing(question, read), p) for read, p in tallies(question.tally, question.dice, question.sides)]


@cache
def tallies(tally: str, dice: int, sides: int) -> Sequence[tuple[tuple[int, ...], Fraction]]:
    """What can be read off the dice, lowest first, with its chance."""
    die, faces = sides_of(sides), faces_of(sides)
    if dice > MOST_DICE or (tally == Tally.FACES and comb(dice + len(faces) - 1, dice) > _MOST_FALLS):
        raise TooMany
    if tally == Tally.FACES:
        hands = (tuple(map(hand.count, faces)) for hand in combinations_with_replacement(faces, dice))
        ways = {hand: _arrangements(hand) * prod(map(pow, map(die.count, faces), hand)) for hand in hands}
    else:
        worth = [int(side == SKULL) if tally == Tally.SKULLS else int(side) for side in die]
        ways = {(total,): count for total, count in sorted(_sums(worth, dice).items())}
    return [(read, Fraction(count, len(die) ** dice)) for read, count in ways.items()]


def _arrangements(counts: tuple[int, ...]) -> int:
    return factorial(sum(counts)) // prod(map(factorial, counts))


def _sums(worth: list[int], dice: int) -> Counter[int]:
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            for side in worth:
                ways[total + side] += count
    return ways


class MemoizedMove(MemoizedRule[Changes | Refusal | Question]):
    """An attempt, which keeps the attempts that each further roll makes of it."""

    def __init__(self, baseline: Baseline, attempt: Attempt) -> None:
        super().__init__(baseline, partial(_run, baseline.table, attempt))
        self.attempt = attempt
        self._rolled: dict[Roll, MemoizedMove] = {}

    def rolling(self, roll: Roll) -> "MemoizedMove":
        if (move := self._rolled.get(roll)) is None:
            move = self._rolled[roll] = MemoizedMove(self._baseline, self.attempt.rolling(roll))
        return move

    def ways(self, position: Position, budget: Budget) -> Iterator[tuple[Run[Changes | Refusal | Question], Fraction]]:
        """Every way that it ends, the highest rolls first."""
        pending = [(self, CERTAIN)]
        while pending:
            budget.spend()
            move, chance = pending.pop()
            if question := (played := move.at(position)).question:
                pending += ((move.rolling(roll), p if chance is CERTAIN else chance * p) for roll, p in falls(question))
            else:
                yield played, chance


def any_fall(random: Random, question: Question) -> Roll:
    """One of its `falls`, by rolling the dice."""
    roll = any_roll(random, question)
    return showing(question, read_off(question, roll))


def _run(table: Table[Any], attempt: Attempt) -> Changes | Refusal | Question:
    if isinstance(outcome := run(table, attempt), Unsettled):
        raise depends_on(table, outcome.cell)
    return outcome


def depends_on(table: Table[Any], cell: str) -> InputError:
    return InputError("The odds depend on another fact. Say it before the move.", ask_for(table, cell).text)
