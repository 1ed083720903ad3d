"""A steered player's dice and cards. Any fall of them is legal, and rare rules wait behind rare ones."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from engine.core.cells import UNKNOWN, Stored
from engine.core.dice import FACES, SKULL, SKULL_DIE, Roll, Tally, any_roll, fallen, read_off
from engine.core.errors import InputError
from engine.core.pieces import Cell
from engine.core.questions import Question
from proofs.bots.random_play import any_value


class Luck:
    """For one move. It gives the `rolls` and `cells` wished for where they fit, or else so many `skulls`."""

    def __init__(
        self, rolls: Iterable[Roll] = (), cells: Mapping[str, Stored] | None = None, skulls: int | None = None
    ) -> None:
        self._rolls, self._cells, self._skulls = list(rolls), cells or {}, skulls
        self._given: set[str] = set()

    def roll(self, random: Random, question: Question) -> Roll:
        wished = next((roll for roll in self._rolls if roll.player == question.player), None)
        skulls = self._skulls
        if wished:
            self._rolls.remove(wished)
            try:
                read_off(question, wished)
            except InputError:
                skulls = wished.skulls
            else:
                return wished
        if skulls is not None and question.sides == SKULL_DIE and question.tally in (Tally.SKULLS, Tally.FACES):
            faces = (SKULL if die < skulls else random.choice(FACES[:-1]) for die in range(question.dice))
            return fallen(question.player, tuple(faces))
        throws = [any_roll(random, question) for _ in range(random.choice((1, 4, 12)))]
        return random.choice((min, max, max))(throws, key=lambda roll: roll.skulls)

    def value(self, random: Random, cell: Cell) -> Any:
        # A cell is asked for again if no sentence tells of the values that were given.
        if cell.name in self._given or (wished := self._cells.get(cell.name, UNKNOWN)) == UNKNOWN:
            return any_value(random, cell)
        self._given.add(cell.name)
        return cell.field.decode(cell.piece.table, wished)
