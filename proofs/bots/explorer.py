"""Seeded games, each aimed at a move or a clause that none has reached yet."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from engine.core.errors import InputError
from proofs.bots.guide import Guide
from proofs.bots.luck import Luck
from proofs.bots.player import Bot
from proofs.bots.playout import Playout
from proofs.bots.scenario_hints import Lesson

_BRANCHES = 3
_MOVES_A_BRANCH = 12
_MOVES_UNAIMED = 100


class Explorer:
    def __init__(self, guide: Guide, sitting: Playout, lessons: Mapping[str, Sequence[Lesson]]) -> None:
        self.guide, self.sitting, self.lessons = guide, sitting, lessons
        self.player = Bot(guide, sitting)
        self._attempts = Counter[str]()

    def play_a_game(self, goals: Collection[str]) -> None:
        """Rehearse a scenario of the goal that has had the fewest games. If that falls short, improvise."""
        sitting, random = self.sitting, self.sitting.random
        sitting.go_to(sitting.empty)
        wanted = [goal for goal in goals if goal not in sitting.found and goal in self.lessons]
        if not wanted:
            self.guide.set_up(sitting)
            self.wander(_MOVES_UNAIMED)
            return
        goal = min(wanted, key=lambda each: self._attempts[each] + random.random())
        lessons = self.lessons[goal]
        lesson = random.choice(lessons)
        self._attempts[goal] += 1
        self.guide.rehearse(sitting, lesson, goal)
        rehearsed = sitting.position()
        for _ in range(min(_BRANCHES, self._attempts[goal] - 1)):
            sitting.go_to(rehearsed)
            for _ in range(_MOVES_A_BRANCH):
                if goal in sitting.found or not (self._echo(lesson) or self.wander(1)):
                    break

    def wander(self, moves: int) -> bool:
        return all(not self.guide.is_over(self.sitting.table) and self.player.play_something() for _ in range(moves))

    def _echo(self, lesson: Lesson) -> bool:
        """One of the scenario's last moves, as it was said or with other blanks."""
        sitting, random, guide = self.sitting, self.sitting.random, self.guide
        likely = (*guide.actors(sitting.table), *guide.at_hand(sitting.table))
        for beat in (lesson[-1], *random.choices(lesson[-5:], k=2)):
            with suppress(InputError):
                said = sitting.read(beat.text)
                sayings = (said, *(self.player.filled(said.form, likely) for _ in range(2)))
                tried = sayings if random.random() < 0.7 and self.player.may_say(said.form) else ()
                if any(sitting.play(each, Luck(beat.rolls, beat.values)) for each in tried):
                    return True
        return False
