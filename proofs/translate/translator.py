"""Runs a function's own source over terms, taking both ways at each branch and merging them after."""

import ast
import builtins
import gc
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from types import FunctionType, MethodType
from typing import Any

from engine.core import abilities
from engine.core.cells import UNKNOWN, Unsettled
from engine.core.markers import NARRATION, SETTLED
from engine.core.pieces import Cell, Facet, Piece
from engine.core.questions import Asking
from engine.core.table import Refusal, Table
from proofs.smt.terms import Truth, and_, not_, or_
from proofs.translate.calls import Memory, typed
from proofs.translate.operations import BUILTINS, arithmetic, compare, items_of
from proofs.translate.source import definition, signature
from proofs.translate.state import State
from proofs.translate.symbolic_table import DeadEnd, Method, SymbolicTable
from proofs.translate.values import (
    PROSE,
    Among,
    Items,
    Unsupported,
    Value,
    as_tuple,
    cases,
    combine,
    is_symbolic,
    truth,
)

DEEPEST_CALL = 60


class Untranslatable(Exception):
    """Rule code outside the subset that the prover reads, with its file and line."""


@dataclass
class Frame:
    function: FunctionType
    names: dict[str, Value]
    returns: list[tuple[Truth, Value]] = field(default_factory=list)
    returned: Truth = False


