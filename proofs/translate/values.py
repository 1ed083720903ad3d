"""What an expression in rule code is while it is being translated: a plain value, a term, or a choice."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, cast

from engine.core.pieces import Piece
from proofs.smt.terms import Term, Truth, and_, equal, is_truth, ite, not_, or_

Value = Any
Cases = Sequence[tuple[Truth, Value]]
_NUMERIC = (int, Term)


class Unsupported(Exception):
    """Python that the translator does not read. The translator adds the place."""


class Among:
    """One of several plain values, each under its own condition. Just one condition holds."""

    __slots__ = ("options",)

    def __init__(self, options: dict[Any, Truth]) -> None:
        self.options = options


_choices: dict[tuple[Any, ...], Among] = {}


def among(options: dict[Any, Truth]) -> Among:
    """Equal choices are the same object, as terms are."""
    return _choices.setdefault((*options.items(), *map(type, options)), Among(options))


class Items:
    """A tuple or a generator whose length depends on the game: each item, with the condition that it is there."""

    def __init__(self, items: list[tuple[Truth, Value]]) -> None:
        self.items = items

    @property
    def shape(self) -> list[Truth]:
        return [there for there, _ in self.items]


def as_tuple(items: list[tuple[Truth, Value]]) -> Value:
    return tuple(item for _, item in items) if all(there is True for there, _ in items) else Items(items)


class Prose:
    """An f-string. It may be shown, so nothing may depend on it."""


PROSE = Prose()


def cases(value: Value) -> Cases:
    if isinstance(value, Among):
        return [(condition, option) for option, condition in value.options.items()]
    return [(True, value)]


def is_numeric(value: Value) -> bool:
    return isinstance(value, _NUMERIC)


def combine(branches: Iterable[tuple[Truth, Value]]) -> Value:
    """The value of whichever branch is taken. The conditions exclude each other, and one holds."""
    live = [(condition, value) for condition, value in branches if condition is not False]
    values = [value for _, value in live]
    if all(value is values[0] for value in values):
        return values[0]
    if all(map(is_truth, values)) and len(live) > 2:
        return or_(*(and_(condition, value) for condition, value in live))
    if all(map(is_numeric, values)):
        result = values[-1]
        for condition, value in reversed(live[:-1]):
            result = ite(condition, value, result)
        return result
    if all(type(value) is tuple and len(value) == len(values[0]) for value in values):
        conditions = [condition for condition, _ in live]
        return tuple(combine(zip(conditions, column, strict=True)) for column in zip(*values, strict=True))
    if all(type(value) is Items and value.shape == values[0].shape for value in values):
        merged = combine((condition, tuple(item for _, item in value.items)) for condition, value in live)
        return Items(list(zip(values[0].shape, merged, strict=True)))
    return _union(live)


def _union(branches: Cases) -> Value:
    conditions: dict[Any, list[Truth]] = {}
    for outer, value in branches:
        for inner, option in cases(value):
            conditions.setdefault(option, []).append(and_(outer, inner))
    options = {option: or_(*ways) for option, ways in conditions.items()}
    options = {option: condition for option, condition in options.items() if condition is not False}
    return next(iter(options)) if len(options) == 1 else among(options)


def merge(condition: Truth, then: Value, otherwise: Value) -> Value:
    if condition is True or then is otherwise:
        return then
    if isinstance(then, _NUMERIC) and isinstance(otherwise, _NUMERIC):
        return ite(condition, then, otherwise)
    return combine([(condition, then), (not_(condition), otherwise)])


def truth(value: Value) -> Truth:
    if isinstance(value, Among):
        return or_(*(and_(condition, truth(option)) for condition, option in cases(value)))
    if isinstance(value, Term):
        return value if value.is_bool else not_(equal(value, 0))
    if isinstance(value, Items):
        return or_(*value.shape)
    return bool(_plain(value))


def same(a: Value, b: Value, identical: bool = False) -> Truth:
    """`a == b`, or `a is b`."""
    if isinstance(a, Among) or isinstance(b, Among):
        if a is b:
            return True
        if isinstance(a, Among) and (b is None or isinstance(b, (Enum, Piece))):
            return a.options.get(b, False)
        pairs = ((x, y, same(p, q, identical)) for x, p in cases(a) for y, q in cases(b))
        return or_(*(and_(x, y, match) for x, y, match in pairs if match is not False))
    if is_numeric(a) and is_numeric(b):
        if identical and not (is_truth(a) and is_truth(b)):
            raise Unsupported('"is" between numbers; use "=="')
        return cast(Truth, ite(a, b, not_(b)) if is_truth(a) and is_truth(b) else equal(a, b))
    if type(a) is tuple and type(b) is tuple and not identical:
        return len(a) == len(b) and and_(*map(same, a, b))
    return _plain(a) is _plain(b) if identical else bool(_plain(a) == _plain(b))


def _plain(value: Value) -> Value:
    if value is PROSE:
        raise Unsupported("a test of an f-string")
    if isinstance(value, Items):
        raise Unsupported("a comparison with a collection whose length depends on the game")
    return value


def is_symbolic(value: Value) -> bool:
    return isinstance(value, Term | Among | Prose | Items) or (type(value) is tuple and any(map(is_symbolic, value)))
