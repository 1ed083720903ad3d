"""An entry that is corrected from now on: its difference stops where it left its owner, and the table says where."""

import re

import pytest

from engine.core.saves.entries import rulings_of
from engine.core.saves.positions import scenario_text
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tests.support.at_the_table import at_the_table
from tests.support.helpers import failures

AGAIN = "Anne starts in Havana as an English captain in a sloop"
TABLE = [
    "Anne is an English captain in a frigate",
    "Marie is a French captain in a frigate",
    "Piet is a Dutch captain in a frigate",
    *(f"{name} {fact}" for name in ("Anne", "Marie", "Piet") for fact in ("is at sea off Havana", "has Leadership 3")),
]
DUEL = ["Marie is attacking Anne"]
CROWD = [*DUEL, "Piet is in the battle", "the first round of the battle is over"]
KILL = "Marie kills Anne in crew combat"
ALL = "Marie plunders 23 gold from Anne"


def play(game, lines):
    """Steps that wait for the table's word are played through before a new captain starts."""
    for line in lines:
        while line == AGAIN and game.umpire.table.game.due(game.umpire.table):
            game.say("play on")
        assert not (last := game.say(line).rulings[-1]).turned_down, last.reason


def corrected(wrong, right, later, before=TABLE, opening=""):
    game = SavedGame(None, GAMES, opening=opening)
    play(game, before)
    number = game.say(wrong).number
    play(game, later)
    return game, game.amend(game.amendment(number, [right] if right else []).correction).remark


def holds(game, *facts):
    return [fact for fact in facts if game.umpire.hear(fact, checking=True)[0].verdict != "holds"] == []


def number_of(game, line):
    return next(entry.number for entry in game.entries if entry.typed == line)


def test_gold_that_was_plundered_in_a_crowded_battle_is_not_taken_from_the_next_captain():
    game, told = corrected("Anne gains 13 gold", "Anne gains 11 gold", [*CROWD, KILL, ALL, AGAIN])
    assert holds(game, "Anne has 10 gold", "Marie has 33 gold")
    assert told == (
        'The difference of 2 gold ("Anne has 21 gold", not "Anne has 23 gold") passed on at entry '
        f"{number_of(game, ALL)} ({ALL}), which stands: Marie has 33 gold."
    )
    assert failures(scenario_text(game, "Corrected")) == []


def test_a_difference_that_two_victors_shared_is_followed_to_each():
    shares = ["Marie plunders 22 gold from Anne", "Piet plunders 1 gold from Anne"]
    game, told = corrected("Anne gains 13 gold", "Anne gains 11 gold", [*CROWD, KILL, *shares, AGAIN])
    assert holds(game, "Anne has 10 gold")
    assert (told.count("of 1 gold"), "Marie has 32 gold" in told, "Piet has 11 gold" in told) == (2, True, True)


DEATHS = {
    "a storm": ["Anne dies"],
    "a duel": [*DUEL, KILL],
    "a sinking": [*DUEL, "Marie sinks Anne"],
    "a navy": ["Anne is attacking the Spanish navy", "the Spanish navy sinks Anne"],
    "a crowd that takes nothing": [*CROWD, KILL],
    "a crowd that takes all": [*CROWD, KILL, ALL, "Piet plunders 3 rum from Anne"],
    "a crowd that sinks her": [*CROWD, "Marie sinks Anne"],
    "nothing left to lose": ["Anne pays 23 gold", "Anne dies"],
    "retirement": ["Anne is in port at Nassau", "Anne retires"],
}


@pytest.mark.parametrize("death", DEATHS)
@pytest.mark.parametrize(
    ("wrong", "right", "other", "afresh"),
    [
        ("Anne gains 13 gold", "Anne gains 11 gold", "Anne carries 3 rum", "Anne has 10 gold"),
        ("Anne gains 13 gold", "Anne gains 15 gold", "Anne carries 3 rum", "Anne has 10 gold"),
        ("Anne carries 3 rum", "Anne carries 4 rum", "Anne gains 13 gold", "Anne carries 0 rum"),
        ("Anne carries 3 rum", "Anne carries 1 rum", "Anne gains 13 gold", "Anne carries 0 rum"),
        ("Anne has 0 Dutch favors", "Anne has 2 Dutch favors", None, "Anne has 0 Dutch favors"),
        ("Anne is not armed with grapeshot", "Anne is armed with grapeshot", None, "Anne is not armed with grapeshot"),
    ],
)
def test_nothing_of_a_dead_captains_reaches_the_next_and_that_is_said(death, wrong, right, other, afresh):
    before = [*TABLE, *([other] if other else ["Anne gains 13 gold", "Anne carries 3 rum"])]
    game, told = corrected(wrong, right, [*DEATHS[death], AGAIN, "Marie gains 1 gold"], before)
    assert (holds(game, afresh), rulings_of(game.entries[-1:])) == (True, [])
    assert (told.startswith("The difference"), " at entry " in told) == (True, True)


