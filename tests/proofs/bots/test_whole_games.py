"""Seeded random games of Merchants & Marauders, from set-up to an ending, with turns and actions binding."""

from random import Random

import pytest

from engine.merchants import GAME
from engine.merchants.base.board.chart import Nation
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.ending import Contender, Ending, total_glory
from engine.merchants.variants.team import TEAM
from proofs.bots.merchants import GUIDE
from proofs.bots.merchants.errands import Errands
from proofs.bots.merchants.finish import NoWayOn, play_to_the_end
from proofs.bots.merchants.seating import begin_play, set_up
from proofs.bots.merchants.timing import SHORT_CUTS
from proofs.bots.player import Bot
from proofs.bots.playout import Playout
from proofs.laws.catalog import LAWS
from proofs.search.counterexample import breaks
from tests.support.helpers import slow_except
from tests.support.steering import lines_of, recorded, replay, unplayed

RECORDED = recorded()
OUT_OF_DATE = "if a rule was meant to change, run `python -m tests.support.steering`"
# A round of random play takes about fifty moves.
SHORT_DECK, MOST_MOVES = 4, 5000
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
    """A playout at which every law is checked after every move and every step."""

    def __init__(self, seed):
        self.playout = Playout(GAME, Random(seed), witness=self.witness)
        self.player = Bot(GUIDE, self.playout)
        self.laws = [law for law in LAWS if law.game is GAME]

    def witness(self, said, ruling):
        table = self.playout.table
        assert said.sentence.function not in SHORT_CUTS
        broken = (law for law in self.laws if (breaks(law, table, said, ruling) if law.on_steps else law.broken(table)))
        assert [law.id for law in broken] == [], (lines_of(self.playout.trail), str(said))

    def wander(self, moves):
        for _ in range(moves):
            if not GUIDE.is_over(self.playout.table):
                self.player.play_something()

    def finish(self):
        """Passes the turns until the deck runs out."""
        play_to_the_end(self.player)
        self.check_the_winners()

    def check_the_winners(self):
        table = self.playout.table
        assert Ending(table.world).over
        winners = [captain for captain in table.players if Contender(captain).has_won]
        assert winners, lines_of(self.playout.trail)
        if not table.playing(TEAM):
            # Of those who reach the target of 10, the track decides and not the total.
            enough = min(10, max(total_glory(table, captain) for captain in table.players))
            assert all(total_glory(table, captain) >= enough for captain in winners), lines_of(self.playout.trail)
        return winners


@pytest.mark.parametrize("name", slow_except(TABLES, ["the base game for two"]))
def test_a_random_game_is_played_to_a_winner(name):
    """Every move is random, to the last. The deck is short so that the end comes soon."""
    game, (variants, nations) = Watched(name), TABLES[name]
    set_up(game.playout, variants, nations, events=SHORT_DECK)
    table = game.playout.table
    assert (Clock(table.world).round, [captain.nation for captain in table.players]) == (1, list(nations))
    game.wander(MOST_MOVES)
    game.check_the_winners()


@pytest.mark.slow
@pytest.mark.parametrize("name", TABLES)
def test_after_random_moves_the_whole_deck_can_be_played_out(name):
    game = Watched(name)
    set_up(game.playout, *TABLES[name])
    game.wander(100)
    game.finish()


def test_a_captain_who_earns_ten_glory_by_trade_wins_before_the_deck_runs_out():
    game = Watched(0)
    set_up(game.playout, (), FOUR[:2])
    table = game.playout.table
    anne, errands = table.players[0], Errands(game.playout)
    errands.earn_glory(anne, 9)
    assert not errands.say("Anne announces victory")
    errands.earn_glory(anne, 1)
    assert errands.say("Anne announces victory")
    errands.end_round()
    assert (game.check_the_winners(), Ending(table.world).out_of_cards) == ([anne], False)


def test_every_recorded_line_plays_as_recorded_and_between_them_they_play_every_move():
    playout = Playout(GAME, Random(0))
    for lines in RECORDED:
        replay(playout, lines)
        assert lines_of(playout.trail) == lines, OUT_OF_DATE
    assert [move.forms[0].expression for move in unplayed(playout)] == [], OUT_OF_DATE


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, len(RECORDED) + 1))
def test_a_recorded_game_keeps_every_law_and_plays_on_to_an_ending(number):
    game = Watched(number)
    replay(game.playout, RECORDED[number - 1])
    if not Clock(game.playout.table.world).running:
        begin_play(game.playout)
    assert Clock(game.playout.table.world).running, "its set-up is not legal"
    game.wander(3)
    game.finish()


def test_a_game_with_no_way_on_is_noticed(monkeypatch):
    game = Watched(0)
    # A law about turns would notice it first.
    game.laws = []
    set_up(game.playout, (), FOUR[:2])
    monkeypatch.setattr("proofs.bots.merchants.finish.LONGEST_ROUND", 10)
    monkeypatch.setattr("engine.merchants.base.rounds.rounds.begin_turn", lambda t, captain: None)
    with pytest.raises(NoWayOn):
        game.finish()
