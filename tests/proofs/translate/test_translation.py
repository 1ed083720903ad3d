"""Each move's translation gives what CPython gives."""

from functools import cache
from itertools import repeat
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engine.core.judge import seated
from engine.core.parameters import Newcomer
from engine.core.pieces import Number, Piece, Text
from engine.core.rulings import Verdict
from engine.core.sentences import Said
from engine.games import GAMES
from proofs.bots.random_play import any_saying, any_value, play_alone
from proofs.smt import terms
from proofs.smt.solver import Encoding, Solver
from proofs.translate.state import bind, known_values
from proofs.translate.transitions import System
from tests.support.positions import before_each_form

SEATS = 4
FORMS = [(game, form) for game in GAMES for move in game.plays for form in move.forms]


@cache
def system(game):
    return System(game, SEATS)


def seats_for(table, said):
    return len(table.players) + sum(isinstance(value, Newcomer) for value in said.arguments.values())


def filled(table, said):
    """A copy with every seat that the translation has, and the same words said at it."""
    table = table.copy()
    arguments = seated(table, said)
    for n in range(len(table.players), SEATS):
        table.seat(f"Extra{n}")
    table.cells.commit()
    return table, Said(said.form, seated_at(table, arguments))


def seated_at(table, arguments):
    pieces = {piece.id: piece for piece in (*table.seats, *table.board())}
    return {k: pieces[v.id] if isinstance(v, Piece) else v for k, v in arguments.items()}


def shaken(random, table, changes):
    """With default readings, no unknowns, and some cells set at random: perhaps a position no game reaches."""
    for dispute in table.game.disputes:
        table.setup.readings[dispute] = ""
    table.cells.commit()
    cells = [cell for cell in table.layout().values() if not isinstance(cell.field, Text)]
    for cell in [cell for cell in cells if cell.unknown] + random.sample(cells, changes):
        wild = isinstance(cell.field, Number) and not cell.unknown
        table.cells.values[cell.name] = random.randint(-1, 7) if wild else cell.field.encode(any_value(random, cell))
    return table


def by_z3(formulas, values):
    solver = Solver(Encoding())
    for variable in terms.variables(formulas):
        if variable in values:
            value = values[variable]
            solver.add(
                terms.ite(value, variable, terms.not_(variable)) if variable.is_bool else terms.equal(variable, value)
            )
    model = solver.find(seconds=60)
    return [model[formula] for formula in formulas]


@pytest.mark.parametrize(("game", "form"), FORMS, ids=[form.expression for _, form in FORMS])
@settings(max_examples=20)
@given(seed=st.integers(), changes=st.sampled_from([0, 5, 30, 120]), other_words=st.booleans(), z3=st.just(False))
@example(seed=0, changes=0, other_words=False, z3=True)
def test_the_translation_agrees_with_python(game, form, seed, changes, other_words, z3):
    random = Random(seed)
    table, said = filled(*random.choice([each for each in before_each_form()[form] if seats_for(*each) <= SEATS]))
    table = shaken(random, table, changes)
    said = any_saying(random, table, form) if other_words else said
    symbolic = system(game)
    (transition,) = (each for each in symbolic.transitions if each.form is form)

    def as_values(real):
        symbolic.table.cells.values, own = real.cells.values, symbolic.table.cells.values
        try:
            return known_values(symbolic.table)
        finally:
            symbolic.table.cells.values = own

    values = as_values(table)
    for name, value in seated_at(symbolic.table, said.arguments).items():
        values |= bind(transition.arguments[name], value)
    try:
        result = play_alone(random, table, said)
    except (KeyError, AttributeError):
        # A position that no game reaches may crash a rule. The move then does not apply.
        assert changes
        assert terms.substitute([transition.applies], values) != [True]
        return
    if table.number_limit.id in result.ruling.clauses:
        # A proof covers numbers of any size.
        return
    thrown = list(table.hearing.thrown)
    for roll in transition.rolls:
        asked = terms.substitute([roll.asked], values) == [True]
        values |= zip(roll.numbers, thrown.pop(0) if asked and thrown else repeat(0), strict=False)

    formulas = [transition.applies, *transition.updates.values()]
    applies, *new = by_z3(formulas, values) if z3 else terms.substitute(formulas, values)
    assert applies is (result.ruling.verdict is Verdict.ALLOWED)
    if applies:
        assert thrown == []
        predicted, real = values | dict(zip(transition.updates, new, strict=True)), as_values(table)
        assert {v.args: predicted[v] for v in real if predicted[v] != real[v]} == {}
