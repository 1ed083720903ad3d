"""A table on which moves are tried: which could be said, what stops one, and which could take that away."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, product
from random import Random
from typing import Any

from engine.core.cells import Cells, WatchedValues
from engine.core.dice import Roll, any_roll
from engine.core.errors import InputError
from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import run
from engine.core.parameters import Count, Parameter
from engine.core.questions import Question
from engine.core.sentences import Form, Kind, Said, Sentence
from engine.core.table import Refusal
from proofs.bots.guide import guide_to
from proofs.bots.luck import Luck
from proofs.bots.playout import Playout, Position
from proofs.house_check.dependencies import sort_of
from proofs.house_check.flaws.games import stakes_of
from proofs.house_check.other_facts import numbers_in

EVERY_SKULL = 99
_MOST_FILLINGS = 60
# Refusals in the same words, after which the other ways to fill a form are taken to fare no better.
_ALIKE = 3


class FairLuck(Luck):
    def roll(self, random: Random, question: Question) -> Roll:
        return any_roll(random, question)


class Sandbox(Playout):
    """`writers` are the moves that change each sort of cell. `tried` counts the moves that have been judged."""

    def __init__(self, game: Game, house: House, writers: Mapping[str, Collection[Sentence]]) -> None:
        super().__init__(game, Random(0), house)
        self.stakes, self.guide, self.writers = stakes_of(game), guide_to(game), writers
        self.moves = [move for move in game.plays_under(house) if move.kind is Kind.MOVE and not move.automatic]
        self.tried = 0
        self._sayings: dict[tuple[object, ...], list[Said]] = {}
        # How often each move has taken a battle or the like forward. The likeliest is tried first.
        self.went_on = Counter[Sentence]()
        self._numbers = (1, 0, 2, 3, *numbers_in(house))

    def attempt(self, move: Said | str, luck: Luck | None = None) -> bool:
        """Whether it was played. Unless told otherwise, the dice are all skulls."""
        self.tried += 1
        with suppress(InputError):
            return self.play(self.read(move) if isinstance(move, str) else move, luck or Luck(skulls=EVERY_SKULL))
        return False

    def passes_time(self, move: Sentence) -> bool:
        return self.guide.keeps_time(move) or move.forms[0].expression in self.stakes.clock

    def changed_since(self, position: Position) -> list[str]:
        old, table = position.values, self.table
        unlike = (name for name, value in table.cells.values.items() if name not in old or old[name] != value)
        return [n for n in unlike if n in old or not (cell := table.cell(n)) or cell.stored != cell.field.start]

    def sorts(self, cells: Iterable[str]) -> set[str]:
        return {sort_of(self.table, name) for name in cells}

    def writing(self, sorts: Iterable[str]) -> list[Sentence]:
        wanted = {move for sort in sorts for move in self.writers.get(sort, ())}
        return [move for move in self.moves if move in wanted]

    def refusal(self, said: Said) -> Refusal | None:
        self.tried += 1
        try:
            outcome = run(self.table, Attempt(said), keep=False)
        except InputError as error:
            return Refusal(said.sentence.under, error.message) if said.sentence.under else None
        return outcome if isinstance(outcome, Refusal) else None

    def read_for(self, said: Said) -> list[str]:
        """The cells that judging the move looks at, in order."""
        cells, watcher = self.table.cells, Cells()
        watcher.values = watched = WatchedValues(cells.values)
        self.table.cells = watcher
        self.refusal(said)
        self.table.cells = cells
        return list(watched.read)

    def sayings(self, move: Sentence, liked: Collection[Any] = ()) -> Iterator[list[Said]]:
        """For each form, some ways to fill it. Those that use the `liked` values come first."""
        table = self.table
        if move.under is None or table.in_play(move.under):
            for form in move.forms:
                choices = tuple(tuple(self._choices(blank, liked)) for blank in form.blanks)
                if (form, choices) not in self._sayings:
                    self._sayings[form, choices] = list(islice(_filled(form, choices), _MOST_FILLINGS))
                yield self._sayings[form, choices]

    def open_sayings(
        self, move: Sentence, most: int, liked: Collection[Any] = (), thorough: bool = False
    ) -> list[Said]:
        """At `most` so many of each form that are not refused out of hand."""
        found: list[Said] = []
        for sayings in self.sayings(move, liked):
            samples = sayings[:: max(1, (len(sayings) - 1) // (_ALIKE - 1))]
            if not thorough and len(sayings) > 2 * _ALIKE:
                reasons = {refusal and refusal.reason for refusal in map(self.refusal, samples)}
                if len(reasons) == 1 and None not in reasons:
                    continue
            found += islice((said for said in sayings if not self.refusal(said)), most)
        return found

    def _choices(self, blank: Parameter, liked: Collection[Any]) -> Sequence[Any]:
        if isinstance(blank, Count):
            numbers = dict.fromkeys((*(each for each in liked if type(each) is int), *self._numbers))
            return [n for n in numbers if n in blank.range][:4] or [blank.range[0]]
        return sorted(blank.likely(self.table), key=lambda value: value not in liked)


def _filled(form: Form, choices: Sequence[Sequence[Any]]) -> Iterator[Said]:
    # The first blanks change fastest, so that a long list at the end does not crowd out the players.
    for values in product(*reversed(choices)):
        filled = {blank.fills: value for blank, value in zip(form.blanks, reversed(values), strict=True)}
        yield Said(form, {**form.implied, **filled})
