"""Finding the syntax tree of a function that is loaded."""

import ast
import inspect
import linecache
from collections.abc import Iterator
from functools import cache
from types import CodeType, FunctionType

from proofs.translate.values import Unsupported


@cache
def _definitions(file: str) -> dict[tuple[int, str], ast.FunctionDef]:
    tree = ast.parse("".join(linecache.getlines(file)), file)
    # A function's code starts at its first decorator.
    return {(min([f.lineno, *(d.lineno for d in f.decorator_list)]), f.name): f for f in _functions(tree)}


def _functions(node: ast.AST) -> Iterator[ast.FunctionDef]:
    for statement in (*getattr(node, "body", ()), *getattr(node, "orelse", ())):
        if isinstance(statement, ast.FunctionDef):
            yield statement
        yield from _functions(statement)


def definition(code: CodeType) -> ast.FunctionDef:
    found = _definitions(code.co_filename).get((code.co_firstlineno, code.co_name))
    if found is None:
        raise Unsupported(f"a call of {code.co_name}, which has no `def` to read")
    return found


@cache
def signature(function: FunctionType) -> inspect.Signature:
    return inspect.signature(function, follow_wrapped=False)
