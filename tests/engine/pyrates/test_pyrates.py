"""The Deep Blue Sea: its odds against icepool, its glossary, its house rule and its table."""

from fractions import Fraction

import pytest
from icepool import d6, map

from engine.core.analysis.odds import odds
from engine.core.house import load_house
from engine.core.rulebook.scenarios import run_scenario
from engine.games import GAMES
from engine.pyrates import GAME
from tests.support.at_the_table import at_the_table
from tests.support.helpers import ROOT

TABLE = ("a game of The Deep Blue Sea with Parley", "Anne commands a crew of 2", "Marie commands a crew of 20")


def chance(die):
    return Fraction(die.quantity(True), die.denominator())


def exactly(*sentences):
    return odds((*TABLE, *sentences), GAMES).exact


@pytest.mark.parametrize("modifier", [-5, -1, 0, 1, 4])
@pytest.mark.parametrize(
    ("figures", "leader", "need"), [(1, "nobody", 6), (8, "nobody", 5), (8, "an officer", 4), (8, "the Captain", 3)]
)
def test_the_odds_of_a_morale_test(figures, leader, need, modifier):
    holds = d6.map(lambda face: face == 6 or (face != 1 and face + modifier >= need))
    assert chance(holds) == exactly(
        "two unsaved wounds only wound",
        f"Anne's party is {figures} figures led by {leader}",
        f"Anne's party has a morale modifier of {modifier}",
        "Anne's party is terrified",
        "Anne's party is steady",
    )


def test_the_odds_of_standing_a_volley():
    """Three figures fall past the threshold, and the first of them brings a dog point."""
    assert chance(3 @ (d6 - 1 >= 4) == 3) == exactly(
        "two unsaved wounds only wound",
        "Anne's party is 12 figures led by an officer",
        "Anne's party loses 9 figures to enemy fire",
        "Anne's party is steady",
    )


THROWS = {
    "not Savage": 3 @ d6,
    "Beloved": d6.highest(3, 2),
    "a Disciplinarian": map(lambda kept, again: kept + again, d6.lowest(3, 2), d6),
}


@pytest.mark.parametrize("dogs", [3, 9, 12, 18])
@pytest.mark.parametrize("reputation", THROWS)
def test_the_odds_of_the_black_spot(reputation, dogs):
    assert chance(THROWS[reputation] <= dogs) == exactly(
        f"Anne is {reputation}",
        f"Anne has {dogs} dog points",
        "Marie has 1 chance card",
        "Marie delivers the Black Spot to Anne",
        "the Captain of Anne has lost the mutiny",
    )


@pytest.mark.parametrize(
    ("folk", "figures", "extra"), [("pyrates", 12, 0), ("pyrates", 13, 1), ("pyrates", 18, 6), ("soldiers", 18, 2)]
)
def test_the_odds_of_an_oversized_party(folk, figures, extra):
    assert chance(extra @ (d6 == 1) == 0) == exactly(
        f"Anne leads {folk}",
        f"Anne's party is {figures} figures led by an officer",
        "Anne's party moves boldly",
        "Anne's party has moved this turn",
    )


@pytest.mark.parametrize(
    ("words", "term"),
    [
        ("abaft", "Abaft"),
        ("focsle", "Fo'csle"),
        ("box haulng", "Box Hauling"),
        ("pyrates.glossary.whip-staff", "Whip-Staff"),
        ("glossary rudder", "Tiller"),
    ],
)
def test_rules_finds_a_word_of_the_glossary(sealawyer, words, term):
    assert [each["term"] for each in sealawyer("rules", *words.split(), "--json").json] == [term]
    assert f"{term} (in the glossary of The Deep Blue Sea)" in sealawyer("rules", *words.split()).stdout


def test_the_whole_glossary_has_its_clauses_and_its_words(sealawyer):
    ids = [each["id"] for each in sealawyer("rules", "pyrates.glossary", "--json").json]
    assert len(ids) == len(set(ids)) == 19 + len(GAME.glossary)


def test_a_word_that_the_rules_use_brings_their_clauses_first(sealawyer):
    first, *_, last = sealawyer("rules", "parley", "--json").json
    assert (first["id"] in GAME.clauses, last["term"]) == (True, "Parley")


def test_the_example_house_rule_passes_its_own_scenario():
    house = load_house([ROOT / "examples" / "pyrates-tight-ship.toml"], GAMES)
    assert [run_scenario(each, GAMES, house).failure for each in house.scenarios] == [None]


@at_the_table(
    "a game of The Deep Blue Sea with Parley",
    "Anne starts with a ship and 20 figures, including 2 officers",
    "Marie starts with a stronghold and 4 figures, including 0 officers",
    "the wind is set from the east at strength 2",
    "the first turn begins",
    "Anne's party sets out with 13 figures under an officer",
    size=(120, 40),
)
async def test_a_referee_runs_a_turn_from_the_dashboard(referee):
    await referee.sees("Turn 1: the initiative draw", "Anne 0 3 7/7 Captain 13/13 officer")
    await referee.enter("top heart")
    await referee.sees("Anne has the initiative")
    await referee.enter("Anne's party moves boldly")
    await referee.sees("1 die for dissent")
    await referee.enter("1")
    await referee.sees("squabbles", "Marie has the initiative", "Passed: Anne")
    await referee.enter("Anne's party loses 7 figures to enemy fire")
    await referee.sees("it holds on 5 or more")
    await referee.enter("4", "no", "5 6")
    await referee.sees("Anne 1 3 7/7 Captain 6/13 broken")
    await referee.enter("m +5 dog")
    await referee.sees("Marie is open to the Black Spot")
    await referee.enter("m pass", "tick")
    await referee.sees("Turn 2: the initiative draw")
    await referee.press("f3")
    await referee.sees("Anne's party 6 0 7 6+ fleeing, leaderless")


@at_the_table("a game of The Deep Blue Sea", "Anne is already playing", size=(120, 40))
async def test_the_table_shows_an_unknown_player_and_defines_a_word(referee):
    await referee.sees("Anne ? ? ?/? Captain")
    await referee.press("f6")
    await referee.type("abaft")
    await referee.sees("Further toward the stern.")
