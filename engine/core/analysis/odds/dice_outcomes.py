"""Every way that dice can fall, and so every way that one move can come out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from random import Random
from typing import Any

from engine.core.cells import Changes, Unsettled
from engine.core.dice import SKULL, Roll, Tally, any_roll, faces_of, read_off, showing, sides_of
from engine.core.errors import InputError
from engine.core.judge import play
from engine.core.questions import Asking, Question
from engine.core.reading.cells_to_facts import ask_for
from engine.core.sentences import Said
from engine.core.table import Hearing, Refusal, Table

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


@dataclass(frozen=True)
class Attempt:
    """A move, with the dice that have already been given for it."""

    said: Said
    anyway: bool = False
    rolls: tuple[Roll, ...] = ()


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


def outcomes(table: Table[Any], attempt: Attempt, budget: Budget) -> Iterator[tuple[Changes | Refusal, Fraction]]:
    """Each is given while the table shows it. The lowest rolls come first, and the table ends as it began."""
    pending = [(attempt.rolls, CERTAIN)]
    while pending:
        budget.spend()
        rolls, chance = pending.pop()
        result = run(table, attempt, rolls)
        if isinstance(result, Question):
            pending += [((*rolls, roll), chance * p) for roll, p in reversed(falls(result))]
            continue
        try:
            yield result, chance
        finally:
            if not isinstance(result, Refusal):
                table.cells.values.update({cell: old for cell, (old, _) in result.items()})


def any_fall(random: Random, question: Question) -> Roll:
    """One of its `falls`, by rolling the dice."""
    roll = any_roll(random, question)
    return showing(question, read_off(question, roll))


def run(table: Table[Any], attempt: Attempt, rolls: tuple[Roll, ...]) -> Changes | Refusal | Question:
    """The table is left as the move leaves it, if that gets to its end."""
    table.hearing = Hearing(list(rolls), attempt.anyway)
    try:
        play(table, attempt.said.sentence, attempt.said.arguments)
        return table.cells.commit()
    except Refusal as refusal:
        return refusal
    except Asking as asking:
        return asking.question
    except Unsettled as unsettled:
        table.cells.roll_back()
        raise depends_on(table, unsettled.cell) from None
    finally:
        table.cells.roll_back()


def depends_on(table: Table[Any], cell: str) -> InputError:
    return InputError("The odds depend on another fact. Say it before the move.", ask_for(table, cell).text)
