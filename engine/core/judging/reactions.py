"""The ways in which a line may react to a recent ruling. `judging_again` carries them out.

A move that is refused as the table stands is given to its `reaction`, which says what it would have changed.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from engine.core.abilities import Ability
from engine.core.dice import Reroll
from engine.core.game import Game
from engine.core.judging.attempts import Attempt
from engine.core.pieces import Piece
from engine.core.sentences import Said
from engine.core.table import Table

F = TypeVar("F", bound=Callable[..., "Reaction | None"])


@dataclass(frozen=True)
class Rerolling:
    """The `roller` throws the last roll again. `pay` is rule code, given its purpose. The rest is as `Reroll`."""

    roller: Piece
    pay: Callable[[str], None]
    count: int = 0
    named: tuple[str, ...] = ()
    forced: bool = False


@dataclass(frozen=True)
class Amending:
    """`change` gives what an earlier move becomes, or None for a move that it is not about."""

    change: Callable[[Said], Said | None]


@dataclass(frozen=True)
class InHand:
    """The holder pays, and has the ability, before the latest ruling in which rule code would have used it up."""

    holder: Piece
    ability: Ability
    pay: Callable[[], None]


@dataclass(frozen=True)
class Late:
    """The move is put in at the last moment at which it was allowed. Unless `always`, that takes catching up."""

    always: bool = False


@dataclass(frozen=True)
class Setting:
    """Nothing is judged again: the line stands for this fact."""

    fact: Said


Reaction = Rerolling | Amending | InHand | Late | Setting


def reaction_of(game: Game, *moves: Callable[..., None]) -> Callable[[F], F]:
    """The function takes the moves' arguments. It only makes a value, and reads no cell that may be unknown."""

    def register(function: F) -> F:
        for move in moves:
            game.sentence_of(move).reaction = function
        return function

    return register


def reaction_in(table: Table[Any], line: Attempt) -> Reaction | None:
    said = line.on(table).said
    return said.sentence.reaction(table, **said.arguments) if said.sentence.reaction else None


def reroll_of(table: Table[Any], line: Attempt) -> Reroll | None:
    """What stands for the line among a move's dice, if it is a reroll."""
    if not isinstance(plan := reaction_in(table, line), Rerolling):
        return None

    def pay(t: Table[Any], purpose: str) -> None:
        # A move may be judged on a copy of the table, whose pieces are its own.
        own, clause = reaction_in(t, line), line.said.sentence.under
        assert isinstance(own, Rerolling)
        assert clause
        anyway, t.hearing.anyway = t.hearing.anyway, line.anyway
        t.rely_on(clause)
        own.pay(purpose)
        t.hearing.anyway = anyway

    words = str(replace(line, catching_up=False))
    return Reroll(str(plan.roller), words=words, pay=pay, count=plan.count, named=plan.named, forced=plan.forced)


def with_reroll(table: Table[Any], attempt: Attempt, reroll: Reroll) -> Attempt | None:
    """Up to the last roll of the reroll's player, and then the reroll. None if that player has not rolled."""
    for at, roll in reversed(list(enumerate(attempt.rolls))):
        # Where dice have skulls, a total only tells more of the roll before it.
        if roll.player == reroll.player and not isinstance(roll, Reroll) and not (roll.total and table.skull_dice):
            return replace(attempt, rolls=(*attempt.rolls[: at + 1], reroll))
    return None
