"""Which clauses random play comes to."""

from collections.abc import Sequence
from random import Random

from engine.core.game import Game
from engine.core.house_rules import House
from engine.core.rulebook.wording import scenarios_of
from proofs.bots.explorer import Explorer
from proofs.bots.guide import guide_to
from proofs.bots.playout import Playout
from proofs.bots.scenario_hints import study

GAMES_A_CLAUSE = 3


def reached_by_play(game: Game, house: House, ids: Sequence[str], games: int, seed: int = 0) -> dict[str, bool]:
    """Plays up to so many games from set-up, each aimed at one of these clauses that is not yet reached.

    For every clause that they reach, it says whether an allowed move cited it. If not, it refused a move.
    """
    playout = Playout(game, Random(seed), house)
    lessons = study(game, dict.fromkeys(each for id in ids for each in scenarios_of(game.clauses[id])))
    explorer = Explorer(guide_to(game), playout, lessons)
    for played in range(games):
        if played and all(id in playout.found or id not in lessons for id in ids):
            break
        explorer.play_a_game(ids)
    return {id: not line.refused for id, line in playout.found.items() if id in game.clauses}
