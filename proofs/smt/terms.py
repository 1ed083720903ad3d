"""Formulas over booleans and integers, shared and simplified as they are built.

Python's own bools and ints are the constants. One formula serves Z3 as integers for a proof and as
bit-vectors for a search.
"""

from __future__ import annotations

import hashlib
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import compress, count
from typing import Any, cast

_made: dict[tuple[str, tuple[Any, ...]], Term] = {}
_serials = count()


class Term:
    """Equal terms are the same object. A variable in a `group` is true when the others are not."""

    __slots__ = ("args", "group", "is_bool", "op", "serial")

    def __init__(self, op: str, args: tuple[Any, ...], is_bool: bool) -> None:
        self.op = op
        self.args = args
        self.is_bool = is_bool
        self.serial = next(_serials)
        self.group: tuple[Term, ...] = ()

    def __bool__(self) -> bool:
        raise TypeError("a term has no truth value of its own")


Truth = Term | bool
Amount = Term | int


def _term(op: str, args: tuple[Any, ...], is_bool: bool) -> Term:
    term = _made.get((op, args))
    if term is None:
        term = _made[op, args] = Term(op, args, is_bool)
    return term


def flag(name: str) -> Term:
    return _term("var", (name, "flag"), True)


def number(name: str) -> Term:
    return _term("var", (name, "number"), False)


def one_of(name: str, size: int) -> tuple[Term, ...]:
    group = tuple(_term("var", (name, n, size), True) for n in range(size))
    for variable in group:
        variable.group = group
    return group


def renamed(variable: Term, suffix: str) -> Term:
    name = variable.args[0] + suffix
    if variable.group:
        return one_of(name, len(variable.group))[int(variable.args[1])]
    return flag(name) if variable.is_bool else number(name)


def is_truth(value: object) -> bool:
    return isinstance(value, bool) or (isinstance(value, Term) and value.is_bool)


def not_(a: Truth) -> Truth:
    if isinstance(a, bool):
        return not a
    return a.args[0] if a.op == "not" else _term("not", (a,), True)


def _joined(op: str, parts: Sequence[Truth], decisive: bool) -> Truth:
    if len(parts) == 2:
        # The commonest case by far, so it has a quick way of its own.
        a, b = parts
        if isinstance(a, bool):
            return decisive if a is decisive else b
        if isinstance(b, bool):
            return decisive if b is decisive else a
        if a is b:
            return a
        if a.serial > b.serial:
            a, b = b, a
        return decisive if b.op == "not" and b.args[0] is a else _term(op, (a, b), True)
    kept: set[Term] = set()
    for part in parts:
        if part is decisive:
            return decisive
        if isinstance(part, Term):
            kept.add(part)
    if len(kept) < 2:
        return kept.pop() if kept else not decisive
    if any(part.op == "not" and part.args[0] in kept for part in kept):
        return decisive
    return _term(op, tuple(sorted(kept, key=_serial)), True)


def and_(*parts: Truth) -> Truth:
    return _joined("and", parts, False)


def or_(*parts: Truth) -> Truth:
    return _joined("or", parts, True)


def implies(a: Truth, b: Truth) -> Truth:
    return or_(not_(a), b)


def ite(condition: Truth, then: Amount, otherwise: Amount) -> Any:
    if isinstance(condition, bool):
        return then if condition else otherwise
    if then is otherwise or (not isinstance(then, Term) and then == otherwise):
        return then
    if isinstance(then, bool) and is_truth(otherwise):
        rest = cast(Truth, otherwise)
        return or_(condition, rest) if then else and_(not_(condition), rest)
    if isinstance(otherwise, bool) and is_truth(then):
        return ite(not_(condition), otherwise, then)
    if is_truth(then) and is_truth(otherwise):
        return _term("ite", (condition, then, otherwise), True)
    return _term("ite", (condition, amount(then), amount(otherwise)), False)


def amount(value: Amount) -> Amount:
    """As in Python, a truth counts as 0 or 1."""
    if isinstance(value, Term):
        return _term("ite", (value, 1, 0), False) if value.is_bool else value
    return int(value)


def _arithmetic(op: str, python: Callable[[int, int], Any], is_bool: bool = False) -> Callable[..., Any]:
    def build(a: Amount, b: Amount) -> Any:
        a, b = amount(a), amount(b)
        if isinstance(a, int) and isinstance(b, int):
            return python(a, b)
        if op in ("add", "sub") and b == 0:
            return a
        if op == "add" and a == 0:
            return b
        if is_bool and a is b:
            return True
        return _term(op, (a, b), is_bool)

    return build


add = _arithmetic("add", operator.add)
sub = _arithmetic("sub", operator.sub)
div = _arithmetic("div", operator.floordiv)
mod = _arithmetic("mod", operator.mod)
equal = _arithmetic("equal", operator.eq, is_bool=True)
_at_most = _arithmetic("at_most", operator.le, is_bool=True)
_times = _arithmetic("mul", operator.mul)


