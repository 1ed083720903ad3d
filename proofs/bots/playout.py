"""One table in play, and the trail of lines that led to it from the opening sentence."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from engine.core.cells import Cells, Stored
from engine.core.clauses import Clause
from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.judging.judge import refusing_clause
from engine.core.judging.steps import Witness, is_due, nobody
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Kind, Said
from engine.core.table import Table
from engine.core.umpire import Umpire
from proofs.bots.luck import Luck
from proofs.bots.random_play import play_out


@dataclass(frozen=True, eq=False)
class Trail:
    """A line and all before it, with the facts and rolls that were its `answers`.

    It `reached` the moves that it played and the clauses that it cited, or else the clause that `refused` it.
    """

    before: Trail | None
    length: int
    text: str
    answers: tuple[str, ...] = ()
    reached: frozenset[str] = frozenset()
    refused: bool = False

    def lines(self) -> list[Trail]:
        lines = [self]
        while lines[-1].before:
            lines.append(lines[-1].before)
        return lines[::-1]


@dataclass(frozen=True, eq=False)
class Position:
    values: dict[str, Stored]
    trail: Trail | None


class Playout:
    """`found` has the shortest trail to each goal that was reached: a clause's id, or a move's expression."""

    def __init__(self, game: Game, random: Random, house: House = NO_HOUSE, witness: Witness = nobody) -> None:
        self.random = random
        self._umpire = Umpire([game], house)
        self._witness = witness
        self._readings: dict[tuple[str, ...], Said] = {}
        self.table: Table[Any] = self._umpire.table
        self.trail: Trail | None = None
        self.found: dict[str, Trail] = {}
        self.empty = self.position()

    def position(self) -> Position:
        return Position(dict(self.table.cells.values), self.trail)

    def go_to(self, position: Position) -> None:
        self.table.cells, self.trail = Cells(position.values), position.trail

    def read(self, text: str) -> Said:
        key = (text, *(player.name for player in self.table.players))
        if key not in self._readings:
            said = self._umpire.read(text)[0]
            self._readings[key] = said if said.sentence.kind is Kind.TALK else self._umpire.meet(said, True)
        return self._readings[key]

    def say(self, text: str, luck: Luck | None = None) -> bool:
        """A move, or a sentence of the set-up. Whether it was accepted."""
        said = self.read(text)
        if said.sentence.kind in (Kind.MOVE, Kind.EFFECT):
            return self.play(said, luck)
        ruling = self._umpire.hear(text)[-1]
        if ruling.turned_down:
            return self._refused(text, (), self.table.game.clauses[next(iter(ruling.clauses))])
        # The sentences that were read name this table's pieces, so it stays when another game opens.
        self.table.cells, self._umpire.table = self._umpire.table.cells, self.table
        self.trail = self._line(text)
        return True

    def play(self, said: Said, luck: Luck | None = None) -> bool:
        """The move and the steps that follow. A refused one is a dead end, and the trail goes on without it."""
        if said.sentence.automatic and not is_due(self.table, said):
            return False
        if clause := refusing_clause(self.table, said):
            return clause.id not in self.found and self._refused(str(said), (), clause)
        luck, reached = luck or Luck(), set[str]()

        def witness(each: Said, ruling: Ruling) -> None:
            reached.add(each.form.expression)
            self._witness(each, ruling)

        played = play_out(self.random, self.table, said, witness, roll=luck.roll, value=luck.value)
        answers = (*played.play.facts, *played.play.rolls)
        if played.ruling.verdict is not Verdict.ALLOWED:
            return self._refused(str(said), answers, self.table.clauses[next(iter(played.ruling.clauses))])
        reached.update(played.ruling.clauses)
        self.trail = replace(self._line(str(said), answers), reached=frozenset(reached))
        self._note(self.trail)
        return True

    def _refused(self, text: str, answers: tuple[str, ...], clause: Clause) -> bool:
        # A variant that is not in play refuses all its moves, which shows nothing of its clauses.
        if self.table.in_force(clause):
            self._note(replace(self._line(text, answers), reached=frozenset([clause.id]), refused=True))
        return False

    def _line(self, text: str, answers: tuple[str, ...] = ()) -> Trail:
        return Trail(self.trail, self.trail.length + 1 if self.trail else 1, text, answers)

    def _note(self, line: Trail) -> None:
        for goal in line.reached:
            old = self.found.get(goal)
            if old is None or (line.refused, line.length) < (old.refused, old.length):
                self.found[goal] = line
