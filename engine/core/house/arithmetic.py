"""Sums as an author writes them: "<gold> / 10". They are parsed and never run as code."""

import ast
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import reduce

from engine.core.errors import InputError
from engine.core.house.conditions import Calculated, Fixed, Term
from engine.core.house.document import Value
from engine.core.house.patterns import NAME, Name
from engine.core.parameters import LARGEST_COUNT

MOST_PARTS = 100
_HINT = 'Use whole numbers, names in angle brackets, + - * /, round brackets, min and max, like "min(<n> / 2, 5)".'
_SIGNS = str.maketrans("\u00d7\u00f7\u2212\u2013\u2014", "*/---")


def _plus(a: int, b: int) -> int:
    return a + b


def _minus(a: int, b: int) -> int:
    return a - b


def _times(a: int, b: int) -> int:
    return a * b


def _over(a: int, b: int) -> int:
    return a // b


_OPERATORS = {ast.Add: _plus, ast.Sub: _minus, ast.Mult: _times, ast.Div: _over, ast.FloorDiv: _over}
_FUNCTIONS: dict[str, Callable[[int, int], int]] = {"min": min, "max": max}


@dataclass(frozen=True)
class Sum:
    operation: Callable[[int, int], int]
    left: "Formula"
    right: "Formula"


Formula = Sum | Name | int


def parts_of(formula: Formula) -> list[Name | int]:
    return [*parts_of(formula.left), *parts_of(formula.right)] if isinstance(formula, Sum) else [formula]


def names_of(formula: Formula) -> list[Name]:
    return [part for part in parts_of(formula) if isinstance(part, Name)]


def term_of(formula: Formula, terms: Mapping[Name, Term]) -> Term:
    if isinstance(formula, Sum):
        return Calculated(formula.operation, term_of(formula.left, terms), term_of(formula.right, terms))
    return terms[formula] if isinstance(formula, Name) else Fixed(formula)


def read_formula(value: Value, earlier: Mapping[Name, Formula]) -> Formula:
    """Each of the `earlier` names is written out in it."""
    if not isinstance(value.raw, str):
        return value.number(f'"{value.key}"', range(LARGEST_COUNT + 1))
    text = value.text(f'{value.key} = "<n> + 1"')
    names = {f"_{n}": Name.of(word) for n, word in enumerate(NAME.findall(text))}
    marks = iter(names)
    source = re.sub(r"(?<=[\d )])x(?=[\d (_])", "*", NAME.sub(lambda _: f" {next(marks)} ", text).lower())
    with value.blamed():
        try:
            tree = ast.parse(source.translate(_SIGNS).strip(), mode="eval").body
            formula = _formula(tree, {mark: earlier.get(name, name) for mark, name in names.items()})
        except (SyntaxError, ValueError, KeyError, RecursionError):
            raise InputError(f'"{text}" is not a sum.', _HINT) from None
        if len(parts_of(formula)) > MOST_PARTS:
            raise InputError("This sum is too long.", f"With earlier sums written out, keep it to {MOST_PARTS} parts.")
    return formula


def _formula(node: ast.expr, names: Mapping[str, Formula]) -> Formula:
    match node:
        case ast.Constant(int(number)) if not isinstance(number, bool):
            return _within_limits(number)
        case ast.Name(mark):
            return names[mark]
        case ast.UnaryOp(ast.USub(), operand):
            return _sum(_minus, 0, _formula(operand, names))
        case ast.BinOp(left, operator, right):
            return _sum(_OPERATORS[type(operator)], _formula(left, names), _formula(right, names))
        case ast.Call(ast.Name(function), [_, _, *_] as given, []):
            return reduce(lambda a, b: _sum(_FUNCTIONS[function], a, b), (_formula(each, names) for each in given))
    raise ValueError(node)


def _sum(operation: Callable[[int, int], int], left: Formula, right: Formula) -> Formula:
    if operation is _over and not (isinstance(right, int) and right > 0):
        raise InputError("A sum can divide only by a plain number above 0.", 'Write it like "<n> / 2".')
    if isinstance(left, int) and isinstance(right, int):
        return _within_limits(operation(left, right))
    return Sum(operation, left, right)


def _within_limits(number: int) -> int:
    if abs(number) > LARGEST_COUNT:
        raise InputError("A number in this sum is too large.", f"Keep each to {LARGEST_COUNT}.")
    return number
