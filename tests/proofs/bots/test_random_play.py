"""Random play, with every law checked after every step. The moves come from each game's registry."""

from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from engine.core.cells import Unsettled
from engine.core.reading.reader import forms_of, read
from engine.core.table import difference
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.bots.random_play import play_any, play_out, take_seats
from proofs.laws import LAWS
from proofs.search.counterexample import breaks
from tests.support.positions import before_each_form


def unmet(table):
    """The laws about positions, and their helpers, that do not hold here."""
    invariants = {each for law in LAWS if law.game is table.game for each in law.invariants}
    return sorted(each.__name__ for each in invariants if not each(table))


def is_lawful(table):
    try:
        return not unmet(table)
    except Unsettled:
        return False


class Evening(RuleBasedStateMachine):
    """Each move is also typed as sentences at a second table, which must come to the same position."""

    def sit_at(self, table):
        self.table, self.forms = table, forms_of(table.game.plays)
        self.by_ear = Umpire([table.game])
        self.by_ear.restore(table.cells.values, None)

    def witness(self, said, ruling):
        laws = (law for law in LAWS if law.game is self.table.game)
        assert [law.id for law in laws if breaks(law, self.table, said, ruling)] == [], said

    def follow(self, played):
        for sentence in (*played.play.facts, played.play.sentence, *played.play.rolls):
            self.by_ear.hear(sentence)
        assert difference(self.table, self.by_ear.table) == {}, played.play

    @rule(seed=st.integers())
    def play_something(self, seed):
        random = Random(seed)
        forms = random.sample(self.forms, len(self.forms))
        attempts = (play_any(random, self.table, form, witness=self.witness) for form in forms)
        self.follow(next(filter(None, attempts)))

    @invariant()
    def laws_and_their_helpers_hold(self):
        assert unmet(self.table) == []


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_random_games_from_set_up_keep_every_law(game):
    variants = st.sampled_from(game.variants) if game.variants else st.nothing()

    class FromSetUp(Evening):
        @initialize(left_out=st.sets(variants), seats=st.integers(2, 5), seed=st.integers())
        def set_up(self, left_out, seats, seed):
            table = game.new_table(game.with_prerequisites(set(game.variants) - left_out))
            take_seats(Random(seed), table, min(seats, table.seat_count))
            self.sit_at(table)

    run_state_machine_as_test(FromSetUp, settings=settings(max_examples=30, stateful_step_count=60))


@pytest.mark.parametrize("form", [f for game in GAMES for f in forms_of(game.plays)], ids=lambda form: form.expression)
def test_random_games_that_open_with_each_move_keep_every_law(form):
    """Blind play seldom meets the conditions of a rare move, so these start in a scenario, just before it."""
    lawful = [(table, said) for table, said in before_each_form()[form] if is_lawful(table)]
    assert lawful, "no scenario plays it from a position that keeps the laws"
    # The laws assume the default readings, so another is used only for a move that needs it.
    start, said = min(lawful, key=lambda each: any(each[0].setup.readings[d] for d in each[0].game.disputes))

    class FromMidGame(Evening):
        @initialize(seed=st.integers())
        def set_up(self, seed):
            self.sit_at(start.copy())
            played = play_out(Random(seed), self.table, read(str(said), self.forms, self.table), self.witness)
            if played.ruling.verdict == "allowed":
                self.follow(played)

    run_state_machine_as_test(FromMidGame, settings=settings(max_examples=2, stateful_step_count=8))
