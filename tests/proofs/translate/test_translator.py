"""The subset of Python that rules are written in: what the translator reads, and what it rejects."""

import inspect
from itertools import product

import pytest

from engine.merchants import GAME
from engine.merchants.base.board.chart import NATIONS
from proofs.smt import terms
from proofs.smt.solver import Encoding, Solver
from proofs.translate.state import State, known_values
from proofs.translate.translator import Translator, Untranslatable

SCORES = [1, 2]


def bump(captain):
    captain.gold += 1
    return captain.gold > 2


def short_circuits(captain, a, b):
    return (a > 0 and bump(captain)) or (b > 0 and bump(captain))


def conditional_expression(captain, a, b):
    return bump(captain) if a > b else False


def chained_comparison(captain, a, b):
    return a < b < int(bump(captain)) + 2


def any_stops_early(captain, a, b):
    return any(bump(captain) for n in range(4) if n >= a)


def all_stops_early(captain, a, b):
    return all(not bump(captain) for _ in NATIONS) or a == b


def returns_from_a_loop(captain, a, b):
    for n in range(4):
        if n == a:
            return n * b
        captain.gold += n
    return -1


def merges_locals(captain, a, b):
    low, high = a, b
    if a > b:
        low, high = high, low
    elif a == b:
        high += 10
    captain.gold = high - low
    return (low, high)[1]


def rounds_down(captain, a, b):
    return a // 2 + b % 3 + abs(a) + (a or b) + (a and b)


def extremes(captain, a, b):
    return max((n for n in (a, b) if n < 2), default=7) * 10 + min(a, b, 1) + sum(n > 0 for n in (a, b))


def picks_a_row(captain, a, b):
    nation = NATIONS[0] if a > 0 else NATIONS[1]
    captain.bounties[nation] += b
    return captain.bounties[NATIONS[0]] + (nation in (NATIONS[1], NATIONS[2]))


def raises(captain, a, b):
    captain.gold = 5
    if a > 1:
        raise ValueError
    assert b != 1
    return a


READABLE = [
    short_circuits,
    conditional_expression,
    chained_comparison,
    any_stops_early,
    all_stops_early,
    returns_from_a_loop,
    merges_locals,
    rounds_down,
    extremes,
    picks_a_row,
    raises,
]


def translated(function):
    table = GAME.new_table(())
    state, captain = State(table), table.seat("Anne")
    table.cells.commit()
    translator = Translator(state)
    return table, translator.call(function, (captain, terms.number("a"), terms.number("b"))), translator, state


@pytest.mark.slow
@pytest.mark.parametrize("function", READABLE, ids=lambda function: function.__name__)
def test_z3_and_python_agree_on_the_result_and_on_every_write(function):
    table, result, translator, state = translated(function)
    updates, start, solver = state.updates(), known_values(table), Solver(Encoding())
    solver.add(*(terms.equal(variable, value) for variable, value in start.items() if not variable.is_bool))
    for a, b in product(range(-3, 4), repeat=2):
        model = solver.find(terms.equal(terms.number("a"), a), terms.equal(terms.number("b"), b), seconds=60)
        real = table.copy()
        try:
            expected = function(real.players[0], a, b)
        except (ValueError, AssertionError):
            assert model[translator.stopped]
            continue
        assert (model[translator.stopped], model[result]) == (False, expected)
        assert start | {variable: model[new] for variable, new in updates.items()} == known_values(real)


def loops_while(captain, a, b):
    while a > 0:  # here
        a -= 1


def loops_a_varying_number_of_times(captain, a, b):
    for _ in range(a):  # here
        bump(captain)


def builds_a_list(captain, a, b):
    return [a, b]  # here


def reads_a_list(captain, a, b):
    return SCORES[0]  # here


def keeps_state_outside_a_cell(captain, a, b):
    captain.secret = a  # here


def writes_the_wrong_type(captain, a, b):
    captain.pirate = a  # here


def goes_behind_the_cells(captain, a, b):
    return captain.table.cells.values  # here


def catches(captain, a, b):
    try:  # here
        bump(captain)
    except ValueError:
        return


def prints(captain, a, b):
    print(a)  # here


def divides_by_a_variable(captain, a, b):
    return a // b  # here


def depends_on_prose(captain, a, b):
    return f"{a}" == "1"  # here


@pytest.mark.parametrize(
    "function",
    [
        f
        for f in list(globals().values())
        if inspect.isfunction(f) and f.__module__ == __name__ and "# here" in inspect.getsource(f)
    ],
    ids=lambda function: function.__name__,
)
def test_anything_else_is_an_error_that_names_its_line(function):
    lines, first = inspect.getsourcelines(function)
    line = first + next(n for n, text in enumerate(lines) if text.rstrip().endswith("here"))
    with pytest.raises(Untranslatable, match=rf"test_translator\.py:{line}: the prover cannot read"):
        translated(function)
