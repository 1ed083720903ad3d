"""A referee's own words. The lines, and what they are taken to mean, are model-written and model-labelled."""

import pytest

from engine.reckoning import GAME
from tests.engine.reckoning.test_reckoning import prompt_after, understood
from tests.support.helpers import ROOT
from tests.support.play_lines import played
from tests.support.score_reading import marks, rows_of

DATA = ROOT / "tests" / "data"


def test_lines_are_read_rightly_with_no_position():
    rows = rows_of(DATA / "reckoning-phrasings.tsv")
    found = zip(rows, marks(rows, GAME), strict=True)
    assert [(typed, read) for (typed, _), (mark, read) in found if mark != "right"] == []


@pytest.mark.parametrize("evening", ["reckoning-evening-1.tsv", "reckoning-evening-2.tsv"])
def test_an_evening_plays_through_and_asks_only_what_a_sack_pays(evening):
    lines = [typed for typed, _ in rows_of(DATA / evening)]
    found = zip(lines, played(GAME, lines), strict=True)
    assert [line for line, (mark, _, reason) in found if mark != "allowed" and "a sack pays" not in reason] == []


@pytest.mark.parametrize(
    ("before", "line", "sentences"),
    [
        ("Anne attacks Marie", "Anne 2 dmg Marie 1", "Anne takes 2 damage; Marie takes 1 damage"),
        ("Anne attacks Marie", "Anne drops 3 cubes", "Anne fights with 3 cubes"),
        ("Anne attacks a Merchant", "she lost", "Anne loses the battle"),
        ("Anne sails to island 1", "Anne drops 3 cubes", "Anne places 3 cubes"),
        ("Anne sinks Marie with 0 pirate abilities", "Anne gets 6 coins off her", "Anne takes 6 coins from Marie"),
        ("Marie sails to island 1", "T3", "the turn ends"),
    ],
)
def test_the_position_says_what_a_fragment_tells(before, line, sentences):
    assert understood(line, prompt_after(before)) == sentences


@pytest.mark.parametrize(
    ("line", "untold"),
    [
        ("Anne raids island 1, which Marie controls", "takes control"),
        ("Anne removes 3 cubes: hers and two of Marie's", "takes control"),
        ("Marie's fort and outpost add a cube each", "builds"),
        ("Anne moves on to island 2 and attacks the garrison", "open sea"),
        ("Anne spends a pirate ability to remove the last cube and takes a coin", "in the battle"),
        ("Anne adds 2 cubes for her 2 pirate abilities", "fights with"),
        ("Anne wins anyway, 1 damage to Marie", "anyway"),
        ("Anne takes 1 damage but sinks her", "Anne is sunk"),
    ],
)
def test_a_stray_clause_is_no_deed(line, untold):
    read = understood(line, prompt_after("Anne attacks Marie"))
    assert read
    assert untold not in read


def test_a_new_name_is_seated_only_in_set_up():
    line = "Grace loads 2 cargo"
    assert understood(line, prompt_after()) == "Grace joins the game; Grace loads 2 cargo"
    turns = ("Anne begins a turn", "Marie begins a turn", "Anne begins a turn")
    assert "joins" not in (understood(line, prompt_after(*turns)) or "")


def test_a_defense_that_is_told_after_the_raid_needs_no_undo():
    lines = ["Anne and Marie are playing", "Marie 3 cubes on Gull Rock, hers now", "Anne turns Pirate"]
    lines += ["Anne raids Gull, 2 cubes off, 2 coins", "Marie defends and wins"]
    assert {mark for mark, _, _ in played(GAME, lines)} == {"allowed"}
