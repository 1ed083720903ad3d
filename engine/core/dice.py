"""Dice: what a rule asks for, what was thrown, and the numbers that the rule reads off them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from random import Random
from typing import Any

from engine.core.errors import InputError
from engine.core.questions import BLANK, Question
from engine.core.text import counted, fold, listed

SKULL = "skull"
FACES = ("1", "2", "3", "4", SKULL)
# The value of `sides` for a die whose 5 and 6 are skulls.
SKULL_DIE = 0
HIGHEST_PIP = 4


class Tally(StrEnum):
    """What a rule wants to know of a throw."""

    SKULLS = "skulls"
    # How many dice show each face.
    FACES = "faces"
    TOTAL = "total"
    # The total of the dice, in the same player's last roll, that showed no skull.
    PIPS = "pips"
    # The same if the faces were given, or else 0. It is never asked for.
    SHOWN = "shown"


@dataclass(frozen=True)
class Roll:
    """Dice as they fell. `faces` is empty if only the skulls or the total were counted.

    Of a roll that passes or fails, it may be known only whether it `passed`, and perhaps for what `purpose`.
    """

    player: str
    skulls: int = 0
    faces: tuple[str, ...] = ()
    total: int | None = None
    passed: bool | None = None
    purpose: str = ""

    def __str__(self) -> str:
        if self.passed is not None:
            return f"{self.player} {'passes' if self.passed else 'fails'} the {f'{self.purpose} roll'.strip()}"
        if self.total is not None:
            return f"{self.player} rolls a total of {self.total}"
        return f"{self.player} rolls {', '.join(self.faces) or counted(self.skulls, SKULL)}"


@dataclass(frozen=True)
class Reroll(Roll):
    """It stands between a roll and the new dice, in the `words` of its line. `pay` takes the table and the purpose.

    It is of the `named` faces, or else of the worst `count` dice (the best, if `forced`), or else of them all.
    """

    words: str = ""
    pay: Callable[[Any, str], None] = field(default=lambda table, purpose: None, compare=False)
    count: int = 0
    named: tuple[str, ...] = ()
    forced: bool = False

    def __str__(self) -> str:
        return self.words

    def keeps(self, question: Question, roll: Roll) -> list[str]:
        """The dice that stay as they fell. One that was only counted as no skull is an empty word."""
        if not self.named and self.count in (0, question.dice):
            return []
        if self.count > question.dice:
            raise InputError(f"{roll.player} has rolled only {counted(question.dice, 'die', 'dice')}.", "Reroll fewer.")
        if roll.passed is not None or roll.total is not None:
            raise InputError("The dice of that roll were not given.", "Reroll them all, or undo it and give them.")
        faces = list(roll.faces or [SKULL] * roll.skulls + [""] * (question.dice - roll.skulls))
        if not self.named and question.tally == Tally.FACES and len(set(faces)) > 1:
            raise InputError("It matters which.", f'Name the faces, as in "rerolls the {faces[0]} with a card".')
        for face in self.named:
            if face not in faces and (face == SKULL or "" not in faces):
                raise InputError(f"No die that is left shows {face}.", f"The roll was: {roll}.")
            faces.remove(face if face in faces else "")
        return sorted(faces, key=lambda face: (len(face), face), reverse=self.forced)[self.count :]


def with_kept(new: Roll, kept: Sequence[str]) -> Roll:
    if not kept:
        return new
    return Roll(new.player, new.skulls + kept.count(SKULL), (*kept, *new.faces) if new.faces and all(kept) else ())


def fallen(player: str, faces: tuple[str, ...]) -> Roll:
    return Roll(player, faces.count(SKULL), faces)


@cache
def sides_of(sides: int) -> tuple[str, ...]:
    """Each is as likely as any other."""
    return (*FACES, SKULL) if sides == SKULL_DIE else tuple(map(str, range(1, sides + 1)))


@cache
def faces_of(sides: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys(sides_of(sides)))


def call_for(player: str, dice: int, purpose: str, sides: int, tally: Tally) -> Question:
    count = counted(dice, "die", "dice") if sides in (SKULL_DIE, 6) else f"{dice}d{sides}"
    text, reply = f"{player} rolls {count} for {purpose}.", f"{player} rolls {BLANK}"
    if tally is Tally.PIPS:
        text, reply = (
            f"It is a tie. What do the other dice of {player} add up to?",
            f"{player} rolls a total of {BLANK}",
        )
    return Question(text, (reply,), dice, player, sides=sides, tally=tally.value)


def read_off(question: Question, roll: Roll) -> tuple[int, ...]:
    """One number, or for `Tally.FACES` one for each face."""
    if fold(roll.player) != fold(question.player):
        raise InputError(f"It is not {roll.player} who rolls.", question.text)
    if question.tally in (Tally.TOTAL, Tally.PIPS):
        return (_total(question, roll),)
    if roll.total is not None or (question.tally == Tally.FACES and not roll.faces and roll.skulls != question.dice):
        raise InputError("The faces matter here, so give each die.", question.text)
    if roll.skulls > question.dice:
        raise InputError(f"That is {counted(len(roll.faces) or roll.skulls, 'die', 'dice')}.", question.text)
    if roll.faces or question.tally == Tally.FACES:
        faces = _checked(question, roll.faces or (SKULL,) * roll.skulls)
        if question.tally == Tally.FACES:
            return tuple(faces.count(face) for face in faces_of(question.sides))
    return (roll.skulls,)


def skulls_for(result: Roll, player: str, purpose: str, pass_mark: int) -> int:
    """The fewest skulls that bear out a roll of which only the result was given."""
    if fold(result.player) != fold(player):
        raise InputError(f"It is not {result.player} who rolls.", f"{player} rolls for {purpose}.")
    if not pass_mark:
        raise InputError("This roll does not just pass or fail.", f"Give the dice of {player} for {purpose}.")
    if not fold(purpose).startswith(fold(result.purpose)):
        raise InputError(f"This is no {result.purpose} roll.", f"{player} rolls for {purpose}.")
    return pass_mark if result.passed else 0


def _total(question: Question, roll: Roll) -> int:
    total = roll.total
    if total is None and len(roll.faces) == 1 and roll.faces[0].isdigit():
        total = int(roll.faces[0])
    if total is None:
        return sum(map(int, _checked(question, roll.faces)))
    if not question.dice <= total <= question.dice * question.sides:
        hint = f"Give a number from {question.dice} to {question.dice * question.sides}."
        raise InputError(f"{counted(question.dice, 'die', 'dice')} cannot make {total}.", hint)
    return total


def _checked(question: Question, faces: tuple[str, ...]) -> tuple[str, ...]:
    if len(faces) != question.dice:
        raise InputError(f"That is {counted(len(faces), 'die', 'dice')}.", question.text)
    for face in faces:
        if face not in faces_of(question.sides):
            raise InputError(f"No die here shows {face}.", f"The faces are {listed(faces_of(question.sides))}.")
    return faces


def showing(question: Question, numbers: tuple[int, ...]) -> Roll:
    """A roll off which these numbers are read."""
    if question.tally == Tally.FACES:
        counts = zip(faces_of(question.sides), numbers, strict=True)
        return fallen(question.player, tuple(face for face, count in counts for _ in range(count)))
    if question.tally == Tally.SKULLS:
        return Roll(question.player, numbers[0])
    return Roll(question.player, total=numbers[0])


def any_roll(random: Random, question: Question) -> Roll:
    return fallen(question.player, tuple(random.choice(sides_of(question.sides)) for _ in range(question.dice)))
