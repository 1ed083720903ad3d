"""A question about chances, read from sentences: facts, moves, then the facts whose chance is wanted."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from random import Random
from statistics import NormalDist

from engine.core.analysis.odds.dice_outcomes import Budget, TooMany, depends_on
from engine.core.analysis.odds.plans import plan_of
from engine.core.analysis.odds.target_fact import Observation, Wanted, uncompared
from engine.core.analysis.odds.walk import Walk, WalkEnd
from engine.core.errors import InputError
from engine.core.game import Game, Tactics
from engine.core.house_rules import NO_HOUSE, House
from engine.core.judging.attempts import Attempt
from engine.core.judging.steps import nobody
from engine.core.parameters import Newcomer
from engine.core.prompt.prompt import KEYWORD
from engine.core.reading.builtin_sentences import answer_roll, play_on
from engine.core.reading.expectations import summary
from engine.core.sentences import Kind, Said
from engine.core.text import tidy
from engine.core.umpire import Umpire

MOST_RUNS = 150_000
TRIALS = 1000
CONFIDENCE = 0.95

_ASKING = re.compile(r"(?i)^\s*then\s|\?\s*$|\bat (least|most) ")


@dataclass(frozen=True)
class Odds:
    """`trials` is 0 if the chances are exact."""

    endings: Mapping[WalkEnd, Fraction]
    trials: int = 0

    @property
    def chance(self) -> Fraction:
        return sum((p for ending, p in self.endings.items() if ending.wanted), Fraction(0))

    @property
    def exact(self) -> Fraction | None:
        return None if self.trials else self.chance

    @property
    def estimate(self) -> float:
        return float(self.chance)

    @property
    def low(self) -> float:
        return self._wilson(-1) if self.trials and self.chance else self.estimate

    @property
    def high(self) -> float:
        return self._wilson(1) if self.trials and self.chance < 1 else self.estimate

    def _wilson(self, side: int) -> float:
        z, n, p = NormalDist().inv_cdf((1 + CONFIDENCE) / 2), self.trials, self.estimate
        return (p + z * z / (2 * n) + side * z * sqrt(p * (1 - p) / n + z * z / (4 * n * n))) / (1 + z * z / n)

    def spread(self, fact: int) -> dict[Observation, Fraction]:
        """The ways that one wanted fact can come out."""
        spread: dict[Observation, Fraction] = defaultdict(Fraction)
        for ending, p in self.endings.items():
            spread[ending.observations[fact]] += p
        return dict(sorted(spread.items(), key=lambda each: (each[0].number, each[0].words)))

    @property
    def refusals(self) -> dict[str, Fraction]:
        refusals: dict[str, Fraction] = defaultdict(Fraction)
        for ending, p in self.endings.items():
            refusals[ending.refusal] += p
        return {words: p for words, p in refusals.items() if words}


def sampled(endings: Iterable[WalkEnd]) -> Odds:
    counts = Counter(endings)
    return Odds({ending: Fraction(count, counts.total()) for ending, count in counts.items()}, counts.total())


class Query:
    """Sentences are played as they come until one leaves dice unrolled. The moves after that are played every way."""

    wanted: list[Wanted]
    tactics: Tactics | None
    to_the_end: bool
    walk: Walk

    def __init__(
        self,
        sentences: Sequence[str],
        games: Sequence[Game],
        house: House = NO_HOUSE,
        to_the_end: bool = False,
        start: Umpire | None = None,
        tactics: Sequence[str] = (),
    ) -> None:
        """With `start`, it begins from a copy of that umpire's table. Dice that are due there count as a move."""
        self._umpire = umpire = start.copy() if start else Umpire(games, house, strangers=True)
        umpire.witness = nobody
        self._later: list[Attempt] = []
        self._last_move: Said | None = None
        moved = umpire.question is not None
        facts: list[tuple[int, str]] = []
        for number, typed in enumerate(sentences, 1):
            line = _plain(typed)
            try:
                said, anyway = umpire.read(uncompared(line, umpire)[0])
                # A fight that was set up by facts needs no move.
                asks = _ASKING.search(typed) or number == len(sentences)
                moved = moved or bool(asks and (to_the_end or umpire.question))
                if moved and said.sentence.kind in (Kind.FACT, Kind.CHECK):
                    facts.append((number, line))
                    continue
                for earlier in facts:
                    self._set(earlier[1])
                facts.clear()
                self._hear(line, said, anyway)
                moved = moved or self._last_move is not None or said.sentence.function in (answer_roll, play_on)
            except InputError as error:
                raise error.at(f"sentence {number}") from None
        if not facts:
            hint = 'Give the facts, a move, and then what should come of it, such as "Anne has found Marie".'
            raise InputError(f"There is no {'outcome' if moved else 'move'} to give the odds of.", hint)
        self.wanted = [self._wanted(number, line) for number, line in facts]
        self.table, self.tactics, self.plan = (
            umpire.table.copy(),
            umpire.table.game.tactics,
            plan_of(tactics, umpire.table),
        )
        last = self._last_move and self._last_move.sentence.function
        self.to_the_end = self.tactics is not None and (to_the_end or last in self.tactics.openers)
        begun = self._begun()
        self.walk = Walk(umpire.table, (*begun, *self._later), self.wanted, bool(begun), self.to_the_end, self.plan)
        # Whether all that is left to play is steps and tactics.
        self.plays_itself = not begun and not self._later

    def exactly(self, runs: int = MOST_RUNS) -> Odds | None:
        """None for a whole battle, or if there are too many cases."""
        try:
            return None if self.to_the_end else Odds(self.walk.exactly(Budget(runs)))
        except TooMany:
            return None

    def trials(self, seed: int, numbers: range) -> list[WalkEnd]:
        """Each trial has its own dice, so they can be shared out in any way."""
        return [self.walk.at_random(Random(f"{seed}/{number}")) for number in numbers]

    def _hear(self, line: str, said: Said, anyway: bool) -> None:
        umpire, kind = self._umpire, said.sentence.kind
        if kind in (Kind.CHECK, Kind.EXPECTATION):
            raise InputError(f'"{said}" cannot be said here.', "Give facts, then moves, then facts about the table.")
        if kind in (Kind.MOVE, Kind.EFFECT):
            self._last_move = said
            if self._later or (umpire.waiting and self._begun()):
                self._later.append(Attempt(_with_known_names(said), anyway=anyway))
                return
        elif self._later:
            raise _after_chance(line)
        elif kind is Kind.FACT:
            self._set(line)
            return
        ruling = umpire.hear(line)[-1]
        if ruling.turned_down and said is self._last_move and umpire.question:
            # It may be allowed once the dice that are due have been rolled.
            self._later.append(umpire.attempt)
        elif ruling.turned_down:
            raise InputError(summary(ruling), "`sealawyer ask` says what would have to differ.")

    def _set(self, line: str) -> None:
        question = self._umpire.waiting and self._umpire.waiting.question
        if uncompared(line, self._umpire)[1]:
            raise InputError(f'"{line}" cannot be set.', "Give the exact number.")
        if self._later or (question and question.dice):
            raise _after_chance(line)
        self._umpire.hear(line)

    def _begun(self) -> list[Attempt]:
        """The move that waits for dice, if any."""
        umpire = self._umpire
        if umpire.waiting is None or umpire.waiting.question is None:
            return []
        if not (umpire.waiting.question.dice or umpire.waiting.question.cell):
            raise InputError(summary(umpire.waiting), "Give the line in full.")
        if not umpire.waiting.question.dice:
            raise depends_on(umpire.table, umpire.waiting.question.cell)
        _with_known_names(umpire.attempt.said)
        return [umpire.attempt]

    def _wanted(self, number: int, line: str) -> Wanted:
        try:
            plain, test = uncompared(line, self._umpire)
            said = _with_known_names(self._umpire.read(plain)[0])
            wanted = Wanted(said, test)
            if test and len(wanted.counts) != 1:
                raise InputError(f'"{test.value}" needs a fact with one number.', f'Say just "{said}".')
        except InputError as error:
            raise error.at(f"sentence {number}") from None
        return wanted


def odds(
    sentences: Sequence[str], games: Sequence[Game], house: House = NO_HOUSE, trials: int = TRIALS, seed: int = 0
) -> Odds:
    query = Query(sentences, games, house)
    return query.exactly() or sampled(query.trials(seed, range(trials)))


def _plain(line: str) -> str:
    text = tidy(line)
    keyword = KEYWORD.match(text)
    return text[keyword.end() if keyword else 0 :].rstrip("? ")


def _with_known_names(said: Said) -> Said:
    for value in said.arguments.values():
        if isinstance(value, Newcomer):
            raise InputError(f'There is no player "{value}".', "Name each one before the first move.")
    return said


def _after_chance(line: str) -> InputError:
    return InputError(f'"{line}" comes after dice that have not been rolled.', "Say it before the moves.")
