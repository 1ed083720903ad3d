"""Random play, with every law checked after every step. The moves come from each game's registry."""

import re
from random import Random

import pytest
from hypothesis import assume, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from engine.core.cells import Unsettled
from engine.core.house_rules import NO_HOUSE
from engine.core.reading.reader import read
from engine.core.table import difference
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants.base.pieces import NpcShip, World
from proofs.bots.random_play import any_value, play_out, take_seats
from proofs.laws.catalog import LAWS
from proofs.search.counterexample import breaks
from tests.support.helpers import slow_except
from tests.support.positions import positions_before
from tests.support.random_moves import play_any
from tui.views.rulings import narrate

# A blank that was not filled, or a value that was not put into words.
PROGRAMMERS_WORDS = re.compile(r"[{}]|\b(None|True|False)\b(?![: ])| object at |\b[A-Z]\w+\.[A-Z_]{3,}|\s-\d+ gold")


def forms_in(game):
    """A form that names the place only checks it, and then plays one of these."""
    return [form for move in game.plays for form in move.forms]


def unmet(table):
    """The laws about positions, and their helpers, that do not hold here."""
    invariants = {each for law in LAWS if law.game is table.game for each in law.invariants}
    return sorted(each.__name__ for each in invariants if not each(table))


def unmet_once_known(table, kinds=object):
    """A move such as "Anne stashes some gold" leaves cells unknown. Those that a law reads are given usual values."""
    table, random = table.copy(), Random(0)
    while True:
        try:
            return unmet(table)
        except Unsettled as asked:
            if not isinstance((cell := table.cell(asked.cell)).piece, kinds):
                raise
            cell.put(cell.field.encode(any_value(random, cell)))


def is_lawful(table):
    """What is printed on a card may be unknown, but nothing that play has changed."""
    try:
        return not unmet_once_known(table, (NpcShip, World))
    except Unsettled:
        return False


class Evening(RuleBasedStateMachine):
    """Each move is also typed as sentences at a second table, which must come to the same position.

    What the prover does not read is checked there: every ruling is put into words, and each fact that it tells is true.
    """

    def sit_at(self, table):
        self.table, self.forms = table, forms_in(table.game)
        self.by_ear = Umpire([table.game])
        self.by_ear.restore(table.cells.values, None)

    def witness(self, said, ruling):
        laws = (law for law in LAWS if law.game is self.table.game)
        assert [law.id for law in laws if breaks(law, self.table, said, ruling)] == [], said

    def follow(self, played):
        note(played.play)
        for sentence in (*played.play.facts, played.play.sentence, *played.play.rolls):
            for ruling in self.by_ear.hear(sentence):
                words = " ".join(line.text for line in narrate(ruling, NO_HOUSE, in_full=True))
                assert not PROGRAMMERS_WORDS.search(words), words
        assert difference(self.table, self.by_ear.table) == {}, played.play
        asked = self.by_ear.copy()
        assert [fact for fact in played.ruling.outcome if asked.hear(fact, checking=True)[0].verdict != "holds"] == []

    @rule(data=st.data(), seed=st.integers())
    def play_something(self, data, seed):
        """The move that is drawn, or if it is not legal, any other. The seed gives the blanks and the dice."""
        random, wished = Random(seed), data.draw(st.integers(0, len(self.forms) - 1))
        forms = (self.forms[wished], *random.sample(self.forms, len(self.forms)))
        attempts = (play_any(random, self.table, form, witness=self.witness) for form in forms)
        self.follow(next(filter(None, attempts)))

    @invariant()
    def laws_and_their_helpers_hold(self):
        assert unmet_once_known(self.table) == []


@pytest.mark.parametrize("game", slow_except(GAMES, ["reckoning"], id=lambda game: game.id))
def test_random_games_from_set_up_keep_every_law(game):
    variants = st.sampled_from(game.variants) if game.variants else st.nothing()

    class FromSetUp(Evening):
        @initialize(left_out=st.sets(variants), seats=st.integers(2, 5), choices=st.randoms())
        def set_up(self, left_out, seats, choices):
            table = game.new_table(game.with_prerequisites(set(game.variants) - left_out))
            seated = take_seats(choices, table, min(seats, table.seat_count))
            assume(len(seated) == len(table.players))
            note([each.play for each in seated])
            self.sit_at(table)

    run_state_machine_as_test(FromSetUp, settings=settings(max_examples=30, stateful_step_count=60))


@pytest.mark.slow
@pytest.mark.parametrize("form", [f for game in GAMES for f in forms_in(game)], ids=lambda form: form.expression)
def test_random_games_that_open_with_each_move_keep_every_law(form):
    """Blind play seldom meets the conditions of a rare move, so these start in a scenario, just before it."""
    lawful = [(table, said) for table, said in positions_before(form) if is_lawful(table)]
    assert lawful, "no scenario plays it from a position that keeps the laws"
    # The laws assume the default readings, so another is used only for a move that needs it.
    usual = [(table, said) for table, said in lawful if not any(table.setup.readings[d] for d in table.game.disputes)]
    starts = usual or lawful[:1]

    class FromMidGame(Evening):
        @initialize(position=st.integers(0, len(starts) - 1), seed=st.integers())
        def set_up(self, position, seed):
            start, said = starts[position]
            note(start.cells.values)
            self.sit_at(start.copy())
            played = play_out(Random(seed), self.table, read(str(said), self.forms, self.table), self.witness)
            if played.ruling.verdict == "allowed":
                self.follow(played)

    run_state_machine_as_test(FromMidGame, settings=settings(max_examples=2, stateful_step_count=8))
