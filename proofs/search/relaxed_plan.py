"""A guess at the moves that a game needs, made by pretending that no move ever undoes anything.

Every cell keeps all the values that it has had, each with the moves that first gave it. It only guides a search.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from proofs.smt.terms import Amount, Term, Truth, and_, at_most, not_, subterms
from proofs.translate.transitions import Transition

_MOST_ROUNDS = 16
_FAR = 10**6

# A set of moves is the bits of an integer, and None stands for "no way yet".
Way = int | None
# A truth is its ways to be true and to be false. A number is its least value, the way to that, its most, and the way.
Reach = tuple[Any, ...]


class Plan:
    """`order` has the moves that could ever be played, those that can be played sooner first."""

    def __init__(self, moves: Sequence[Transition], opening: Mapping[Term, Amount]) -> None:
        self._moves = moves
        self.opening = opening
        self._reach: dict[Amount, Reach] = {variable: _constant(value) for variable, value in opening.items()}
        self._history: dict[Amount, list[Reach]] = {}
        self._ways: dict[Transition, int] = {}
        self._updates = {move: _told_updates(move) for move in moves}
        terms = subterms(x for move in moves for x in (move.applies, *(value for _, value in self._updates[move])))
        for term in terms:
            if term.op == "var":
                self._reach.setdefault(term, (0, 0) if term.is_bool else (0, 0, _FAR, 0))
        compound = [term for term in terms if term.op != "var"]
        # What is new since the last round. Only what is made of it need be worked out again.
        self._new: set[Amount] = set(terms)
        for _ in range(_MOST_ROUNDS):
            compound = [term for term in compound if self._is_stale(term) or not self._settle(term)]
            if not self._play():
                break
        self.order = list(self._ways)

    def before(self, move: Transition) -> list[Transition]:
        """The moves that seem to be needed for this one."""
        return self._moves_in(self._ways[move])

    def towards(self, variable: Term, value: Any) -> list[Transition]:
        """The moves that first gave the variable this value."""
        if variable.is_bool:
            return self._moves_in(self._reach[variable][not value] or 0)
        history = self._history.get(variable, ())
        low = next((each[1] for each in history if each[0] <= value), self._reach[variable][1])
        high = next((each[3] for each in history if each[2] >= value), self._reach[variable][3])
        return self._moves_in(low | high)

    def limits(self, variable: Term) -> Truth:
        """That the variable has a value which seems to be within reach. A number that grew may go on growing."""
        reach = self._reach[variable]
        if variable.is_bool:
            return not_(variable) if reach[0] is None else variable if reach[1] is None else True
        return and_(bool(reach[1]) or at_most(reach[0], variable), bool(reach[3]) or at_most(variable, reach[2]))

    def _moves_in(self, way: int) -> list[Transition]:
        return [move for n, move in enumerate(self._moves) if way >> n & 1]

    def _of(self, value: Amount) -> Reach:
        return self._reach.get(value, (None, None)) if isinstance(value, Term) else _constant(value)

    def _is_stale(self, term: Term) -> bool:
        return term not in self._new and self._new.isdisjoint(term.args)

    def _settle(self, term: Term) -> bool:
        """Work out the term again, and say whether there is no more to learn of it."""
        known = self._reach
        new = _RULES[term.op](*[known[arg] if isinstance(arg, Term) else _constant(arg) for arg in term.args])
        if term.is_bool and (old := known.get(term)):
            new = (new[0] if old[0] is None else old[0], new[1] if old[1] is None else old[1])
        if known.get(term) != new:
            known[term] = new
            self._new.add(term)
        return term.is_bool and None not in new

    def _play(self) -> bool:
        """Play every move that can be, and say whether that led anywhere new."""
        after: dict[Amount, Reach] = {}
        playable = len(self._ways)
        for n, move in enumerate(self._moves):
            if (way := self._of(move.applies)[0]) is not None:
                updates = self._updates[move]
                updates = [each for each in updates if each[1] in self._new] if move in self._ways else updates
                way = self._ways.setdefault(move, way | 1 << n)
                for variable, value in updates:
                    if (old := self._reach.get(variable)) and (len(old) == 4 or None in old):
                        after[variable] = _either(after.get(variable, old), _after(way, self._of(value)))
        news = any(_values(new) != _values(self._reach[variable]) for variable, new in after.items())
        after = {variable: new for variable, new in after.items() if new != self._reach[variable]}
        self._new = set(after)
        for cell, new in after.items():
            if len(new) == 4:
                self._history.setdefault(cell, [self._reach[cell]]).append(new)
        self._reach |= after
        return news or len(self._ways) > playable


def _told_updates(move: Transition) -> list[tuple[Term, Amount]]:
    """Forgetting where a ship is would pass for a way to any place."""
    forgotten = {cell.name for cell, _ in move.forgotten}
    return [(variable, value) for variable, value in move.updates.items() if variable.args[0] not in forgotten]


def _constant(value: Any) -> Reach:
    return (0, None) if value is True else (None, 0) if value is False else (value, 0, value, 0)


def _values(reach: Reach) -> tuple[int, ...]:
    """Counters grow for ever, so past a point their growth is no news."""
    return (reach[0] is None, reach[1] is None) if len(reach) == 2 else (max(reach[0], -1), min(reach[2], 6))


def _cheaper(a: Way, b: Way) -> Way:
    return a if b is None or (a is not None and a.bit_count() <= b.bit_count()) else b


def _both(a: Way, b: Way) -> Way:
    return None if a is None or b is None else a | b


def _after(way: int, a: Reach) -> Reach:
    return (_both(way, a[0]), _both(way, a[1])) if len(a) == 2 else (a[0], a[1] | way, a[2], a[3] | way)


def _either(a: Reach, b: Reach) -> Reach:
    if len(a) == 2:
        return _cheaper(a[0], b[0]), _cheaper(a[1], b[1])
    low = (a[0], _cheaper(a[1], b[1])) if a[0] == b[0] else min(a[:2], b[:2])
    return (*low, a[2], _cheaper(a[3], b[3])) if a[2] == b[2] else (*low, *max(a[2:], b[2:]))


def _and(*parts: Reach) -> Reach:
    true: Way = 0
    false: Way = None
    for part in parts:
        true, false = _both(true, part[0]), _cheaper(false, part[1])
    return true, false


def _or(*parts: Reach) -> Reach:
    return _and(*[part[::-1] for part in parts])[::-1]


def _ite(condition: Reach, then: Reach, otherwise: Reach) -> Reach:
    if condition[0] is None:
        return _after(condition[1], otherwise)
    if condition[1] is None:
        return _after(condition[0], then)
    return _either(_after(condition[0], then), _after(condition[1], otherwise))


def _at_most(a: Reach, b: Reach) -> Reach:
    return a[1] | b[3] if a[0] <= b[2] else None, a[3] | b[1] if a[2] > b[0] else None


def _equal(a: Reach, b: Reach) -> Reach:
    return _and(_at_most(a, b), _at_most(b, a))


def _between(least: int, low: int, most: int, high: int) -> Reach:
    return max(-_FAR, min(least, _FAR)), low, max(-_FAR, min(most, _FAR)), high


def _mul(a: Reach, b: Reach) -> Reach:
    products = [(x * y, to_x | to_y) for x, to_x in (a[:2], a[2:]) for y, to_y in (b[:2], b[2:])]
    return _between(*min(products), *max(products))


_RULES: dict[str, Any] = {
    "not": lambda a: a[::-1],
    "and": _and,
    "or": _or,
    "ite": _ite,
    "equal": _equal,
    "at_most": _at_most,
    "add": lambda a, b: _between(a[0] + b[0], a[1] | b[1], a[2] + b[2], a[3] | b[3]),
    "sub": lambda a, b: _between(a[0] - b[2], a[1] | b[3], a[2] - b[0], a[3] | b[1]),
    "mul": _mul,
    "div": lambda a, b: (a[0] // b[0], a[1], a[2] // b[0], a[3]),
    "mod": lambda a, b: (a[0] % b[0], a[1]) * 2 if a[0] == a[2] else (0, a[1], b[0] - 1, a[3]),
}
