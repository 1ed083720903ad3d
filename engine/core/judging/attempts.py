"""An attempt is a move with all that the referee has supplied for it. `drive` supplies the rest."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self, TypeVar

from engine.core.dice import Roll
from engine.core.parameters import Newcomer
from engine.core.pieces import Piece
from engine.core.questions import Question
from engine.core.sentences import Said
from engine.core.table import Table

CATCHING_UP = ", catching up"


@dataclass(frozen=True)
class Attempt:
    """`facts` were given while it waited. Only a reaction, or one that is `catching_up`, needs them again.

    The reactions `in_hand` are paid for before it is judged.
    """

    said: Said
    rolls: tuple[Roll, ...] = ()
    anyway: bool = False
    catching_up: bool = False
    facts: tuple[Said, ...] = ()
    in_hand: tuple["Attempt", ...] = ()

    def __str__(self) -> str:
        return f"{self.said}{' anyway' * self.anyway}{CATCHING_UP * self.catching_up}"

    def rolling(self, roll: Roll) -> "Attempt":
        return Attempt(self.said, (*self.rolls, roll), self.anyway, self.catching_up, self.facts, self.in_hand)

    def on(self, table: Table[Any]) -> "Attempt":
        """The same attempt with this table's pieces, since a piece reads the cells of the table that made it."""
        facts, in_hand = tuple(_on(fact, table) for fact in self.facts), tuple(each.on(table) for each in self.in_hand)
        return replace(self, said=_on(self.said, table), facts=facts, in_hand=in_hand)


def _on(said: Said, table: Table[Any]) -> Said:
    arguments = dict(said.arguments)
    for blank in said.form.blanks:
        piece = arguments.get(blank.fills)
        if isinstance(piece, Newcomer):
            # A fact may have given that name a seat meanwhile.
            arguments[blank.fills] = blank.read(piece.name, table)
        elif isinstance(piece, Piece) and piece.table is not table:
            pieces = (each for each in blank.choices(table) if isinstance(each, Piece))
            arguments[blank.fills] = next(each for each in pieces if each.id == piece.id)
    return Said(said.form, arguments)


class _Move(Protocol):
    def rolling(self, roll: Roll) -> Self: ...


class _Result(Protocol):
    @property
    def question(self) -> Question | None: ...


M = TypeVar("M", bound=_Move)
R = TypeVar("R", bound=_Result)

# Gives the dice that were called for, or else says whether it has set the fact that was asked.
Answerer = Callable[[Question], Roll | bool]


def drive(move: M, judge: Callable[[M], R], answer: Answerer) -> R:
    """Judge the move from its start again after each answer, until it asks nothing or gets no answer."""
    while (question := (result := judge(move)).question) and (reply := answer(question)):
        if isinstance(reply, Roll):
            move = move.rolling(reply)
    return result
