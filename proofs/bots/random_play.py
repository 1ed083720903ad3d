"""Legal moves chosen at random from a game's registry, with random answers to what they ask."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any

from engine.core.cells import UNKNOWN
from engine.core.dice import Roll, any_roll
from engine.core.judging.attempts import Attempt, drive
from engine.core.judging.steps import Witness, follow, nobody
from engine.core.parameters import Parameter
from engine.core.pieces import Cell, Number, Option
from engine.core.questions import Question
from engine.core.reading.cells_to_facts import tell
from engine.core.reading.narration import rule_on
from engine.core.reading.reader import read
from engine.core.rulings import Ruling, Verdict
from engine.core.sentences import Form, Said
from engine.core.table import Table
from proofs.plays import NAMES, Play

_LIKELY_NUMBERS = (0, 1, 1, 1, 1, 2, 2, 3, 4, 5, 6, 10, 20, 30)


@dataclass(frozen=True)
class Played:
    said: Said
    play: Play
    ruling: Ruling


def any_saying(random: Random, table: Table[Any], form: Form) -> Said:
    return Said(form, {**form.implied, **{b.fills: any_choice(random, table, b) for b in form.blanks}})


def any_choice(random: Random, table: Table[Any], blank: Parameter) -> Any:
    choices = blank.choices(table) or [blank.read(phrase, table) for phrase in blank.phrases(table)]
    likely = [n for n in _LIKELY_NUMBERS if n in choices] if isinstance(choices, range) else ()
    return random.choice(likely or choices)


def any_value(random: Random, cell: Cell) -> Any:
    if isinstance(cell.field, Option):
        return random.choice(cell.field.options(cell.piece.table))
    return random.choice(cell.field.usual) if isinstance(cell.field, Number) else random.random() < 0.5


def play_out(random: Random, table: Table[Any], said: Said, witness: Witness = nobody, **luck: Any) -> Played:
    """The move, and the steps that follow from it. `luck` is as for `play_alone`."""
    played = play_alone(random, table, said, **luck)
    if played.ruling.verdict is not Verdict.ALLOWED:
        return played
    witness(said, played.ruling)
    return replace(played, ruling=follow(table, played.ruling, witness))


def play_alone(
    random: Random,
    table: Table[Any],
    said: Said,
    roll: Callable[[Random, Question], Roll] = any_roll,
    value: Callable[[Random, Cell], Any] = any_value,
) -> Played:
    """Judge it to the end. Unless it is allowed, the table is left as it was, unknowns and all."""
    before = dict(table.cells.values)
    facts: list[str] = []

    def answer(question: Question) -> Roll | bool:
        if question.dice:
            return roll(random, question)
        facts.append(_any_fact(random, table, table.layout()[question.cell], value))
        return True

    ruling = drive(Attempt(said), partial(rule_on, table), answer)
    if ruling.verdict is not Verdict.ALLOWED:
        table.cells.values = before
    return Played(said, Play(str(said), tuple(facts), ruling.answers), ruling)


def _any_fact(random: Random, table: Table[Any], asked: Cell, value: Callable[[Random, Cell], Any]) -> str:
    """Sets the fact that was asked for. It may tell of several cells, and not every mix of values has words."""
    fact = table.facts[asked.attribute]
    unknown = [cell for attribute in fact.about if (cell := asked.piece.cell(attribute, asked.key)).unknown]
    told: tuple[str, ...] = ()
    while not told:
        for cell in unknown:
            cell.put(cell.field.encode(value(random, cell)))
        told = tell(table, [asked.name], asides=True)
    # A fact may do more when it answers a question than when it corrects a known value.
    for cell in unknown:
        cell.put(UNKNOWN)
    fact.function(table, **read(told[0], fact.forms, table).arguments)
    table.cells.commit()
    return told[0]


def take_seats(random: Random, table: Table[Any], seats: int) -> list[Played]:
    """A random legal set-up. Most players start alike, or they would seldom meet."""
    form = next(move for move in table.game.plays if move.introduces).forms[0]
    seated: list[Played] = []
    for name in NAMES[:seats]:
        own = {form.blanks[0].fills: table.seat(name)}
        table.cells.commit()
        for _ in range(100):
            shared = seated[0].said.arguments.items() if seated else ()
            alike = {blank: value for blank, value in shared if random.random() < 0.6}
            said = Said(form, {**any_saying(random, table, form).arguments, **alike, **own})
            if (played := play_out(random, table, said)).ruling.verdict is Verdict.ALLOWED:
                seated.append(played)
                break
    return seated
