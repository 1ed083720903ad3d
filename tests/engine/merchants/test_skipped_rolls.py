"""Playing on past an NPC's Scouting roll is told in the ruling, once, and the save keeps it."""

import pytest

from engine.core.saves.saved_game import SavedGame
from engine.core.umpire import Umpire
from engine.games import GAMES

SKIPPED = "Passed over: the Scouting roll of the Spanish navy for Anne."
SET_UP = (
    "Anne is an English captain in a sloop",
    "Marie is a French captain in a flute",
    "Anne is at sea off Havana",
    "Marie is at sea off Caracas",
    "the Spanish navy has Scouting 2",
    "Anne earns 1 Dutch bounty",
)
IN_TURN = ("a game of Merchants & Marauders", *SET_UP)
AT_ONCE = ("a game of Merchants & Marauders with Simultaneous Turns", *SET_UP)
HERE = ("the Spanish navy is at sea off Havana", "round 2 begins")
NEXT_DOOR = ("the Spanish navy is at sea off Nassau", "round 2 begins")
MISSES = ("the Spanish navy scouts for Anne", "the Spanish navy rolls 0 skulls")
MOVERS = ("Marie ends the turn", "Anne lays a move token")
SAILS = "Anne sails to Nassau"


def told_at(lines):
    umpire, found = Umpire(GAMES), []
    for line in lines:
        ruling = umpire.hear(line)[-1]
        assert not ruling.turned_down, line
        found += [line] * ruling.reminders.count(SKIPPED)
    return found


@pytest.mark.parametrize(
    ("before", "skipping", "after"),
    [
        ((*IN_TURN, *HERE), SAILS, ("Anne ends the turn",)),
        ((*IN_TURN, *HERE), "Anne ends the turn", ("Marie ends the turn",)),
        ((*IN_TURN, *HERE, "Anne has Scouting 1", "Anne scouts for a merchant"), "Anne rolls 0 skulls", (SAILS,)),
        ((*IN_TURN, *NEXT_DOOR, SAILS), "Anne sails to Tortuga", ()),
        ((*IN_TURN, *NEXT_DOOR, "the Spanish navy moves south"), SAILS, ()),
        ((*IN_TURN, NEXT_DOOR[0], SAILS), "Anne sails to Tortuga", ()),
        ((*AT_ONCE, *HERE, *MOVERS), SAILS, ("the action ends",)),
        ((*AT_ONCE, *HERE, *MOVERS), "the action ends", ()),
        ((*AT_ONCE, *HERE, MOVERS[0], "Anne lays a wait token"), "Anne lays a move token", (SAILS,)),
        ((*AT_ONCE, *NEXT_DOOR, *MOVERS, SAILS), "the action ends", ()),
        ((*AT_ONCE, *NEXT_DOOR, *MOVERS, SAILS), "Anne sails to Tortuga with the wind", ("the action ends",)),
    ],
)
def test_the_move_that_passes_over_a_roll_says_so(before, skipping, after):
    assert told_at((*before, skipping, *after)) == [skipping]


@pytest.mark.parametrize(
    "lines",
    [
        (*IN_TURN, *HERE, *MISSES, SAILS),
        (*IN_TURN, *HERE, "the Spanish navy sails to Tortuga", SAILS),
        (*IN_TURN, *HERE, "Anne is pardoned by the Netherlands", SAILS),
        (*AT_ONCE, *HERE, *MOVERS, *MISSES, SAILS, "the action ends"),
        (*AT_ONCE, *NEXT_DOOR, *MOVERS, SAILS, *MISSES, "the action ends"),
    ],
)
def test_a_roll_that_was_made_or_is_no_longer_due_is_not_told(lines):
    assert told_at(lines) == []


def test_the_save_keeps_it(tmp_path):
    game = SavedGame(tmp_path / "game.sea", GAMES, opening=IN_TURN[0])
    for line in (*SET_UP, *HERE, SAILS):
        game.say(line)
    game.close()
    reopened = SavedGame(tmp_path / "game.sea", GAMES)
    assert SKIPPED in reopened.standing[-1].shown[-1].reminders
    reopened.close()
