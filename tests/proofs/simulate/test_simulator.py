"""The simulator plays as the engine does, and its estimates and matchups are right."""

from collections import defaultdict
from random import Random

import numpy as np
import pytest

from engine.core.analysis.odds import Query
from engine.core.analysis.odds.plans import plan_of
from engine.core.analysis.odds.walk import next_move
from engine.core.cells import UNKNOWN
from engine.core.dice import Tally, showing
from engine.core.errors import InputError
from engine.core.judging.attempts import Attempt
from engine.core.judging.judge import run
from engine.core.questions import Question
from engine.core.table import difference
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants import GAME
from engine.merchants.base.pieces import NPCS, Ship
from engine.merchants.base.voyage.ships import Mod, Weapon
from engine.merchants.variants.piracy import PIRACY
from proofs.simulate.estimates import estimate, trials_for
from proofs.simulate.simulator import simulate
from tests.engine.core.analysis.test_battle_odds import boarding, chance, crew_combat, duel
from tests.support.at_the_table import at_the_table
from tests.support.helpers import house, slow_except
from tests.support.house_table import example, sample

SKILLS = tuple(f"{name} has {skill} 2" for name in ("Anne", "Marie") for skill in ("Seamanship", "Leadership"))
HOUSES = (
    'off = ["merchants.base.combat-overflow"]',
    '[numbers]\n"merchants.base.crew-round" = 2\n"merchants.base.ship-frigate.cannons" = 4',
    sample("notoriety"),
    '[[rule]]\nwhen = "<captain> takes <n> hits to hull"\ndice = 1\ninstead = "nothing"',
    '[[card]]\nname = "Old Salt"\ndice.Seamanship = 1',
    example("xebec"),
)
STYLES = ("shoots", "boards", "flees", "uses weapons", "boards, with weapons", "flees, with weapons")


def any_battle(random, rules):
    variants = GAME.with_prerequisites(each for each in GAME.default_variants if random.random() < 0.5)
    umpire, ships = Umpire(GAMES, rules), [*list(Ship)[:6], *rules.pieces]
    foe = str(random.choice(NPCS[:6])) if random.random() < 0.3 else "Marie"
    lines = [GAME.opening(variants)]
    for name, nation in (("Anne", "Dutch"), ("Marie", "French")):
        lines += [f"{name} is a {nation} captain in a {random.choice(ships)}", f"{name} is at sea off Havana"]
        lines += [f"{name} is armed with {each}" for each in Weapon if random.random() < 0.4]
        lines += [f"{name} is fitted with {each}" for each in Mod if random.random() < 0.3]
        lines += [f"{name} carries {random.randint(0, 2)} rum"]
    lines += [f"{foe} is at sea off Havana", *["Anne holds Old Salt"] * ("card" in rules.counters)]
    lines += [f"{foe} draws Dutch and Spanish bounties"] * ("pirate" in foe and PIRACY in variants)
    for name in ("Anne", foe):
        lines += [f"{name} has {skill} {random.randint(1, 4)}" for skill in ("Seamanship", "Leadership")]
    for line in (*lines, f"Anne is attacking {foe}"):
        umpire.hear(line)
    return umpire.table, plan_of([f"{name} {random.choice(STYLES)}" for name in ("Anne", foe)], umpire.table)


def assert_alike(table, values):
    """The engine forgets some bookkeeping that the terms keep."""
    other = table.copy()
    other.cells.values = values
    assert {cell: pair for cell, pair in difference(table, other).items() if pair[0] != UNKNOWN} == {}