def at_most(a: Amount, b: Amount) -> Any:
    """Written one way only, so that `n > 0` and `n >= 1` are the same term."""
    if isinstance(a, int) and isinstance(b, Term):
        return not_(_at_most(b, a - 1))
    return _at_most(a, b)


def mul(a: Amount, b: Amount) -> Any:
    """A product with a choice of constants is pushed into the choice, which keeps it linear."""
    a, b = amount(a), amount(b)
    if isinstance(a, Term) and isinstance(b, Term):
        for choice, other in ((a, b), (b, a)):
            if _is_choice_of_constants(choice):
                return ite(choice.args[0], mul(choice.args[1], other), mul(choice.args[2], other))
    return a if b == 1 else b if a == 1 else 0 if 0 in (a, b) else _times(a, b)


def _is_choice_of_constants(value: Amount) -> bool:
    return isinstance(value, int) or (value.op == "ite" and all(map(_is_choice_of_constants, value.args[1:])))


def within(value: Amount, allowed: range) -> Truth:
    return and_(at_most(allowed[0], value), at_most(value, allowed[-1]))


_BUILD: dict[str, Callable[..., Any]] = {
    "not": not_, "and": and_, "or": or_, "ite": ite, "add": add, "sub": sub,
    "mul": mul, "div": div, "mod": mod, "equal": equal, "at_most": at_most,
}  # fmt: skip


_serial = operator.attrgetter("serial")


def subterms(roots: Iterable[Amount], skip: Mapping[Term, Any] | None = None) -> list[Term]:
    """Each term after those that it is made of, not looking into the terms in `skip`."""
    seen: set[Term] = set()
    stack = list(roots)
    while stack:
        term = stack.pop()
        if isinstance(term, Term) and term not in seen and not (skip and term in skip):
            seen.add(term)
            stack += term.args
    return sorted(seen, key=_serial)


def variables(roots: Iterable[Amount]) -> list[Term]:
    return [term for term in subterms(roots) if term.op == "var"]


def substitute(roots: Sequence[Amount], values: Mapping[Term, Amount]) -> list[Any]:
    done: dict[Any, Amount] = dict(values)
    for term in subterms(roots, values):
        args = tuple([done[arg] if isinstance(arg, Term) else arg for arg in term.args])
        done[term] = term if args == term.args else _BUILD[term.op](*args)
    return [done[root] if isinstance(root, Term) else root for root in roots]


# The variables under each term, as a bit for each. The first of a group stands for them all.
_masks: dict[Term, int] = {}
_bits: dict[Term, int] = {}


def _mask_of(root: Term) -> int:
    for term in subterms([root], _masks):
        mask = 1 << _bits.setdefault(term.group[0] if term.group else term, len(_bits)) if term.op == "var" else 0
        for arg in term.args:
            if isinstance(arg, Term):
                # Sharing an equal number saves much memory.
                both = mask | (own := _masks[arg])
                mask = own if both == own else mask if both == mask else both
        _masks[term] = mask
    return _masks[root]


@cache
def _variables_of(mask: int) -> tuple[Term, ...]:
    return tuple(compress(_bits, map("1".__eq__, reversed(f"{mask:b}"))))


def groups_in(root: Amount) -> list[tuple[Term, ...]]:
    return [each.group for each in _variables_of(_mask_of(root)) if each.group] if isinstance(root, Term) else []


@cache
def names_in(root: Amount) -> frozenset[str]:
    """The names of its variables. All of a group have one name."""
    return frozenset(each.args[0] for each in (_variables_of(_mask_of(root)) if isinstance(root, Term) else ()))


def conjuncts(formula: Truth) -> list[Truth]:
    """Small parts that are all true just when the formula is. "If a then b and c" gives two."""
    if isinstance(formula, bool):
        return [] if formula else [False]
    if formula.op == "and":
        return [part for each in formula.args for part in conjuncts(each)]
    wide = [each for each in formula.args if each.op == "and"] if formula.op == "or" else []
    if len(wide) != 1:
        return [formula]
    rest = [each for each in formula.args if each is not wide[0]]
    return [or_(*rest, part) for part in conjuncts(wide[0])]


_digests: dict[Term, bytes] = {}


def digest(root: Term) -> bytes:
    """A hash of the formula that is the same in every process, in whatever order its terms were made."""
    for term in subterms([root], _digests):
        parts = [_digests[arg] if isinstance(arg, Term) else b"%r," % arg for arg in term.args]
        text = b"".join(sorted(parts) if term.op in ("and", "or") else parts)
        _digests[term] = hashlib.blake2b(term.op.encode() + text, digest_size=16).digest()
    return _digests[root]
