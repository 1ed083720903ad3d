"""What would have to differ: the facts that a move read are changed one at a time, and it is judged again."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Any

from engine.core.cells import UNKNOWN, Cells, Stored, Unsettled, WatchedValues
from engine.core.errors import InputError
from engine.core.judging.catching_up import cells_written
from engine.core.judging.judge import run
from engine.core.parameters import Count
from engine.core.pieces import Cell, Flag, Number, Option
from engine.core.questions import Question
from engine.core.reading.cells_to_facts import tell
from engine.core.reading.reader import read
from engine.core.sentences import Kind, Said
from engine.core.table import Refusal, Table
from engine.core.text import listed
from engine.core.umpire import Umpire

MOST_WAYS = 4
_MOST_FACTS = 3
_MOST_TRIALS = 4000
_FARTHEST = 60

Values = dict[str, Stored]

ALLOWED, ROLLED, UNSETTLED = "allowed", "allowed, and dice are rolled", "it depends on other facts"
IMPOSSIBLE = "impossible"


@dataclass(frozen=True)
class _Trial:
    """`read` are the cells that the move looked at, the last first. `refusal` is the clause, if one refused."""

    verdict: str
    read: tuple[str, ...]
    refusal: str = ""


# Facts that were changed, the position that they give, and how the move fares there.
_Lead = tuple[tuple[str, ...], Values, _Trial]


class _Bench:
    """The umpire's last move, on a table of its own."""

    def __init__(self, umpire: Umpire) -> None:
        self.table: Table[Any] = umpire.table.copy()
        self.start = dict(self.table.cells.values)
        self.attempt = umpire.attempt.on(self.table)
        self.trials = 0

    def judge(self, values: Values, said: Said | None = None) -> _Trial:
        self.table.cells.values = watched = WatchedValues(values)
        self.trials += 1
        try:
            outcome = run(self.table, replace(self.attempt, said=said) if said else self.attempt)
        except InputError:
            # The dice that were given no longer fit.
            return _Trial(ROLLED, tuple(reversed(watched.read)))
        except (LookupError, AssertionError, AttributeError):
            # One changed fact can make a position that no game reaches, and that the rules do not expect.
            return _Trial(IMPOSSIBLE, (), IMPOSSIBLE)
        finally:
            self.table.cells = Cells(values)
        read = tuple(reversed(watched.read))
        if isinstance(outcome, Refusal):
            clause = outcome.clause.id
            return _Trial(f"{'left open' if outcome.silent else 'refused'} under {clause}", read, clause)
        return _Trial({Question: ROLLED, Unsettled: UNSETTLED}.get(type(outcome), ALLOWED), read)

    def alternatives(self, values: Values, name: str) -> Iterator[tuple[str, Values]]:
        """Other facts about this cell, the nearest first, each with the position that it gives."""
        table = self.table
        table.cells = Cells(values)
        cell = table.cell(name)
        if cell is None or (fact := table.facts.get(cell.attribute)) is None:
            return
        others = (cell.piece.cell(attribute, cell.key) for attribute in fact.about)
        # The cell varies fastest, so the others that the fact tells of change only if that is not enough.
        cells = [*(other for other in others if other.name != name), cell]
        options = [[other.stored] * (not other.unknown) + _other_values(other) for other in cells[:-1]]
        for choice in list(islice(product(*options, _other_values(cell)), 2 * _FARTHEST)):
            table.cells = Cells(values | {each.name: value for each, value in zip(cells, choice, strict=True)})
            with suppress(InputError, Unsettled):
                for words in tell(table, [name], asides=True):
                    table.cells = Cells(values)
                    fact.function(table, **read(words, fact.forms, table).arguments)
                    table.cells.commit()
                    yield words, table.cells.values


def _other_values(cell: Cell) -> list[Stored]:
    field, now = cell.field, cell.stored
    values: list[Stored] = []
    if isinstance(field, Number):
        values += _near(now if isinstance(now, int) else 0)
    elif isinstance(field, Option):
        values += map(field.encode, field.options(cell.piece.table))
    elif isinstance(field, Flag):
        values += (True, False)
    return [value for value in values if value != now]


def _near(number: int) -> list[int]:
    return sorted(range(max(0, number - _FARTHEST), number + _FARTHEST), key=lambda n: abs(n - number))


def would_differ(umpire: Umpire) -> list[str]:
    """For a move that was turned down, what would get it past that. For one that waits for a fact, each case."""
    last = umpire.last
    if last is None or not (last.turned_down or (last.question and last.question.cell)):
        return []
    bench = _Bench(umpire)
    if last.question:
        return _cases(bench, last.question.cell)
    if bench.attempt.said.sentence.kind is Kind.TALK:
        return []
    return [*_other_variant(bench), *_other_facts(bench), *_other_number(bench), *_house_rule(bench)]


