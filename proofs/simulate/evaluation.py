"""Terms worked out for many battles at once.

A value that is the same in them all stays a plain number or truth, so most of a formula is never looked at.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from proofs.smt.terms import Amount, Term

# An array with an item for each battle, or else one value for them all.
Column = Any

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.floordiv,
    "mod": operator.mod,
}


def truths(column: Column) -> Column:
    if type(column) is bool:
        return column
    count = np.count_nonzero(column)
    return column if 0 < count < len(column) else bool(count)


def numbers(column: Column) -> Column:
    first = column[0]
    return column if first != column[-1] or np.count_nonzero(column != first) else int(first)


def evaluator(load: Callable[[Term], Column]) -> Callable[[Amount], Column]:
    """`load` gives a variable. This is where a simulation spends its time."""
    known: dict[Any, Column] = {}
    recall, count, where = known.get, np.count_nonzero, np.where

    def value(term: Any) -> Column:
        if type(term) is not Term:
            return term
        result = recall(term)
        if result is not None:
            return result
        op, args = term.op, term.args
        if op == "and":
            result = True
            for arg in args:
                part = recall(arg)
                if part is None:
                    part = value(arg)
                if part is True:
                    continue
                if part is False or (result is not True and not count(part := result & part)):
                    result = False
                    break
                result = part
        elif op == "or":
            result = False
            for arg in args:
                part = recall(arg)
                if part is None:
                    part = value(arg)
                if part is False:
                    continue
                if part is True or (result is not False and count(part := result | part) == len(part)):
                    result = True
                    break
                result = part
        elif op == "not":
            result = value(args[0])
            result = not result if type(result) is bool else ~result
        elif op == "ite":
            test = value(args[0])
            if type(test) is bool:
                result = value(args[1] if test else args[2])
            else:
                result = where(test, value(args[1]), value(args[2]))
                result = truths(result) if term.is_bool else result
        elif op == "equal":
            result = truths(value(args[0]) == value(args[1]))
        elif op == "at_most":
            result = truths(value(args[0]) <= value(args[1]))
        elif op == "var":
            result = load(term)
        else:
            result = _OPERATORS[op](value(args[0]), value(args[1]))
        known[term] = result
        return result

    return value
