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
    def __init__(self, guide: Guide, playout: Playout, lessons: Mapping[str, Sequence[Lesson]]) -> None:
        self.guide, self.playout, self.lessons = guide, playout, lessons
        self.player = Bot(guide, playout)
        self._attempts = Counter[str]()

    def play_a_game(self, goals: Collection[str]) -> None:
        """Rehearse a scenario of the goal that has had the fewest games. If that falls short, improvise."""
        playout, random = self.playout, self.playout.random
        playout.go_to(playout.empty)
        wanted = [goal for goal in goals if goal not in playout.found and goal in self.lessons]
        if not wanted:
            self.guide.set_up(playout)
            self.wander(_MOVES_UNAIMED)
            return
        goal = min(wanted, key=lambda each: self._attempts[each] + random.random())
        lessons = self.lessons[goal]
        lesson = random.choice(lessons)
        self._attempts[goal] += 1
        self.guide.rehearse(playout, lesson, goal)
        rehearsed = playout.position()
        for _ in range(min(_BRANCHES, self._attempts[goal] - 1)):
            playout.go_to(rehearsed)
            for _ in range(_MOVES_A_BRANCH):
                if goal in playout.found or not (self._echo(lesson) or self.wander(1)):
                    break

    def wander(self, moves: int) -> bool:
        return all(not self.guide.is_over(self.playout.table) and self.player.play_something() for _ in range(moves))

    def _echo(self, lesson: Lesson) -> bool:
        """One of the scenario's last moves, as it was said or with other blanks."""
        playout, random, guide = self.playout, self.playout.random, self.guide
        likely = (*guide.actors(playout.table), *guide.at_hand(playout.table))
        for beat in (lesson[-1], *random.choices(lesson[-5:], k=2)):
            with suppress(InputError):
                said = playout.read(beat.text)
                sayings = (said, *(self.player.filled(said.form, likely) for _ in range(2)))
                tried = sayings if random.random() < 0.7 and self.player.may_say(said.form) else ()
                if any(playout.play(each, Luck(beat.rolls, beat.values)) for each in tried):
                    return True
        return False
