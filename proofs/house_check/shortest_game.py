"""Where no scenario changes: a short game that the house rules do change, or a proof that there is none."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from random import Random
from typing import Any

from engine.core.game import Game
from engine.core.house_rules import NO_HOUSE, House
from engine.core.reading.reader import forms_of, try_reading
from engine.core.rulebook.transcript import feature_text, steps_of
from engine.core.scenario import ScenarioStep
from engine.core.sentences import Said
from engine.core.table import Table
from engine.core.text import counted, listed
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.bots.random_play import play_alone
from proofs.cache import Cache
from proofs.house_check.divergence import Divergence, compare
from proofs.house_check.examples import Example
from proofs.house_check.other_facts import answer_all
from proofs.laws import book_of
from proofs.laws.law import Law
from proofs.prove.prover import SEATS
from proofs.search.counterexample import ReplayedTrace
from proofs.search.search import Search
from proofs.smt.queries import Queries
from proofs.smt.solver import Undecided
from proofs.smt.terms import Amount, Truth, and_, not_, or_, substitute
from proofs.translate.state import known_values, value_in
from proofs.translate.transitions import System, Transition
from proofs.translate.translator import Untranslatable
from proofs.translate.values import same

_TRIES = 40


class Effect(StrEnum):
    SHOWN = "shown"
    NONE = "none"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Shortest:
    """The last of `steps` is the `divergence`. `game` is them as a feature file that passes under the house."""

    effect: Effect
    scope: str
    steps: tuple[str, ...] = ()
    divergence: Divergence | None = None
    game: str | None = None


def shortest_difference(game: Game, house: House, laws: Sequence[Law], seconds: float) -> Shortest:
    """`laws` have been proved under the house rules, so no game leads to a position that breaks one."""
    goal, seats = _Alike(game, house, seconds), min(SEATS[-1], game.table_kind.seat_count)
    try:
        if not any(goal.can_differ(count, laws) for count in dict.fromkeys((min(2, seats), seats))):
            scope = f"in games of any length with {counted(seats, 'captain')}, any variants and no overrides"
            return Shortest(Effect.NONE, f"It is proved that every move comes out as before, {scope}.")
        search = Search(Law(book_of(game), "house.changes-nothing", goal), house, range(2, seats + 1))
        replayed = search.run(seconds)
        shown = replayed and next(_ended(replayed, goal.differing_moves(replayed.table), house), None)
    except (Undecided, Untranslatable) as why:
        return Shortest(Effect.UNKNOWN, str(why))
    reach = "The game that the search found did not replay." if replayed else search.reach
    return shown or Shortest(Effect.UNKNOWN, f"It matters only in positions that may be out of reach. {reach}")


def as_shortest(example: Example, house: House) -> Shortest:
    texts = tuple(step.text for step in example.comparison.steps)
    scope = "The game was replayed on the engine, from the facts that it states."
    return Shortest(Effect.SHOWN, scope, texts, example.comparison.divergence, _feature(texts, house))


class _Alike:
    """True of a position from which every move comes out the same with and without the house rules."""

    def __init__(self, game: Game, house: House, seconds: float) -> None:
        self._game, self._house = game, house
        self._queries = Queries(Cache(wanted=False), seconds)
        self._system = cache(lambda seats, own: System(game, seats, house if own else NO_HOUSE))
        self._differences = cache(self._new_differences)

    def __call__(self, table: Table[Any]) -> bool:
        return next(self.differing_moves(table), None) is None

    def formula(self, system: System) -> Truth:
        return not_(or_(*self._differences(len(system.table.players)).values()))

    def can_differ(self, seats: int, laws: Sequence[Law]) -> bool:
        system = self._system(seats, True)
        assumed = [system.holds(predicate) for law in laws for predicate in law.invariants]
        differences = self._differences(seats).values()
        return any(self._queries.possible(system.prerequisites, *assumed, each) for each in differences)

    def differing_moves(self, table: Table[Any]) -> Iterator[str]:
        """Moves that can come out differently here."""
        if not table.players:
            return
        differences = self._differences(len(table.players))
        names = dict(zip(self._system(len(table.players), True).table.players, table.players, strict=True))
        for move, formula in zip(differences, substitute(list(differences.values()), known_values(table)), strict=True):
            if formula is not False and (model := self._queries.example(formula)):
                values = ((name, value_in(model, value, {})) for name, value in move.arguments.items())
                yield str(Said(move.form, {name: names.get(value, value) for name, value in values}))

    def _new_differences(self, seats: int) -> dict[Transition, Truth]:
        house, own, usual = self._house, self._system(seats, True), self._system(seats, False)
        ruled = {*house.moves, *(rule.move for rule in house.rules)}
        every = house.numbers or house.off or house.readings or house.pieces or house.watchers or house.counters
        moves = (own.transition(form) for form in own.forms if every or form.sentence in ruled)
        found = {move: self._difference(move, usual) for move in moves}
        return {move: formula for move, formula in found.items() if formula is not False}

    def _difference(self, move: Transition, usual: System) -> Truth:
        if move.form.sentence in self._house.moves:
            return move.applies
        if self._house.pieces:
            # A piece gives cells new values, so the two sides cannot be compared. But it has only to be named.
            named = (same(value, piece) for value in move.arguments.values() for piece in self._house.pieces)
            return and_(move.applies, or_(*named))
        return comes_out_otherwise(move, usual, usual.table.layout())


def comes_out_otherwise(move: Transition, other: System, cells: Container[str]) -> Truth:
    """That the other rules would not allow it alike, or would write something else in one of these cells."""
    old = other.transition(move.form)
    written = (variable for variable in move.updates | old.updates if variable.args[0] in cells)
    unlike = (_unlike(move.updates.get(each, each), old.updates.get(each, each)) for each in written)
    return or_(_unlike(move.applies, old.applies), and_(move.applies, or_(*unlike)))


def _unlike(one: Amount, other: Amount) -> Truth:
    return False if one is other else not_(same(one, other))


def _ended(replayed: ReplayedTrace, moves: Iterator[str], house: House) -> Iterator[Shortest]:
    """The game with a last move, and with dice and facts for it on which the engine really does differ."""
    opening = [text for ruling in replayed.rulings for _, text in steps_of(ruling, checked=False)]
    random = Random(0)
    for sentence in moves:
        for rules in (house, NO_HOUSE) * _TRIES:
            table = type(replayed.table)(replayed.table.game, rules, replayed.table.copy().cells)
            said = try_reading(sentence, forms_of(table.game.plays_under(rules)), table)
            if said is None:
                continue
            play = play_alone(random, table, said).play
            texts = (*opening, *play.facts, sentence, *play.rolls)
            if divergence := compare([ScenarioStep(text, checks=False) for text in texts], house).divergence:
                yield Shortest(
                    Effect.SHOWN,
                    "The game was replayed on the engine, and ignores turn order.",
                    texts[: divergence.at + 1],
                    divergence,
                    _feature(texts, house),
                )


def _feature(texts: Sequence[str], house: House) -> str:
    umpire = Umpire(GAMES, house)
    *earlier, last = [*(ruling for text in texts for ruling in umpire.hear(text)), *answer_all(umpire)]
    lines = [*(line for ruling in earlier for line in steps_of(ruling, checked=False)), *steps_of(last)]
    return feature_text(listed(house.names), [("A game that comes out differently", lines)])
