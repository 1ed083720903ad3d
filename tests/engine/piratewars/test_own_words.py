"""A referee's own lines. Those in tests/data are model-written and model-labelled, and were used in tuning."""

import pytest

from engine.piratewars import GAME
from tests.support.helpers import ROOT
from tests.support.play_lines import played
from tests.support.score_reading import marks, rows_of

DATA = ROOT / "tests" / "data"
SET_UP = (
    "Anne has the Barracuda",
    "Grace takes the Clipper",
    "Marie takes the Schooner",
    "Grace places Eldorado",
    "turn 1",
)


def last_of(*lines):
    return list(played(GAME, (*SET_UP, *lines)))[-1][:2]


def test_lines_are_read_one_at_a_time_and_none_wrongly():
    rows = rows_of(DATA / "piratewars-phrasings.tsv")
    found = list(marks(rows, GAME))
    assert [(row, read) for row, (mark, read) in zip(rows, found, strict=True) if mark == "wrong"] == []
    assert sum(mark == "right" for mark, _ in found) >= 0.95 * len(rows)


@pytest.mark.parametrize("evening", ["fortress", "tournament"])
def test_an_evening_is_played_in_order_with_nothing_refused(evening):
    lines = [typed for typed, _ in rows_of(DATA / f"piratewars-evening-{evening}.tsv")]
    outcomes = zip(lines, played(GAME, lines), strict=True)
    assert [(line, outcome) for line, outcome in outcomes if outcome[0] not in ("allowed", "asks")] == []


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("the Clipper drops anchor", "Grace drops anchor"),
        ("Marie's schooner loses 2 sails", "Marie loses 2 SF"),
        ("Anne takes the Clipper", "Anne captures the ship of Grace"),
        ("Schooner sunk, credit Anne", "Anne sinks the ship of Marie"),
        ("Grace hauls 2 chests aboard the Clipper", "Grace carries 2 chests to the deck"),
        ("Eldorado fires on the Barracuda, 1 hull", "Grace fires 1 cannon from Eldorado Fortress at Anne for 1 HF"),
        ("Eldorado falls to Anne", "Anne captures Eldorado Fortress"),
        ("T3: Anne fires at Grace, 1 hull", "turn 3 begins; Anne fires 1 cannon at Grace for 1 HF"),
        ("Anne shoots at one of Marie's men", 'Anne fires 1 musket "at one of Marie\'s men"'),
        ("Anne shoots two of Marie's men", "Anne kills 2 figures of Marie"),
        ("Anne shoots Marie's helmsman", "Anne kills 1 figure of Marie"),
        ("Anne shoots one of Marie's men off the wall", 'Marie loses 1 figure at the shore "Anne"'),
        ("Next round", "the next round begins"),
        ("Anne gives Marie a chest", "Marie takes 1 chest from Anne"),
        ("Anne hits the Clipper for 2", "Anne fires 1 cannon at Grace for 2 HF"),
        ("the fort's gun hits Anne, 1 hull", "Grace fires 1 cannon from the base at Anne for 1 HF"),
        ("Turn 4 and the octopus shows up", "turn 4 begins; the octopus surfaces"),
        ("Marie's men land on the island", 'Marie beaches the launch "on the island"'),
        (
            "Grace stores 2 chests in her base with 3 guards",
            "Grace carries 2 chests to the base; Grace mans the base with 3 figures",
        ),
    ],
)
def test_names_and_turns_are_read_in_the_position(line, sentence):
    assert last_of(line) == ("allowed", sentence)


@pytest.mark.parametrize(
    "line",
    [
        "Bob takes the Renegade Runner",
        "Anne rams the Clipper",
        "Anne attacks Eldorado",
        "Anne almost sinks the Clipper",
        "Anne wins the argument",
        "Anne loses 2 cannon",
        "she fires a cannon at Marie",
    ],
)
def test_a_line_that_means_something_else_is_not_taken(line):
    assert last_of(line)[0] == "missed"


def test_a_pronoun_is_the_one_foe_of_the_player_who_is_named():
    read = last_of("Anne grapples Marie", "she boards Marie with 6")
    assert read == ("allowed", "Anne boards the ship of Marie with 6 figures")


def test_a_roll_call_for_the_final_begins_it():
    ((mark, read, _),) = played(GAME, ["Final round - Anne, Marie, Grace"])
    assert (mark, read.split("; ")[-1]) == ("allowed", "the final begins")
