"""What a steered player knows of one game beyond its registry. None of it decides what is legal."""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from engine.core.game import Game
from engine.core.rulebook.wording import scenarios_of
from engine.core.scenario import Scenario
from engine.core.sentences import Sentence
from engine.core.table import Table
from proofs.bots.fact_recipes import Precedents
from proofs.bots.playout import Playout
from proofs.bots.random_play import take_seats
from proofs.bots.scenario_hints import Lesson, study
from proofs.plays import Play


class Guide:
    """This one serves any game. A better one is `GUIDE` in `proofs/bots/<game>`."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def drills(self) -> Sequence[Scenario]:
        """Lessons besides the rulebook's, for what its scenarios state and no rehearsal can bring about."""
        return ()

    def set_up(self, playout: Playout) -> None:
        """Any legal set-up."""
        random = playout.random
        variants = self.game.with_prerequisites([each for each in self.game.variants if random.random() < 0.7])
        table = self.game.new_table(variants, playout.table.house)
        playout.say(self.game.opening(variants))
        for each in take_seats(random, table, random.randint(2, min(5, table.seat_count))):
            playout.say(each.play.sentence)

    def rehearse(self, playout: Playout, lesson: Lesson, goal: str) -> None:
        """From an empty table, and by legal moves, come as near to the scenario as may be."""
        self.set_up(playout)
        self._precedents.follow(playout, lesson)

    @cached_property
    def _precedents(self) -> Precedents:
        scenarios = dict.fromkeys(each for clause in self.game.clauses.values() for each in scenarios_of(clause))
        return Precedents(lesson for lessons in study(self.game, scenarios).values() for lesson in lessons)

    def keeps_time(self, move: Sentence) -> bool:
        """Whether the move only passes the turn or the round."""
        return False

    def play_in_turns(self, playout: Playout, plays: Sequence[Play], idle_rounds: int) -> bool:
        """Play a game that has no turns, with the moves that keep time put in. False if that cannot be done."""
        return False

    def situation(self, table: Table[Any]) -> tuple[str, ...]:
        """A few words that are the same for positions in which much the same moves are legal."""
        return ()

    def actors(self, table: Table[Any]) -> Sequence[Any]:
        """The pieces that a move most likely names."""
        return table.players

    def at_hand(self, table: Table[Any]) -> Sequence[Any]:
        """Likely values for other blanks."""
        return ()

    def admits(self, table: Table[Any], move: Sentence) -> bool:
        """Whether a real table might say this now. The engine also rules on situations outside any game."""
        return True

    def liking(self, move: Sentence) -> float:
        """Above 1 for a move that leads somewhere, and below for one that cuts play short."""
        return 1

    def is_over(self, table: Table[Any]) -> bool:
        return False


def guide_to(game: Game) -> Guide:
    module = f"{__package__}.{game.id}"
    guide: Guide = import_module(module).GUIDE if find_spec(module) else Guide(game)
    return guide
