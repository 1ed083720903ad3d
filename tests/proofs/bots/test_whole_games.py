"""Seeded random games of Merchants & Marauders, from set-up to an ending, with turns and actions binding."""

from random import Random

import pytest

from engine.merchants import GAME
from engine.merchants.base.board.chart import Nation
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import Contender, Ending
from engine.merchants.variants.team import TEAM
from proofs.bots.merchants import GUIDE
from proofs.bots.merchants.finish import NoWayOn, play_to_the_end
from proofs.bots.merchants.seating import begin_play, set_up
from proofs.bots.merchants.timing import SHORT_CUTS
from proofs.bots.player import Bot
from proofs.bots.playout import Playout
from proofs.laws import LAWS
from proofs.search.counterexample import breaks
from tests.support.steering import fewest_games, lines_of, recorded, replay, search, unplayed

MOVES_AT_RANDOM = 100
FOUR = (Nation.ENGLISH, Nation.FRENCH, Nation.SPANISH, Nation.DUTCH)
EVERYTHING = GAME.variants
TABLES = {
    "the base game": ((), FOUR),
    "the base game for two": ((), FOUR[:2]),
    "all variants": (GAME.default_variants, FOUR),
    **{str(each): (GAME.with_prerequisites([each]), FOUR[:3]) for each in GAME.variants if each is not TEAM},
    "Team Game": (GAME.with_prerequisites([TEAM]), FOUR[:2] * 2),
    "2v2": (EVERYTHING, FOUR[:2] * 2),
    "3v3": (EVERYTHING, FOUR[:2] * 3),
    "4v4": (EVERYTHING, FOUR[2:] * 4),
    "2v2v2": (EVERYTHING, FOUR[:3] * 2),
    "3v3v3": (EVERYTHING, FOUR[1:] * 3),
    "2v2v2v2": (EVERYTHING, FOUR * 2),
    "2v2 and a neutral player": (EVERYTHING, (*FOUR[:2] * 2, Nation.NEUTRAL)),
    "five teams with the Ottomans": (EVERYTHING, (*FOUR * 2, Nation.NEUTRAL, Nation.NEUTRAL)),
}


class Watched:
    """A sitting at which every law is checked after every move and every step."""

    def __init__(self, seed):
        self.sitting = Playout(GAME, Random(seed), witness=self.witness)
        self.player = Bot(GUIDE, self.sitting)
        self.laws = [law for law in LAWS if law.game is GAME]

    def witness(self, said, ruling):
        table = self.sitting.table
        assert said.sentence.function not in SHORT_CUTS
        broken = (law for law in self.laws if (breaks(law, table, said, ruling) if law.on_steps else law.broken(table)))
        assert [law.id for law in broken] == [], (lines_of(self.sitting.trail), str(said))

    def wander(self, moves):
        for _ in range(moves):
            if not GUIDE.is_over(self.sitting.table):
                self.player.play_something()

    def finish(self):
        table = self.sitting.table
        play_to_the_end(self.player)
        assert Ending(table.world).over
        assert any(Contender(captain).has_won for captain in table.players), lines_of(self.sitting.trail)


@pytest.mark.parametrize("name", TABLES)
def test_a_random_game_is_played_to_a_winner(name):
    game, (variants, nations) = Watched(name), TABLES[name]
    set_up(game.sitting, variants, nations)
    table = game.sitting.table
    assert (Clock(table.world).round, [captain.nation for captain in table.players]) == (1, list(nations))
    game.wander(MOVES_AT_RANDOM)
    game.finish()


def test_games_from_set_up_to_an_ending_play_every_move():
    game = Watched("every move")
    played = {}

    def play(lines):
        game.sitting.found.clear()
        replay(game.sitting, lines)
        if not Clock(game.sitting.table.world).running:
            begin_play(game.sitting)
        # A set-up that is not legal counts for nothing.
        if Clock(game.sitting.table.world).running:
            game.wander(3)
            game.finish()
            played.update(game.sitting.found)

    for lines in recorded():
        play(lines)
    # What the record no longer plays is looked for now. `python -m tests.support.steering` saves doing so each time.
    scout = Playout(GAME, Random(0))
    scout.found = dict(played)
    stale = unplayed(scout)
    search(scout, most_games=150)
    for end in fewest_games(scout, stale):
        play(lines_of(end))
    scout.found = played
    assert [move.forms[0].expression for move in unplayed(scout)] == []


def test_a_game_with_no_way_on_is_noticed(monkeypatch):
    game = Watched(0)
    set_up(game.sitting, (), FOUR[:2])
    monkeypatch.setattr("proofs.bots.merchants.finish.LONGEST_ROUND", 10)
    monkeypatch.setattr("engine.merchants.base.rounds.rounds.begin_turn", lambda t, captain: None)
    with pytest.raises(NoWayOn):
        game.finish()