class Translator(SymbolicTable):
    def __init__(self, *states: State, memory: Memory | None = None) -> None:
        super().__init__(*states, memory=memory)
        self._frames: tuple[Frame, ...] = ()
        self._table = states[-1].table
        # Only then does a call turn on whom its callers are about.
        self._has_cards = any(proviso.card for proviso in self._table.house.exceptions)
        # Each call in rule code costs the translator some dozens of its own.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 100 * DEEPEST_CALL))
        # Terms are made by the hundred thousand and never freed, so frequent collections would only go over them again.
        gc.set_threshold(max(gc.get_threshold()[0], 200_000), 50, 50)

    def call(self, callee: Value, args: Sequence[Value] = (), keywords: Mapping[str, Value] = {}) -> Value:
        if isinstance(callee, Among):
            return self.each(cases(callee), lambda each: self.call(each, args, keywords))
        if isinstance(callee, MethodType) and isinstance(callee.__func__, FunctionType):
            callee = Method(callee.__func__, callee.__self__)
        if isinstance(callee, Method):
            callee, args = callee.function, (callee.receiver, *args)
        if callee in NARRATION:
            return None
        if callee is Table.throw:
            return self.throw(*args, **keywords)
        if callee is Cell.put and args[1] == UNKNOWN:
            # As with `Piece.forget`.
            return None
        if callee is Piece.reset:
            return self.reset(*args)
        if callee is abilities.subject:
            return self._subject()
        if callee is Table.reading and args[1] in self.memory.readings:
            return self.memory.readings[args[1]]
        if callee in BUILTINS:
            try:
                return BUILTINS[callee](*args, **keywords)
            except TypeError:
                raise Unsupported(f"this use of {callee.__name__}") from None
        if callee in SETTLED or callee is Piece.cell or _is_pure(callee):
            return self._call_as_it_is(callee, tuple(args), keywords)
        if not isinstance(callee, FunctionType) or callee.__closure__ or len(self._frames) > DEEPEST_CALL:
            raise Unsupported(f"a call of {getattr(callee, '__name__', 'this')}")
        key = (callee, typed((*args, *keywords.items())), len(args), self._has_cards and self._subject())
        return self.remembered(key, lambda: self._inline(callee, args, keywords))

    def _subject(self) -> Value:
        calls = ((each.function.__module__, each.function.__code__, each.names) for each in reversed(self._frames))
        found: Value = None
        for value, kind in reversed(list(abilities.candidates(self._table, calls))):
            if any(isinstance(option, kind) for _, option in cases(value)):
                found = combine((when, option if isinstance(option, kind) else found) for when, option in cases(value))
        return found

    def _call_as_it_is(self, callee: Any, args: tuple[Value, ...], keywords: Mapping[str, Value]) -> Value:
        for n, arg in enumerate(args):
            if isinstance(arg, Among):
                each_way = [(condition, (*args[:n], option, *args[n + 1 :])) for condition, option in cases(arg)]
                return self.each(each_way, lambda chosen: self.call(callee, chosen, keywords))
        if is_symbolic((*args, *keywords.values())):
            raise Unsupported(f"a call of {callee.__name__} with a value that depends on the game")
        if isinstance(callee, type) and args == (None,):
            self.crash()
        if isinstance(callee, type) and len(args) == 1:
            return self.memory.facet(callee, args[0])
        if self.memory.seating and callee in SETTLED:
            return self.memory.seating.result_of(partial(callee, *args, **keywords), args)
        return callee(*args, **keywords)

    def _inline(self, function: FunctionType, args: Sequence[Value], keywords: Mapping[str, Value]) -> Value:
        body = definition(function.__code__).body
        try:
            bound = signature(function).bind(*args, **keywords)
        except TypeError as error:
            raise Unsupported(f"a call of {function.__name__} with the wrong arguments ({error})") from None
        bound.apply_defaults()
        frame, outer = Frame(function, dict(bound.arguments)), self.guard
        self._frames += (frame,)
        try:
            self._block(body)
            frame.returns.append((not_(frame.returned), None))
        except DeadEnd:
            if not frame.returns:
                raise
        finally:
            self._frames, self.guard = self._frames[:-1], outer
        return combine(frame.returns)

    def _block(self, statements: Sequence[ast.stmt]) -> None:
        frame, entry = self._frames[-1], self.guard
        returned = frame.returned
        for statement in statements:
            if frame.returned is not returned:
                self.guard = and_(entry, not_(frame.returned))
            self._located(statement, self._execute)

    def _located(self, node: Any, visit: Callable[[Any], Value]) -> Value:
        try:
            return visit(node)
        except Unsupported as what:
            place = f"{self._frames[-1].function.__code__.co_filename}:{node.lineno}"
            raise Untranslatable(f"{place}: the prover cannot read {what}.") from None

    def _execute(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Expr(value):
                self._value(value)
            case ast.Assign(targets, value):
                result = self._value(value)
                for target in targets:
                    self._assign(target, result)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._assign(target, self._value(value))
            case ast.AugAssign(target, op, value):
                read, write = self._place(target)
                write(arithmetic(op, read(), self._value(value)))
            case ast.If(test, body, orelse):
                self._fork(truth(self._value(test)), lambda: self._block(body), lambda: self._block(orelse))
            case ast.For(target, collection, body, []):
                self._loop(target, self._value(collection), body)
            case ast.Return(value):
                self._return(None if value is None else self._value(value))
            case ast.Raise(ast.Call(ast.Name(name))) if self._name(name) in (Refusal, Asking, Unsettled):
                self.stop()
            case ast.Raise():
                self.crash()
            case ast.Assert(test):
                self._fork(truth(self._value(test)), lambda: None, self.crash)
            case ast.Pass():
                pass
            case _:
                raise Unsupported(f'a "{type(statement).__name__.lower()}" statement')

    def _return(self, value: Value) -> None:
        frame = self._frames[-1]
        frame.returns.append((self.guard, value))
        frame.returned = or_(frame.returned, self.guard)
        raise DeadEnd

    def _fork(self, test: Truth, then: Callable[[], None], otherwise: Callable[[], None]) -> None:
        """Each arm gets its own copy of the local names, and the copies are merged after."""
        frame = self._frames[-1]
        before, arms = frame.names, []

        def follow(arm: tuple[Truth, Callable[[], None]]) -> None:
            frame.names = dict(before)
            arm[1]()
            arms.append((arm[0], frame.names))

        self.each([(test, (test, then)), (not_(test), (not_(test), otherwise))], follow)
        every = dict.fromkeys(name for _, names in arms for name in names)
        frame.names = {name: combine((c, names[name]) for c, names in arms if name in names) for name in every}

    def _loop(self, target: ast.expr, collection: Value, body: Sequence[ast.stmt]) -> None:
        frame, entry = self._frames[-1], self.guard
        for there, item in items_of(collection):

            def turn(item: Value = item) -> None:
                self._assign(target, item)
                self._block(body)

            self.guard = and_(entry, not_(frame.returned))
            self._fork(there, turn, lambda: None)
        self.guard = entry

    def _place(self, target: ast.expr) -> tuple[Callable[[], Value], Callable[[Value], None]]:
        """How to read and write a target, whose owner and index are evaluated just once."""
        match target:
            case ast.Name(name):
                return lambda: self._name(name), lambda new: self._frames[-1].names.update({name: new})
            case ast.Attribute(of, name):
                owner = self._value(of)
                return lambda: self.attribute(owner, name, self.call), lambda new: self.set_attribute(owner, name, new)
            case ast.Subscript(of, index):
                row, key = self._value(of), self._value(index)
                return lambda: self.item(row, key), lambda new: self.set_item(row, key, new)
        raise Unsupported("this kind of assignment")

    def _assign(self, target: ast.expr, value: Value) -> None:
        if not isinstance(target, ast.Tuple):
            self._place(target)[1](value)
        elif type(value) is tuple and len(value) == len(target.elts):
            for each, part in zip(target.elts, value, strict=True):
                self._assign(each, part)
        else:
            raise Unsupported("unpacking anything but a tuple of that length")

    def _name(self, name: str) -> Value:
        frame = self._frames[-1]
        for scope in (frame.names, frame.function.__globals__, vars(builtins)):
            if name in scope:
                return scope[name]
        raise Unsupported(f'the name "{name}", which is not defined')

    def _value(self, node: ast.expr) -> Value:
        return self._located(node, self._evaluate)

    def _evaluate(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value) if not isinstance(value, float | complex):
                return value
            case ast.Name() | ast.Attribute() | ast.Subscript():
                return self._place(node)[0]()
            case ast.Tuple(elements):
                return self._spread(elements)
            case ast.JoinedStr(parts):
                self._spread([part.value for part in parts if isinstance(part, ast.FormattedValue)])
                return PROSE
            case ast.BinOp(left, op, right):
                return arithmetic(op, self._value(left), self._value(right))
            case ast.UnaryOp(ast.Not(), operand):
                return not_(truth(self._value(operand)))
            case ast.UnaryOp(ast.USub(), operand):
                return arithmetic(ast.Sub(), 0, self._value(operand))
            case ast.BoolOp(op, operands):
                return self._short_circuit(isinstance(op, ast.Or), operands)
            case ast.Compare(left, ops, rights):
                return self._chain(self._value(left), ops, rights)
            case ast.IfExp(test, body, orelse):
                holds = truth(self._value(test))
                return self.each([(holds, body), (not_(holds), orelse)], self._value)
            case ast.Call():
                return self._call(node)
        raise Unsupported(f'"{ast.unparse(node)}"')

    def _short_circuit(self, stops_on: bool, operands: Sequence[ast.expr]) -> Value:
        """The right side runs under its own guard, or it would apply writes that Python skips."""
        first = self._value(operands[0])
        if len(operands) == 1:
            return first
        done = truth(first) if stops_on else not_(truth(first))
        result = stops_on if truth(first) is first else first
        return self._either(done, lambda: result, lambda: self._short_circuit(stops_on, operands[1:]))

    def _chain(self, left: Value, ops: Sequence[ast.cmpop], rights: Sequence[ast.expr]) -> Value:
        right = self._value(rights[0])
        holds = compare(ops[0], left, right)
        if len(ops) == 1:
            return holds
        return self._either(holds, lambda: self._chain(right, ops[1:], rights[1:]), lambda: False)

    def _either(self, test: Truth, then: Callable[[], Value], otherwise: Callable[[], Value]) -> Value:
        return self.each([(test, then), (not_(test), otherwise)], lambda arm: arm())

    def _spread(self, nodes: Sequence[ast.expr]) -> Value:
        items: list[tuple[Truth, Value]] = []
        for node in nodes:
            items += items_of(self._value(node.value)) if isinstance(node, ast.Starred) else [(True, self._value(node))]
        return as_tuple(items)

    def _arguments(self, nodes: Sequence[ast.expr]) -> tuple[Value, ...]:
        if not isinstance(values := self._spread(nodes), tuple):
            raise Unsupported("arguments whose number depends on the game")
        return values

    def _call(self, node: ast.Call) -> Value:
        callee = self._value(node.func)
        if node.args and isinstance(node.args[0], ast.GeneratorExp) and callee in BUILTINS:
            args: tuple[Value, ...] = (self._unroll(node.args[0], {any: True, all: False}.get(callee)),)
            args += self._arguments(node.args[1:])
        else:
            args = self._arguments(node.args)
        keywords: dict[str, Value] = {}
        for keyword in node.keywords:
            # A remedy is used only after its move has been refused, so it is no part of the move.
            value: Value = None if keyword.arg == "remedy" else self._value(keyword.value)
            keywords |= {keyword.arg: value} if keyword.arg else value
        return self.call(callee, args, keywords)

    def _unroll(self, generator: ast.GeneratorExp, stops_on: bool | None) -> Items:
        """`any` and `all` stop early, so each item runs under the guard that none before it decided."""
        frame, items = self._frames[-1], Items([])
        outside, frame.names = frame.names, dict(frame.names)
        going: Truth = True

        def visit(loops: Sequence[ast.comprehension], tests: Sequence[ast.expr], there: Truth) -> None:
            nonlocal going
            if tests:
                holds = truth(self._value(tests[0]))
                self._either(holds, lambda: visit(loops, tests[1:], and_(there, holds)), lambda: None)
            elif loops:
                for present, item in items_of(self._value(loops[0].iter)):
                    self._assign(loops[0].target, item)
                    deeper = partial(visit, loops[1:], loops[0].ifs, and_(there, present))
                    self._either(and_(present, going), deeper, lambda: None)
            else:
                value = self._value(generator.elt)
                items.items.append((there, value))
                if stops_on is not None:
                    going = and_(going, not_(and_(there, truth(value) if stops_on else not_(truth(value)))))

        try:
            visit(generator.generators, (), True)
        finally:
            frame.names = outside
        return items


def _is_pure(callee: Any) -> bool:
    """Making a facet, or looking in a dictionary."""
    if isinstance(callee, type):
        return issubclass(callee, Facet)
    return isinstance(getattr(callee, "__self__", None), dict) and callee.__name__ == "get"
