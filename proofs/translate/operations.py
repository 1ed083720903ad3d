"""Python's operators and built-in functions, over terms."""

import ast
from collections.abc import Callable, Mapping
from enum import EnumType
from functools import reduce
from typing import Any

from proofs.smt import terms
from proofs.smt.terms import Amount, Truth, and_, at_most, implies, not_, or_
from proofs.translate.values import (
    Among,
    Items,
    Unsupported,
    Value,
    as_tuple,
    cases,
    is_numeric,
    is_symbolic,
    same,
    truth,
)


def items_of(value: Value) -> list[tuple[Truth, Value]]:
    if isinstance(value, Items):
        return value.items
    if isinstance(value, Among):
        return [(and_(outer, inner), item) for outer, each in cases(value) for inner, item in items_of(each)]
    if isinstance(value, tuple | range | Mapping | EnumType):
        return [(True, item) for item in value]
    raise Unsupported(f"a loop over a {type(value).__name__}; loops need a fixed collection, such as a tuple")


def _numeric(value: Value) -> Amount:
    if not is_numeric(value):
        raise Unsupported("arithmetic on something that is not always a number")
    return terms.amount(value)


def _by_constant(build: Callable[..., Value]) -> Callable[[Amount, Amount], Value]:
    def divide(a: Amount, b: Amount) -> Value:
        if not isinstance(b, int) or b <= 0:
            raise Unsupported("a division by anything but a positive constant")
        return build(a, b)

    return divide


_ARITHMETIC: dict[type, Callable[..., Value]] = {
    ast.Add: terms.add,
    ast.Sub: terms.sub,
    ast.Mult: terms.mul,
    ast.FloorDiv: _by_constant(terms.div),
    ast.Mod: _by_constant(terms.mod),
}


def arithmetic(op: ast.operator, a: Value, b: Value) -> Value:
    if type(op) not in _ARITHMETIC:
        raise Unsupported(f"the operator {type(op).__name__}")
    return _ARITHMETIC[type(op)](_numeric(a), _numeric(b))


def _contains(item: Value, collection: Value) -> Truth:
    if isinstance(collection, frozenset) and not is_symbolic(item):
        return item in collection
    members = items_of(tuple(collection) if isinstance(collection, frozenset) else collection)
    return or_(*(and_(there, same(item, member)) for there, member in members))


_COMPARISONS: dict[type, Callable[[Value, Value], Truth]] = {
    ast.Eq: same,
    ast.NotEq: lambda a, b: not_(same(a, b)),
    ast.Is: lambda a, b: same(a, b, identical=True),
    ast.IsNot: lambda a, b: not_(same(a, b, identical=True)),
    ast.LtE: lambda a, b: at_most(_numeric(a), _numeric(b)),
    ast.GtE: lambda a, b: at_most(_numeric(b), _numeric(a)),
    ast.Lt: lambda a, b: not_(at_most(_numeric(b), _numeric(a))),
    ast.Gt: lambda a, b: not_(at_most(_numeric(a), _numeric(b))),
    ast.In: _contains,
    ast.NotIn: lambda a, b: not_(_contains(a, b)),
}


def compare(op: ast.cmpop, a: Value, b: Value) -> Truth:
    return _COMPARISONS[type(op)](a, b)


def _zip(*collections: Value, strict: bool) -> Value:
    columns = list(map(items_of, collections))
    shapes = [[there for there, _ in column] for column in columns]
    if any(shape != shapes[0] for shape in shapes) and any(each is not True for shape in shapes for each in shape):
        raise Unsupported("a zip of collections whose lengths may differ")
    return as_tuple([(row[0][0], tuple(item for _, item in row)) for row in zip(*columns, strict=strict)])


def _extreme(largest: bool) -> Callable[..., Value]:
    def pick(a: Amount, b: Amount) -> Value:
        return terms.ite(at_most(b, a) if largest else at_most(a, b), a, b)

    def extreme(*args: Value, default: Value = None) -> Value:
        items = items_of(args[0] if len(args) == 1 else args)
        if default is None and not any(there is True for there, _ in items):
            raise Unsupported("the least or most of a collection that may be empty, with no default")
        best, seen = _numeric(default or 0), or_()
        for there, item in items:
            best = terms.ite(there, terms.ite(seen, pick(best, _numeric(item)), _numeric(item)), best)
            seen = or_(seen, there)
        return best

    return extreme


def _sum(collection: Value) -> Value:
    return reduce(terms.add, (terms.ite(there, _numeric(item), 0) for there, item in items_of(collection)), 0)


def _range(*bounds: Value) -> range:
    if any(map(is_symbolic, bounds)):
        raise Unsupported("a range whose length depends on the game; loop to a fixed bound and test inside")
    return range(*bounds)


BUILTINS: dict[Any, Callable[..., Value]] = {
    abs: lambda a: _extreme(largest=True)(a, terms.sub(0, _numeric(a))),
    all: lambda each: and_(*(implies(there, truth(item)) for there, item in items_of(each))),
    any: lambda each: or_(*(and_(there, truth(item)) for there, item in items_of(each))),
    bool: truth,
    int: _numeric,
    len: lambda each: _sum(Items([(there, 1) for there, _ in items_of(each)])),
    max: _extreme(largest=True),
    min: _extreme(largest=False),
    range: _range,
    sum: _sum,
    tuple: lambda each: as_tuple(items_of(each)),
    zip: _zip,
}
