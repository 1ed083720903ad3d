"""Positions that differ only in cells which will be overwritten unread, such as the pips of a settled tie."""

from collections import defaultdict
from collections.abc import Hashable

from engine.core.analysis.odds.memo import Baseline
from engine.core.cells import Stored

# How many of the named moves have been made, the first refusal if any, and the cells that differ from the start.
Node = tuple[int, str, frozenset[tuple[str, Stored]]]

_EVERY_CELL = -1
_MOST_TRIED = 6


class EquivalentStates:
    """Once all that can follow a position is explored, the cells that it rests on are known."""

    def __init__(self, baseline: Baseline) -> None:
        self._baseline = baseline
        self._reads: dict[Node, tuple[int, list[tuple[Node, int]]]] = {}
        self._rests_on: dict[Node, int] = {}
        self._made_by: dict[Node, Hashable] = {}
        self._masks: dict[Hashable, dict[int, None]] = defaultdict(dict)
        self._explored: dict[tuple[int, Node], Node] = {}

    def note(self, node: Node, move: Hashable, read: int, following: list[tuple[Node, int]]) -> None:
        """`following` are the positions that the move leads to, each with the cells written on the way."""
        self._reads[node] = (read, following)
        self._made_by.update((other, move) for other, _ in following)

    def explored(self, node: Node) -> None:
        mask, following = self._reads.pop(node)
        for other, wrote in following:
            # A position that is still being explored may come to rest on anything.
            mask |= self._rests_on.get(other, _EVERY_CELL) & ~wrote
        self._rests_on[node] = mask
        mask |= ~self._baseline.moving
        self._explored[mask, self._seen_through(mask, node)] = node
        recent = self._masks[self._made_by.pop(node, None)]
        recent.pop(mask, None)
        recent[mask] = None
        if len(recent) > _MOST_TRIED:
            del recent[next(iter(recent))]

    def equivalent(self, node: Node) -> Node:
        """An explored position from which play goes just as from this one, or else this one."""
        for mask in reversed(self._masks[self._made_by.get(node)]):
            if other := self._explored.get((mask, self._seen_through(mask, node))):
                self._rests_on[node] = self._rests_on[other]
                return other
        return node

    def _seen_through(self, mask: int, node: Node) -> Node:
        bits = self._baseline.bits
        return node[0], node[1], frozenset(each for each in node[2] if bits[each[0]] & mask)