def test_what_is_the_players_outlasts_the_captain_even_when_the_battle_would_have_gone_otherwise():
    game = SavedGame(None, GAMES)
    play(game, [*TABLE, "Anne gains 13 gold", *CROWD, KILL, ALL, AGAIN])
    game.amend(game.amendment(len(TABLE) + 2, ["Anne gains 11 gold", "Anne gains 1 glory"]).correction)
    assert holds(game, "Anne has 10 gold", "Anne has 1 glory")


@pytest.mark.parametrize(
    ("wrong", "right", "later", "now", "told"),
    [
        (
            "Anne gains 13 gold",
            "Anne gains 11 gold",
            [*DUEL, KILL],
            "Marie has 33 gold",
            "2 gold .* passed on .*: Marie",
        ),
        ("Anne gains 13 gold", "Anne gains 11 gold", ["Anne pays 22 gold"], "Anne has 0 gold", "of 1 gold .*pays 22"),
        ("Anne gains 13 gold", "Anne gains 11 gold", ["Anne loses 22 gold"], "Anne has 0 gold", "of 1 gold .*loses 22"),
        ("Anne gains 13 gold", "", ["Anne pays 20 gold", "Anne gains 12 gold"], "Anne has 2 gold", "^$"),
        ("Anne gains 13 gold", "", ["Anne pays 23 gold", "Anne has 4 gold"], "Anne has 4 gold", "13 gold .*pays 23"),
        ("Anne gains 13 gold", "", ["Anne has 23 gold"], "Anne has 23 gold", r"used up at entry 12 \(Anne has 23"),
        (
            "Anne gains 1 Dutch favor",
            "Anne gains 3 Dutch favors",
            ["Anne gains 3 Dutch favors"],
            "Anne has 5 Dutch favors",
            "of 1 Dutch favor ",
        ),
        (
            "Anne sails a sloop",
            "Anne sails a flute",
            ["Anne sails a brig"],
            "Anne sails a brig",
            "a flute.* was used up",
        ),
        (
            "Anne gains 13 gold",
            "",
            ["a game of Merchants & Marauders", AGAIN],
            "Anne has 10 gold",
            "13 gold .*a game of",
        ),
    ],
)
def test_a_difference_that_is_spent_capped_or_overwritten_is_accounted_for(wrong, right, later, now, told):
    game, remark = corrected(wrong, right, later)
    assert holds(game, now)
    assert re.search(told, remark), remark


def test_a_number_that_may_be_negative_is_carried_below_nothing():
    before = ["the captains sit down at a table", "Anne joins the campaign", "Anne is in port"]
    opening = "a game of Evil Stevie's Pirate Game"
    award = "the referee awards Anne {} Reputation"
    game, told = corrected(award.format(2), award.format(1), ["the referee docks Anne 4 Reputation"], before, opening)
    assert (holds(game, "Anne has Reputation -3"), told) == (True, "")


@pytest.mark.parametrize("line", ["Anne stashes {} gold", "Anne has {} gold stashed"])
def test_a_secret_difference_is_placed_but_not_shown(line):
    later = ["Anne has 5 gold stashed", "Anne dies"]
    _, told = corrected(line.format(371), line.format(324), later, [AGAIN, "Anne gains 500 gold"])
    assert "A difference that is not shown was used up at entry 5" in told
    assert set(re.findall(r"\d+", re.sub(r"entry \d+", "", told))) == set()


@at_the_table(*TABLE, "Anne gains 13 gold", *CROWD, KILL, ALL, size=(120, 40))
async def test_the_preview_and_the_log_say_where_it_went(referee):
    await referee.enter("amend 11")
    await referee.press("ctrl+u")
    await referee.enter("Anne gains 11 gold")
    await referee.sees("If corrected from now on", "The difference of 2 gold", "Marie has 33 gold")
    await referee.press("enter")
    await referee.sees("corrected from now on: Anne gains 11 gold", "The difference of 2 gold")
