"""The one place that talks to Z3."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any

import z3
from z3 import z3core as c

from proofs.smt.terms import Amount, Term, Truth, flag, groups_in, subterms
from proofs.workers import gather

_wishes = count()
_checker = ThreadPoolExecutor()
# In Z3's units of work: about a tenth of a second, which Ctrl-C can wait out.
_BRIEF = 300_000


class Undecided(Exception):
    """Z3 gave no answer in time. That is never taken for "no"."""


class Model:
    def __init__(self, encoding: "Encoding", model: Any) -> None:
        self._encoding = encoding
        self._model = model

    def __getitem__(self, term: Amount) -> Any:
        if not isinstance(term, Term):
            return term
        value = self._model.eval(self._encoding.expression(term), model_completion=True)
        if term.is_bool:
            return z3.is_true(value)
        return value.as_signed_long() if self._encoding.bits else value.as_long()


class Encoding:
    """Terms as Z3 expressions: numbers are true integers, or signed bit-vectors of `bits` bits.

    Each has a context of its own, because threads that share one crash. It builds through Z3's C
    interface, which is several times quicker than the Python operators.
    """

    def __init__(self, bits: int = 0) -> None:
        self.bits = bits
        self.context = z3.Context()
        self._sort = z3.BitVecSort(bits, self.context) if bits else z3.IntSort(self.context)
        self._bool = z3.BoolSort(self.context)
        self._asts: dict[Term, Any] = {}
        self._expressions: dict[Amount, Any] = {}
        self._groups: dict[Term, Any] = {}
        self._constants: dict[int, Any] = {}
        self._makers = _makers(self.context.ref(), bool(bits))

    def expression(self, root: Amount) -> Any:
        if isinstance(root, bool):
            return z3.BoolVal(root, self.context)
        if root not in self._expressions:
            for term in subterms([root], self._asts):
                self._asts[term] = self._kept(self._make(term))
            wrap = z3.BoolRef if isinstance(root, Term) and root.is_bool else z3.ExprRef
            self._expressions[root] = wrap(self._ast(root), self.context)
        return self._expressions[root]

    def just_one(self, group: tuple[Term, ...]) -> Any:
        if group[0] not in self._groups:
            members = list(map(self.expression, group))
            self._groups[group[0]] = z3.And(z3.Or(members), z3.AtMost(*members, 1))
        return self._groups[group[0]]

    def _make(self, term: Term) -> Any:
        ref = self.context.ref()
        if term.op == "var":
            symbol = c.Z3_mk_string_symbol(ref, " ".join(map(str, term.args)))
            return c.Z3_mk_const(ref, symbol, (self._bool if term.is_bool else self._sort).ast)
        return self._makers[term.op](*map(self._ast, term.args))

    def _ast(self, term: Amount) -> Any:
        if isinstance(term, Term):
            return self._asts[term]
        if term not in self._constants:
            # A constant that does not fit must stay the largest of numbers, not wrap round to a small one.
            most = 2**self.bits // 2 - 1
            digits = str(max(-most, min(term, most)) % 2**self.bits if self.bits else term)
            self._constants[term] = self._kept(c.Z3_mk_numeral(self.context.ref(), digits, self._sort.ast))
        return self._constants[term]

    def _kept(self, ast: Any) -> Any:
        c.Z3_inc_ref(self.context.ref(), ast)
        return ast


def _makers(ref: Any, vectors: bool) -> dict[str, Callable[..., Any]]:
    def plain(make: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *args: make(ref, *args)

    def listed(make: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *args: make(ref, len(args), (z3.Ast * len(args))(*args))

    return {
        "not": plain(c.Z3_mk_not),
        "and": listed(c.Z3_mk_and),
        "or": listed(c.Z3_mk_or),
        "ite": plain(c.Z3_mk_ite),
        "equal": plain(c.Z3_mk_eq),
        "at_most": plain(c.Z3_mk_bvsle if vectors else c.Z3_mk_le),
        "add": plain(c.Z3_mk_bvadd) if vectors else listed(c.Z3_mk_add),
        "sub": plain(c.Z3_mk_bvsub) if vectors else listed(c.Z3_mk_sub),
        "mul": plain(c.Z3_mk_bvmul) if vectors else listed(c.Z3_mk_mul),
        # For integers and a positive divisor, which is all the translator allows, these match Python.
        "div": plain(c.Z3_mk_bvsdiv if vectors else c.Z3_mk_div),
        "mod": plain(c.Z3_mk_bvsmod if vectors else c.Z3_mk_mod),
    }


class Solver:
    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        context = encoding.context
        self._z3 = z3.SolverFor("QF_BV", ctx=context) if encoding.bits else z3.SimpleSolver(ctx=context)
        # Z3 would take Ctrl-C for itself, and report it as it does a time-out.
        self._z3.set(ctrl_c=False)
        self._seen: set[Term] = set()

    def add(self, *facts: Truth) -> None:
        self._constrain_groups(facts)
        for fact in facts:
            self._assert(self._encoding.expression(fact))

    def at_most(self, most: int, truths: Sequence[Truth]) -> Truth:
        """A wish that no more than so many are true."""
        wish = flag(f"wish {next(_wishes)}")
        counted = z3.AtMost(*map(self._encoding.expression, truths), most)
        self._z3.add(z3.Implies(self._encoding.expression(wish), counted))
        return wish

    def find(self, *wishes: Truth, seconds: float, work: int = 0) -> Model | None:
        """A model of the facts and the wishes, or None if there is none. `work` limits it in Z3's own units."""
        if seconds <= 0:
            raise Undecided("Z3 ran out of time")
        self._constrain_groups(wishes)
        self._z3.set(timeout=max(1, int(seconds * 1000)), rlimit=work)
        asts = [self._encoding.expression(wish) for wish in wishes]
        array = (z3.Ast * len(asts))(*(each.ast for each in asts))
        check = partial(c.Z3_solver_check_assumptions, self._z3.ctx.ref(), self._z3.solver, len(asts), array)
        answer = z3.CheckSatResult(check() if 0 < work <= _BRIEF else self._interruptibly(check))
        if answer == z3.unknown:
            reason = self._z3.reason_unknown()
            raise Undecided("Z3 ran out of time" if reason in ("timeout", "canceled") else f"Z3 gave up ({reason})")
        return Model(self._encoding, self._z3.model()) if answer == z3.sat else None

    def find_once(self, wish: Truth, seconds: float, work: int = 0) -> Model | None:
        """The same, but the solver then forgets the wish, so that it does not slow later queries."""
        with self.for_now():
            self.add(wish)
            return self.find(seconds=seconds, work=work)

    @contextmanager
    def for_now(self) -> Iterator[None]:
        """The facts that are added meanwhile are then forgotten."""
        seen, self._seen = self._seen, set(self._seen)
        self._z3.push()
        try:
            yield
        finally:
            self._z3.pop()
            self._seen = seen

    def to_blame(self, wishes: Iterable[Truth]) -> list[Truth]:
        """Those of the wishes that the last search could not grant together."""
        core = {each.ast.value for each in self._z3.unsat_core()}
        return [wish for wish in wishes if self._encoding.expression(wish).ast.value in core]

    def _interruptibly(self, check: Callable[[], Any]) -> Any:
        """Python hears Ctrl-C only between calls to C, so this thread waits while another makes the call."""
        checking: Future[Any] = Future()

        def run() -> None:
            try:
                if checking.set_running_or_notify_cancel():
                    checking.set_result(check())
            except Exception as error:
                checking.set_exception(error)

        try:
            # Ctrl-C may strike inside `submit`, so the future that it gives would come too late.
            _checker.submit(run)
            return gather([checking])[0]
        finally:
            # An interrupt that comes before the check has begun is lost.
            while not (checking.done() or checking.cancel()):
                self._z3.interrupt()
                wait([checking], timeout=0.01)

    def _constrain_groups(self, roots: tuple[Truth, ...]) -> None:
        for group in (group for root in roots for group in groups_in(root)):
            if group[0] not in self._seen:
                self._assert(self._encoding.just_one(group))
                self._seen.add(group[0])

    def _assert(self, expression: Any) -> None:
        c.Z3_solver_assert(self._encoding.context.ref(), self._z3.solver, expression.ast)
