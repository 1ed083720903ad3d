"""Where a random walk ends, exactly. A walk may come back to a position, as a drawn round does."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

N = TypeVar("N", bound=Hashable)
E = TypeVar("E", bound=Hashable)


@dataclass(frozen=True)
class End(Generic[E]):
    label: E


class Endless(Exception):
    """Some position leads only back to itself."""


def endings(
    start: N,
    onward: Callable[[N], Mapping[N, Fraction] | End[E]],
    twin: Callable[[N], N] = lambda node: node,
    explored: Callable[[N], None] = lambda node: None,
) -> dict[E, Fraction]:
    """The chance of each ending. Positions are taken out one by one, each handing its visitors on.

    `twin` may give, for a new position, one that is as good and that `explored` has already been told of.
    """
    leads, order, ends = _graph(start, onward, twin, explored)
    comes_from: list[set[int]] = [set() for _ in leads]
    for n, following in enumerate(leads):
        for m in following:
            comes_from[m].add(n)
    # A position with one way in costs nothing to take out, so the junctions are left until last.
    for n in sorted(order, key=lambda n: len(comes_from[n]) > 1):
        following = leads[n]
        comes_from[n].discard(n)
        if stays := following.pop(n, None):
            if not following:
                raise Endless
            following = {m: p / (1 - stays) for m, p in following.items()}
        for source in comes_from[n]:
            row = leads[source]
            arrives = row.pop(n)
            for m, p in following.items():
                p = arrives if p == 1 else p if arrives == 1 else arrives * p
                row[m] = row[m] + p if m in row else p
        for m in following:
            comes_from[m].discard(n)
            comes_from[m] |= comes_from[n]
        leads[n] = {}
    return {label: leads[0][n] for label, n in ends.items()}


def _graph(
    start: N,
    onward: Callable[[N], Mapping[N, Fraction] | End[E]],
    twin: Callable[[N], N],
    explored: Callable[[N], None],
) -> tuple[list[dict[int, Fraction]], list[int], dict[E, int]]:
    """Positions by number, with 0 before the start; those to take out, the farthest first; and the endings."""
    leads: list[dict[int, Fraction]] = [{1: Fraction(1)}, {}]
    numbers, ends, order = {start: 1}, dict[E, int](), list[int]()

    def visit(node: N) -> Iterator[N]:
        n, following = numbers[node], onward(node)
        if isinstance(following, End):
            if following.label not in ends:
                ends[following.label] = len(leads)
                leads.append({})
            leads[n][ends[following.label]] = Fraction(1)
        else:
            for other, p in following.items():
                m = numbers.get(other) or numbers.setdefault(other, numbers.get(twin(other), len(leads)))
                leads[n][m] = leads[n][m] + p if m in leads[n] else p
                if m == len(leads):
                    leads.append({})
                    yield other
        explored(node)
        order.append(n)

    # Depth first, without recursion, since a battle is hundreds of steps deep.
    path = [visit(start)]
    while path:
        if (deeper := next(path[-1], None)) is None:
            path.pop()
        else:
            path.append(visit(deeper))
    return leads, order, ends
