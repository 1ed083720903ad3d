"""A stated fact carries what the game equates with it, and ends what rested on the fact that it replaces."""

import pytest

from engine.core.umpire import Umpire
from engine.games import GAMES


def after(*lines, strangers=False):
    umpire = Umpire(GAMES, strangers=strangers)
    for line in lines:
        assert not umpire.hear(line)[-1].turned_down, line
    return umpire


def holds(umpire, fact):
    return umpire.hear(fact, checking=True)[0].verdict == "holds"


BASE_GAME = "a game of Merchants & Marauders"
AT_SEA = (
    "Anne is an English captain in a sloop",
    "Marie is a French captain in a flute",
    "Anne is at sea off Havana",
    "Marie is at sea off Havana",
    "the Spanish navy is at sea off Havana",
)


def test_the_ruling_tells_the_status_that_a_bounty_brings():
    (ruling,) = after(BASE_GAME, *AT_SEA).hear("Anne has 1 Dutch bounty")
    assert ruling.outcome == ("Anne has 1 Dutch bounty", "Anne is a pirate")


def test_a_strangers_status_is_unknown_once_her_only_known_bounty_is_gone():
    umpire = after(BASE_GAME, "Anne has 1 Dutch bounty", "Anne has 0 Dutch bounties", strangers=True)
    assert not holds(umpire, "Anne is a pirate")
    assert not holds(umpire, "Anne is not a pirate")
    for nation in ("English", "French", "Spanish"):
        umpire.hear(f"Anne has 0 {nation} bounties")
    assert holds(umpire, "Anne is not a pirate")


def test_a_pirate_stays_one_when_a_nation_is_said_not_to_want_her():
    assert holds(after(BASE_GAME, "Anne is a pirate", "Anne has 0 Dutch bounties", strangers=True), "Anne is a pirate")


def test_having_earned_none_says_nothing_of_the_total():
    assert not holds(after("Anne has earned 0 Dutch bounties", strangers=True), "Anne has 0 Dutch bounties")


@pytest.mark.parametrize(
    "fact",
    [
        "Anne has found Marie",
        "Marie has found Anne",
        "Anne has found the Spanish navy",
        "the Spanish navy has found Anne",
        "Anne is visiting the town",
        "Anne is visiting Marie",
        "Marie is visiting Anne",
        "Marie is trading with Anne",
        "Anne has a merchant in sight",
        "Anne has a truce with the Spanish navy",
    ],
)
def test_a_new_position_ends_what_rested_on_the_old(fact):
    umpire = after(*AT_SEA, fact)
    assert holds(umpire, fact)
    umpire.hear("Anne is at sea off Nassau")
    assert not holds(umpire, fact)


def test_a_position_given_for_the_first_time_ends_no_find():
    umpire = after("Anne has found Marie", "Anne is at sea off Havana", strangers=True)
    assert holds(umpire, "Anne has found Marie")


BUSY_TURN = (
    "a storm breaks",
    "Anne sails to Nassau with the wind",
    "Anne scouts for a merchant",
    "Anne rolls 0 skulls",
    "the small pirate scouts for Anne",
    "the small pirate rolls 0 skulls",
    "Anne scouts for the small pirate",
    "Anne rolls 0 skulls",
    "the small pirate sails to Tortuga",
)
BUSY_ACTIONS = (
    "Anne lays a move token",
    "Marie lays a port token",
    "Marie buys 1 rum of 1 on offer",
    "Anne sails to Nassau against the wind",
    "the small pirate scouts for Anne",
    "the small pirate rolls 0 skulls",
    "the small pirate has 1 damage to hull",
)


@pytest.mark.parametrize(
    ("opening", "play"), [(BASE_GAME, BUSY_TURN), (f"{BASE_GAME} with Simultaneous Turns", BUSY_ACTIONS)]
)
def test_naming_the_next_round_leaves_the_table_as_playing_on_to_it_would(opening, play):
    set_up = (
        "Anne has Scouting 2",
        "Marie is in port at Caracas",
        "Caracas demands wood",
        "the small pirate is at sea off Nassau",
        "the small pirate has Scouting 2",
        "round 2 begins",
    )
    named, played = (after(opening, *AT_SEA, *set_up, *play, *end) for end in NEXT_ROUND)
    cells = named.table.layout()
    assert {name: cell.stored for name, cell in cells.items()} == {n: played.table.cell(n).stored for n in cells}


NEXT_ROUND = (("it is round 3",), ("Anne ends the turn", "Marie ends the turn", "round 3 begins"))
