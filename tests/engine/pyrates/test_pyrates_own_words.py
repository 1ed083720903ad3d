"""The Deep Blue Sea in a referee's own words. The lines in tests/data are model-written and model-labelled."""

import pytest

from engine.pyrates import GAME
from tests.support.helpers import ROOT
from tests.support.play_lines import played
from tests.support.score_reading import marks, rows_of

DATA = ROOT / "tests" / "data"
OPENING = ("Anne has 24 crew", "Grace has 20", "Marie holds the fort with 16")


def last_of(*lines):
    return list(played(GAME, lines))[-1][:2]


def test_lines_are_read_rightly_with_no_position():
    rows = rows_of(DATA / "pyrates-phrasings.tsv")
    found = zip(rows, marks(rows, GAME), strict=True)
    assert [(typed, read) for (typed, _), (mark, read) in found if mark != "right"] == []


@pytest.mark.parametrize("evening", ["boarding", "fort"])
def test_an_evening_plays_in_order_with_nothing_refused(evening):
    lines = [typed for typed, _ in rows_of(DATA / f"pyrates-evening-{evening}.tsv")]
    found = zip(lines, played(GAME, lines), strict=True)
    assert [(line, *result) for line, result in found if result[0] not in ("allowed", "asks")] == []


def test_a_second_name_in_set_up_is_not_taken_for_the_first():
    assert last_of("anne 24 crew", "grace 18 crew")[1] == "Grace joins the game; Grace commands a crew of 18"


def test_a_roll_call_may_come_amid_other_words():
    read = last_of("Anne, Grace and Marie are playing, most loot at the end wins")[1]
    assert read.startswith("Anne joins the game; Grace joins the game; Marie joins the game ")


@pytest.mark.parametrize("deed", ["turn 1", "Anne sails", "Grace lands 8 men"])
def test_nobody_is_seated_once_play_has_begun(deed):
    assert "joins" not in last_of(*OPENING, deed, "Revenge has 12 men")[1]


@pytest.mark.parametrize(
    ("line", "sentences"),
    [
        ("Grace loses 2", "Grace's party loses 2 figures"),
        ("Grace drops anchor", "Grace's crew is ordered to drop anchor"),
        ("Anne's broadside kills 2 of Grace's", "Anne's crew fires its cannon at Grace's crew, killing 2"),
        (
            "Anne and Grace both open fire on the fort",
            "Anne's crew is ordered to open fire against Marie; Grace's party is ordered to open fire against Marie",
        ),
    ],
)
def test_the_position_says_which_unit_a_bare_name_means(line, sentences):
    assert last_of(*OPENING, "Grace lands 8 men", line) == ("allowed", sentences)


def test_the_dog_point_for_a_loss_is_not_given_twice():
    lines = (*OPENING, "Anne loses 2", "anne +1 mutinous dog")
    assert last_of(*lines)[1] == "Anne takes the dog point for a loss"
    assert last_of(*lines, lines[-1])[1] == "Anne gains 1 dog point"
