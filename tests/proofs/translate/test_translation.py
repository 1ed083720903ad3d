"""Each move's translation gives what CPython gives."""

from functools import cache
from itertools import repeat
from random import Random

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from engine.core.cells import reversal
from engine.core.judging.judge import seated
from engine.core.parameters import Newcomer
from engine.core.pieces import Number, Option, Piece, Text
from engine.core.rulings import Verdict
from engine.core.sentences import Said
from engine.games import GAMES
from proofs.bots.random_play import any_saying, any_value, play_alone
from proofs.smt import terms
from proofs.smt.solver import Encoding, Solver
from proofs.translate.state import bind, known_values
from proofs.translate.transitions import System
from tests.support.positions import positions_before

SEATS = 4
FORMS = [(game, form) for game in GAMES for move in game.plays for form in move.forms]


@cache
def system(game):
    return System(game, SEATS, fewest=2)


def seats_for(table, said):
    return len(table.players) + sum(isinstance(value, Newcomer) for value in said.arguments.values())


def filled(table, said, size):
    """A copy with at least so many seats, and the same words said at it."""
    table = table.copy()
    arguments = seated(table, said)
    for n in range(len(table.players), size):
        table.seat(f"Extra{n}")
    table.cells.commit()
    return table, Said(said.form, seated_at(table, arguments))


def seated_at(table, arguments):
    pieces = {piece.id: piece for piece in (*table.seats, *table.board())}
    return {k: pieces[v.id] if isinstance(v, Piece) else v for k, v in arguments.items()}


def values_for(cell):
    if isinstance(cell.field, Option):
        return [cell.field.encode(each) for each in cell.field.options(cell.piece.table)]
    return [*range(8), -1] if isinstance(cell.field, Number) else [False, True]


@cache
def cell_changes(game):
    """Lists of cells with new values. They lead to positions that perhaps no game reaches."""
    table = game.new_table(())
    for n in range(SEATS):
        table.seat(f"Extra{n}")
    cells = [cell for cell in table.layout().values() if not isinstance(cell.field, Text)]
    # Each cell is listed about as often as any other, so that a change costs Hypothesis only one draw.
    values = {cell.name: values_for(cell) for cell in cells}
    most = max(map(len, values.values()))
    change = st.sampled_from([(name, value) for name, own in values.items() for value in own * (most // len(own))])
    return st.one_of(st.lists(change, min_size=least) for least in (0, 5, 30, 120))


def settled(random, table):
    """With default readings, and no unknowns."""
    for dispute in table.game.disputes:
        table.setup.readings[dispute] = ""
    table.cells.commit()
    for cell in (cell for cell in table.layout().values() if cell.unknown):
        table.cells.values[cell.name] = cell.field.encode(any_value(random, cell))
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


def starts_of(form):
    """An ability that was entered by hand lies outside the terms, as every proof says."""
    return (each for each in positions_before(form) if seats_for(*each) <= SEATS and not each[0].has_abilities())


@pytest.mark.parametrize(
    ("game", "form"),
    [pytest.param(g, f, id=f.expression, marks=() if g.id == "reckoning" else pytest.mark.slow) for g, f in FORMS],
)
def test_z3_finds_what_python_gives_in_a_scenario(game, form):
    assert_agreement(game, form, next(starts_of(form)), z3=True)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "form"), FORMS, ids=[form.expression for _, form in FORMS])
def test_the_translation_agrees_with_python_in_any_position(game, form):
    starts = list(starts_of(form))

    @seed(form.expression)
    @settings(max_examples=20)
    @given(st.integers(0, len(starts) - 1), cell_changes(game), st.booleans(), st.integers())
    def agrees(start, changes, other_words, luck):
        assert_agreement(game, form, starts[start], changes, other_words, luck)

    agrees()


def assert_agreement(game, form, start, changes=(), other_words=False, luck=0, z3=False):
    """The position is a scenario's, with changes. `luck` seeds the dice, the unknowns and any other words."""
    random = Random(luck)
    # The changes are for a full table. Without them, the one formula is put to a table of any size.
    table, said = filled(*start, SEATS if changes else random.randint(2, SEATS))
    settled(random, table).cells.values.update(changes)
    said = any_saying(random, table, form) if other_words else said
    symbolic = system(game)
    transition = symbolic.transition(form)

    def as_values(real):
        own, seating = symbolic.table.cells.values, symbolic.seating
        symbolic.table.cells.values = {seat.name_cell: seat.name for seat in symbolic.table.players} | real.cells.values
        try:
            taken = {
                flag: len(real.players) >= size for flag, size in zip(seating.flags, seating.sizes[1:], strict=True)
            }
            return known_values(symbolic.table) | taken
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
        assert terms.substitute([transition.crashes], values) != [False]
        return
    if table.number_limit.id in result.ruling.clauses:
        # A proof covers numbers of any size.
        return
    if result.play.facts and result.ruling.verdict is Verdict.ALLOWED:
        # A doubtful stash was asked for, so the move ran from the position that the answer left.
        judged = table.copy()
        judged.cells.apply(reversal(result.ruling.changes))
        values |= as_values(judged)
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