@pytest.mark.parametrize("seed", slow_except(range(24), ["0", "3"]))
def test_the_simulator_and_the_engine_agree_at_every_step(seed):
    random = Random(seed)
    start, plan = any_battle(random, house(HOUSES[seed // 2 % len(HOUSES)]) if seed % 2 else Umpire(GAMES).house)
    steps, ends = defaultdict(list), {}

    def witness(battles, at, move, value):
        rolls = [each for each in move.rolls if each.tally is not Tally.SHOWN]
        read = [[np.broadcast_to(value(part), len(at)) for part in (each.asked, *each.numbers)] for each in rolls]
        for n, place in enumerate(at):
            thrown = [tuple(int(number[n]) for number in numbers) for asked, *numbers in read if asked[n]]
            steps[battles.ids[place]].append((battles.values_of(start, place), str(move.said), thrown))

    for battles in simulate([start], 6, plan, [seed], witness):
        ends |= {id: battles.values_of(start, place) for place, id in enumerate(battles.ids)}
    assert len(ends) == len(steps) == 6
    for id, played in steps.items():
        table = start.copy()
        for values, words, thrown in played:
            assert_alike(table, values)
            attempt = Attempt(next_move(table, plan, True)[0])
            assert str(attempt.said) == words
            while isinstance(outcome := run(table, attempt), Question):
                attempt = attempt.rolling(showing(outcome, thrown.pop(0)))
            assert (type(outcome), thrown) == (dict, []), words
        assert_alike(table, ends[id])
        assert next_move(table, plan, True)[0] is None


def test_an_estimate_brackets_the_chance_that_icepool_gives():
    answer = estimate(Query(boarding("frigate", 2, 3), GAMES, to_the_end=True))
    assert answer.trials == trials_for(0.005) > 38_000
    assert answer.low < chance(crew_combat(3, 2, 3)) < answer.high < answer.low + 0.01


def test_a_fact_that_decides_a_battle_is_asked_for():
    query = Query((*duel("galleon", "sloop"), *SKILLS[::2], "Marie is dead"), GAMES, to_the_end=True)
    with pytest.raises(InputError, match=r"depend on another fact.*has Leadership"):
        estimate(query, 200)


def test_tactics_are_chosen_for_each_side_and_stated(sealawyer):
    question = ("odds", *duel("sloop", "galleon"), *SKILLS, "Anne is dead", "--to-the-end", "--trials", 400, "--json")
    usual, fleeing = sealawyer(*question).json, sealawyer(*question, "--tactics", "Anne flees when losing").json
    assert fleeing["high"] < usual["low"]
    assert "But Anne flees when" in fleeing["tactics"]
    assert "But" not in usual["tactics"]


@pytest.mark.parametrize("words", ["Piet boards", "Anne dances", "Anne", "Anne shoots and boards"])
def test_words_that_are_no_tactic_are_an_error(words):
    with pytest.raises(InputError, match="--tactics"):
        Query((*duel("sloop", "galleon"), "Anne is dead"), GAMES, to_the_end=True, tactics=[words])


def test_matchups_cover_each_ship_whose_numbers_are_known(sealawyer, tmp_path):
    (tmp_path / "xebec.toml").write_text(example("xebec"), encoding="utf-8")
    card = [f"the carrack card shows {stat} 2" for stat in ("toughness", "cargo", "crew", "cannons", "maneuverability")]
    rows = sealawyer("matchups", *card, "--house", tmp_path / "xebec.toml", "--trials", 60, "--json").json
    found = {(row["attacker"], row["defender"]): row for row in rows}
    ships = {"sloop", "flute", "brig", "frigate", "galleon", "man-o-war", "carrack", "xebec"}
    assert found.keys() == {(one, other) for one in ships for other in ships}
    assert all(row["wins"] + row["loses"] + row["neither"] == pytest.approx(1) for row in rows)
    assert found["man-o-war", "flute"]["wins"] > 0.6 < found["flute", "man-o-war"]["loses"]


def test_the_table_gives_the_chance_of_each_order(tmp_path, monkeypatch):
    @at_the_table()
    async def play(referee):
        for line in (*duel("frigate", "sloop")[1:], *SKILLS, "the first round of the battle is over"):
            await referee.enter(line)
        await referee.sees("Percent won/lost if Anne shoots", "boards", "flees")

    play(tmp_path, monkeypatch)
