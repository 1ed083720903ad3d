"""Bringing a scenario's facts about in any game, by the moves that led to such facts in its other scenarios."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress

from engine.core.cells import Stored
from engine.core.errors import InputError
from proofs.bots.luck import Luck
from proofs.bots.playout import Playout
from proofs.bots.scenario_hints import Beat, Lesson
from proofs.plays import NAMES

_TRIES = 5
_DEEPEST = 2
_FIRST_TWO = re.compile(rf"\b({NAMES[0]}|{NAMES[1]})\b")


class Precedents:
    def __init__(self, lessons: Iterable[Lesson]) -> None:
        self._changing: dict[str, list[Lesson]] = defaultdict(list)
        self._setting: dict[tuple[str, Stored], list[Lesson]] = defaultdict(list)
        ends = {lesson[n - 1]: lesson[:n] for lesson in lessons for n in range(1, len(lesson) + 1)}
        for beat, lesson in ends.items():
            # A move that only clears a cell shows no way to fill it.
            for cell, value in (each for each in beat.changes.items() if each[1]):
                self._changing[_sort_of(cell)].append(lesson)
                self._setting[_sort_of(cell), value].append(lesson)

    def follow(self, playout: Playout, beats: Lesson, depth: int = _DEEPEST, swapped: bool = False) -> None:
        """If `swapped`, the first two players change places."""
        for beat in beats:
            if depth and not swapped:
                self._bring_about(playout, beat.stated, depth)
            for text, cells in beat.facts:
                # What no move brings about is the referee's to report, as a distance on the floor is.
                if cells and not any(_sort_of(cell) in self._changing for cell in cells):
                    _say(playout, text, beat, swapped)
            _say(playout, beat.text, beat, swapped)

    def _bring_about(self, playout: Playout, stated: Mapping[str, Stored], depth: int) -> None:
        random = playout.random
        for cell, value in stated.items():
            exact, others = self._setting.get((_sort_of(cell), value)), self._changing.get(_sort_of(cell))
            for _ in range(_TRIES * depth):
                if not others or not _distance(playout, {cell: value}):
                    break
                lesson = random.choice(exact if exact and random.random() < 0.7 else others)
                before, distance = playout.position(), _distance(playout, stated)
                self.follow(playout, lesson[-random.randint(1, len(lesson)) :], depth - 1, random.random() < 0.4)
                if _distance(playout, stated) >= distance:
                    playout.go_to(before)


def _sort_of(cell: str) -> str:
    """The same for every player."""
    return re.sub(r"\d+", "", cell)


def _distance(playout: Playout, stated: Mapping[str, Stored]) -> float:
    distance = 0.0
    for cell, wanted in stated.items():
        held = playout.table.cells.values.get(cell) or 0
        apart = abs(held - wanted) if isinstance(held, int) and isinstance(wanted, int) else held != (wanted or 0)
        distance += apart / (apart + 1)
    return distance


def _say(playout: Playout, text: str, beat: Beat, swapped: bool) -> None:
    if swapped:
        text = _FIRST_TWO.sub(lambda name: NAMES[name[0] == NAMES[0]], text)
    with suppress(InputError):
        playout.say(text, Luck(beat.rolls, beat.values))
