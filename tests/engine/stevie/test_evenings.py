"""Evenings in a referee's own words, played in order. The lines are model-written and model-labelled."""

import pytest

from engine.stevie import GAME
from tests.support.helpers import ROOT
from tests.support.play_lines import played
from tests.support.score_reading import rows_of

UNDER_WAY = ("Anne takes the brig, calls it the Merry Widow", "Marie cutter", "everyone sails")


def last_of(*lines):
    *_, (mark, read, _) = played(GAME, lines)
    return mark, read


@pytest.mark.parametrize("evening", ["first", "second"])
def test_an_evening_is_played_with_nothing_refused(evening):
    lines = [typed for typed, _ in rows_of(ROOT / "tests" / "data" / f"stevie-{evening}-evening.tsv")]
    marks = zip(lines, played(GAME, lines), strict=True)
    assert [(line, *each) for line, each in marks if each[0] not in ("allowed", "asks")] == []


@pytest.mark.parametrize(
    ("line", "sentences"),
    [
        ("the Widow takes 5 hull, 1 dead", "Anne takes 5 hits to the hull; Anne loses 1 seaman"),
        ("Marie's broadside puts 3 holes in the Merry Widow's hull", "Anne takes 3 hits to the hull"),
        ("Anne blows 200 on rum, rep up 1", 'Anne spends 200 gold on a debauch "rep up 1"'),
        ("Anne buys a Class 4 ship for 2,000 gold", "Anne buys 1 Class 4 ship for 2000 gold"),
        ("Anne takes a class 1 with 3 barrels aboard", "Anne captures a Class 1 merchant; Anne loads 3 chests"),
        ("Anne takes a class 2 at the cost of four men", "Anne captures a Class 2 merchant; Anne loses 4 seamen"),
        ("Bart turns up late and starts in a cutter", "Bart starts with the cutter"),
    ],
)
def test_a_line_is_read_in_its_position(line, sentences):
    assert last_of(*UNDER_WAY, line) == ("allowed", sentences)


@pytest.mark.parametrize("line", ["Revenge hit in the steering", "Revenge takes a cutter", "Revenge 3 hull, 2 dead"])
def test_a_strange_name_is_nobody_once_a_captain_has_sailed(line):
    assert last_of(*UNDER_WAY, line)[0] == "missed"


HOME_WITH_TWO_SLIPS = (
    *UNDER_WAY,
    "Anne loots cargo worth 200 gold",
    "Anne loots cargo worth 100 gold",
    "Anne puts in at a friendly port",
)


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("Anne sold her silk for 200", "Anne sells the slip worth 200 gold"),
        ("sutler gives Anne 100 for the sugar", "Anne sells the slip worth 100 gold"),
        ("Anne gets 100 for the sugar", "Anne sells the slip worth 100 gold"),
        ("Anne sells the silk for 300", "Anne sells the loot for 300 gold"),
    ],
)
def test_the_price_tells_how_much_of_the_hold_a_ware_is(line, sentence):
    assert last_of(*HOME_WITH_TWO_SLIPS, line) == ("allowed", sentence)


@pytest.mark.parametrize(
    "line",
    [
        "Anne sells the silk",
        "Anne sold her silk for 150",
        "Anne sells the silk to Marie for 100",
        "Anne gives Marie the silk",
        "Anne sells some of the loot",
    ],
)
def test_one_ware_of_several_is_never_taken_for_the_whole_hold(line):
    assert last_of(*HOME_WITH_TWO_SLIPS, line)[0] == "missed"
