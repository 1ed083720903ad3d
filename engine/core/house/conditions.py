"""Conditions as they are tested. This is rule code: the prover reads it.

A `cast` holds what each name in angle brackets stands for.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any

from engine.core.markers import settled
from engine.core.parameters import Count, Parameter
from engine.core.pieces import Attribute, Piece, Row, RowOf
from engine.core.reading.comparisons import Test, compare
from engine.core.sentences import Sentence
from engine.core.table import Table

Cast = tuple[Any, ...]


@dataclass(frozen=True, eq=False)
class Fixed:
    given: object

    def value(self, t: Table[Any], cast: Cast) -> Any:
        return self.given


@dataclass(frozen=True, eq=False)
class OnTheBoard:
    """A piece that the rule names. Each table has its own."""

    id: str

    def value(self, t: Table[Any], cast: Cast) -> Any:
        return _piece(t, self.id)


@dataclass(frozen=True, eq=False)
class Role:
    index: int

    def value(self, t: Table[Any], cast: Cast) -> Any:
        return cast[self.index]


@dataclass(frozen=True, eq=False)
class Held:
    """What one of a fact's cells holds. `owner` says whose it is, unless the table has only one such piece."""

    attribute: Attribute
    owner: "Term | None"
    key: "Term | None"

    def value(self, t: Table[Any], cast: Cast) -> Any:
        cells = _cells(t, self.attribute, None if self.owner is None else self.owner.value(t, cast))
        return cells[None if self.key is None else self.key.value(t, cast)]

    def put(self, t: Table[Any], cast: Cast, value: Any) -> None:
        cells = _cells(t, self.attribute, None if self.owner is None else self.owner.value(t, cast))
        cells[None if self.key is None else self.key.value(t, cast)] = value


@dataclass(frozen=True, eq=False)
class Calculated:
    operation: Callable[[int, int], int]
    left: "Term"
    right: "Term"

    def value(self, t: Table[Any], cast: Cast) -> Any:
        return self.operation(self.left.value(t, cast), self.right.value(t, cast))


@dataclass(frozen=True, eq=False)
class Derived:
    """The number for which a fact with a test of its own holds. Its `ways` try each in turn, from 0."""

    fact: Sentence
    ways: "tuple[Blanks, ...]"

    def value(self, t: Table[Any], cast: Cast) -> Any:
        test, numbered = self.fact.holds or self.fact.function, zip(range(len(self.ways)), self.ways, strict=True)
        return sum(number for number, way in numbered if test(t, *filled(t, way, cast)))


Term = Fixed | OnTheBoard | Role | Held | Calculated | Derived
# A sentence's arguments in order, each with its blank if a name fills it.
Blanks = tuple[tuple[Term, Parameter | None], ...]


class _Single(RowOf[Any, Any]):
    """A field as a row of one cell, since rule code can index by a value but cannot look up an attribute by one."""

    def __getitem__(self, key: None) -> Any:
        return self.row.__get__(self.piece, type(self.piece))

    def __setitem__(self, key: None, value: Any) -> None:
        field: Any = self.row
        field.__set__(self.piece, value)


@settled
def _piece(t: Table[Any], id: str) -> Piece:
    return next(piece for piece in (*t.seats, *t.board()) if piece.id == id)


@settled
def _cells(t: Table[Any], attribute: Any, owner: object) -> RowOf[Any, Any]:
    """The prover also tries owners that an earlier test has ruled out. For those, any piece will do."""
    pieces: tuple[Piece, ...] = (*t.seats, *t.board(), t.setup)
    having = [piece for piece in pieces if attribute in piece.attributes.values()]
    piece = next((piece for piece in having if owner is piece or owner == piece.called), having[0])
    return (RowOf if isinstance(attribute, Row) else _Single)(attribute, piece)


@settled
def _limits(blank: Parameter) -> tuple[int, ...]:
    return (blank.range[0], blank.range[-1]) if isinstance(blank, Count) else ()


@settled
def _is_choice(t: Table[Any], blank: Parameter, value: object) -> bool:
    return value in blank.choices(t)


@settled
def _some_choice(t: Table[Any], blank: Parameter, value: object) -> object:
    return value if value in blank.choices(t) else blank.choices(t)[0]


def suits(t: Table[Any], blank: Parameter, value: Any) -> bool:
    limits = _limits(blank)
    return bool(limits[0] <= value <= limits[1]) if limits else _is_choice(t, blank, value)


def suited(t: Table[Any], blank: Parameter | None, value: Any) -> Any:
    """A value that is known to suit the blank, with the prover spared the cases in which it does not."""
    return value if blank is None or _limits(blank) else _some_choice(t, blank, value)


def filled(t: Table[Any], blanks: Blanks, cast: Cast) -> Cast:
    return tuple(suited(t, blank, term.value(t, cast)) for term, blank in blanks)


@dataclass(frozen=True, eq=False)
class Comparison:
    term: Term
    test: Test
    bound: Term

    def holds(self, t: Table[Any], cast: Cast) -> bool:
        return compare(self.test, self.term.value(t, cast), self.bound.value(t, cast))


@dataclass(frozen=True, eq=False)
class Suits:
    """The value is one that the blank could be filled with: a port, say, and not the open sea."""

    term: Term
    blank: Parameter

    def holds(self, t: Table[Any], cast: Cast) -> bool:
        return suits(t, self.blank, self.term.value(t, cast))


@dataclass(frozen=True, eq=False)
class Differs:
    term: Term
    other: Term

    def holds(self, t: Table[Any], cast: Cast) -> bool:
        return self.term.value(t, cast) is not self.other.value(t, cast)


@dataclass(frozen=True, eq=False)
class Asked:
    """A fact that has a test of its own. It holds if that passes for any of `ways`, or if `inverted` for none."""

    fact: Sentence
    ways: tuple[Blanks, ...]
    inverted: bool = False

    def holds(self, t: Table[Any], cast: Cast) -> bool:
        test = self.fact.holds or self.fact.function
        passes = any(test(t, *filled(t, way, cast)) for way in self.ways)
        return not passes if self.inverted else passes


@dataclass(frozen=True, eq=False)
class Conditions:
    """All of `tests` hold for some filling of `blanks`, which extend the cast. If `inverted`, for none."""

    tests: "tuple[Comparison | Suits | Differs | Asked | Conditions, ...]" = ()
    blanks: tuple[Parameter, ...] = ()
    inverted: bool = False

    def holds(self, t: Table[Any], cast: Cast = ()) -> bool:
        met = any(all(test.holds(t, (*cast, *more)) for test in self.tests) for more in fillings(t, self.blanks))
        return not met if self.inverted else met


@settled
def fillings(t: Table[Any], blanks: tuple[Parameter, ...]) -> tuple[Cast, ...]:
    return tuple(product(*(blank.choices(t) for blank in blanks)))