def _cases(bench: _Bench, cell: str) -> list[str]:
    cases: dict[str, dict[str, Stored]] = {}
    # A cell that is in doubt still holds a value, which is one case among the others.
    for fact, values in bench.alternatives(bench.start | {cell: UNKNOWN}, cell):
        cases.setdefault(bench.judge(values).verdict, {})[fact] = values.get(cell)
    cases.pop(IMPOSSIBLE, None)
    if len(cases) < 2:
        return []
    return [f"If {next(iter(facts))}{_and_the_like(facts)}: {verdict}." for verdict, facts in cases.items()]


def _and_the_like(facts: dict[str, Stored]) -> str:
    numbers = [value for value in facts.values() if type(value) is int]
    if len(facts) == 1:
        return ""
    if len(numbers) == len(facts) and numbers[-1] - numbers[0] == len(numbers) - 1:
        return " or more" if numbers[-1] == _FARTHEST - 1 else f", or up to {numbers[-1]}"
    return ", for example"


def _other_facts(bench: _Bench) -> list[str]:
    """The fewest changes. One that only brings on the next refusal is kept, and built on."""
    frontier: list[_Lead] = [((), bench.start, bench.judge(bench.start))]
    for _ in range(_MOST_FACTS):
        ways, further = {}, []
        for facts, values, trial in frontier:
            for name in (name for name in trial.read if values.get(name) == bench.start.get(name)):
                advances = []
                for fact, changed in bench.alternatives(values, name):
                    if bench.trials > _MOST_TRIALS:
                        break
                    after = bench.judge(changed)
                    if not after.refusal:
                        ways[frozenset((*facts, fact))] = f"If {listed((*facts, fact))}: {after.verdict}."
                        break
                    if len(after.read) > len(trial.read):
                        advances.append(((*facts, fact), changed, after))
                further += _furthest(advances, 1)
        if ways:
            return list(ways.values())[:MOST_WAYS]
        frontier = _furthest(further, MOST_WAYS)
    return []


def _furthest(leads: list[_Lead], count: int) -> list[_Lead]:
    """A move that reads more has got further."""
    return sorted(leads, key=lambda lead: -len(lead[2].read))[:count]


def _other_number(bench: _Bench) -> Iterator[str]:
    said = bench.attempt.said
    for blank in said.form.blanks:
        for number in _near(said.arguments[blank.fills]) if isinstance(blank, Count) else ():
            other = Said(said.form, {**said.arguments, blank.fills: number})
            if number in blank.choices(bench.table) and not (trial := bench.judge(bench.start, other)).refusal:
                yield f"If instead {other}: {trial.verdict}."
                break


def _other_variant(bench: _Bench) -> Iterator[str]:
    setup, refused, game = bench.table.setup, bench.judge(bench.start), bench.table.game
    for variant in game.switches:
        name, playing = setup.variants.cell(variant), bench.table.playing(variant)
        others = [each for each in game.switches if bench.table.playing(each) != (each is variant)]
        if name in refused.read and not game.lacking(others, bench.table.house):
            trial = bench.judge(bench.start | {name: not playing})
            if not trial.refusal:
                module = next(iter(game.left_out([variant])), None)
                yield f"{'With' if playing == bool(module) else 'Without'} {module or variant}: {trial.verdict}."


def _house_rule(bench: _Bench) -> Iterator[str]:
    table, house = bench.table, bench.table.house
    clause = table.clauses.get(bench.judge(bench.start).refusal)
    if clause and not clause.fixed and clause.id not in house.clauses:
        switch = "on again" if clause.id in house.off else "off by a house rule"
        table.house = replace(house, off=house.off ^ {clause.id})
        if not (trial := bench.judge(bench.start)).refusal:
            yield f"With {clause.id} switched {switch}: {trial.verdict}."
        table.house = house


def refused_for(facts: Sequence[str], umpire: Umpire) -> bool:
    """Whether the last move is refused for what one of these facts says, and not for something that went unsaid."""
    with suppress(InputError):
        bench = _Bench(umpire)
        trial = bench.judge(bench.start)
        saids = (said for fact in facts if (said := umpire.read(fact)[0]).sentence.kind is Kind.FACT)
        stated = {cell for said in saids for cell in cells_written(umpire.table, said)}
        last_read = next((name for name in trial.read if not re.match(r"setup\.|.*\.name$", name)), None)
        return bool(trial.refusal) and last_read in stated
    return False
