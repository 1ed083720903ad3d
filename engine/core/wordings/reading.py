"""What some words of a question come to."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Flag, auto

from engine.core.sentences import Said


class Mark(Flag):
    NONE = 0
    # The deed is done once more, is the second of two, and is said to come second.
    AGAIN, AND, THEN = auto(), auto(), auto()
    # It makes no difference whom the deed is done to.
    TO_ANYBODY = auto()
    BY_AN_NPC = auto()
    # An earlier deed is told of.
    TOLD = auto()
    # The condition that the deed cannot do without has been met.
    GIVEN = auto()


@dataclass(frozen=True)
class Reading:
    """`facts` and `moves` are strict sentences. Those in `done` are moves that have just been made.

    Those who are `named` outside any condition must have a part in some sentence.
    """

    facts: tuple[Said | str, ...] = ()
    moves: tuple[Said | str, ...] = ()
    done: tuple[Said | str, ...] = ()
    marks: Mark = Mark.NONE
    named: frozenset[str] = frozenset()
    cost: float = 0

    def __add__(self, other: "Reading") -> "Reading":
        facts, moves, done = self.facts + other.facts, self.moves + other.moves, self.done + other.done
        return Reading(facts, moves, done, self.marks | other.marks, self.named | other.named, self.cost + other.cost)

    @property
    def meaning(self) -> object:
        """All but the cost."""
        return tuple(map(str, self.facts)), tuple(map(str, self.done)), self.marks, self.named

    def renamed(self, names: Mapping[str, str]) -> "Reading":
        new = {name: names.get(name, name) for name in self.named}

        def anew(sentence: Said | str) -> Said | str:
            is_text = isinstance(sentence, str)
            return re.sub(r"<\w+>", lambda name: new.get(name[0], name[0]), str(sentence)) if is_text else sentence

        facts, moves, done = (tuple(map(anew, each)) for each in (self.facts, self.moves, self.done))
        return replace(self, facts=facts, moves=moves, done=done, named=frozenset(new.values()))
