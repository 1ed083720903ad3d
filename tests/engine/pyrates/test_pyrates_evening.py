"""The Deep Blue Sea for a referee in a hurry: players' own words, the sheet, the record, and an old save."""

import shutil
from contextlib import closing

import pytest

from engine.core.prompt.prompt import Prompt
from engine.core.prompt.shorthand import expand, sure
from engine.core.saves.saved_game import SavedGame
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.pyrates import GAME
from tests.support.helpers import ROOT
from tui.dashboards import kit_of
from tui.views.profile import profile_rows
from tui.views.record import record_of

OPENING = (
    "a game of The Deep Blue Sea with Parley",
    "Anne starts with a ship and 24 figures, including 3 officers",
    "Marie starts with a ship and 12 figures, including 1 officer",
)
PRIZE = ("Anne boards Marie with 8 figures", "Marie's crew surrenders", "Anne's party takes over the ship of Marie")


def table(*lines):
    umpire = Umpire(GAMES)
    for line in (*OPENING, *lines):
        assert not umpire.hear(line)[-1].turned_down, line
    return umpire


def taken(line, umpire):
    found = sure(expand(line, Prompt(umpire), kit_of(GAME).habits))
    return found and found.sentences


@pytest.mark.parametrize(
    ("line", "sentence"),
    [
        ("Two of Marie's men were killed", "Marie's crew loses 2 figures"),
        ("Anne landed eight men under her bosun", "Anne sends out a party of 8 figures under an officer"),
        ("Marie gave Anne a broadside and killed 3", "Marie's crew fires its cannon at Anne's crew, killing 3"),
        ("Anne had her lads run out the guns", "Anne's crew is ordered to man the guns"),
        ("Marie morale 5", "Marie's crew rolls 5 for morale"),
        ("Anne captured Marie's ship", "Anne takes the ship of Marie"),
        ("Marie shrugged theatrically and passed", "Marie passes"),
        ("Marie does not call parley", None),
        ("Anne sacks the cook", None),
    ],
)
def test_a_line_in_a_players_own_words(line, sentence):
    assert taken(line, table()) == sentence


def test_a_bare_name_is_not_taken_for_one_of_two_units():
    assert taken("Anne loses 2 men", table("Anne sends out a party of 8 figures")) is None


def test_the_boarders_are_the_party_that_boarded():
    umpire = table("Anne sends out a party of 5 figures", "Anne boards Marie with 8 figures")
    assert taken("Anne's boarders lost two", umpire) == "Anne's second party loses 2 figures"
    assert taken("Anne's shore party lost two", umpire) == "Anne's party loses 2 figures"


def test_the_sheet_shows_each_unit_and_the_prize():
    rows = dict(profile_rows(table(*PRIZE), 0))
    assert rows["Bases"] == "a ship and a ship under the party"
    assert rows["Mutiny"] == "0 dog points; the Black Spot needs 25"
    assert rows["Party"] == "8 of 8, led by an officer; steady, manning a ship; tests below 4, holds on 4+"


def test_the_record_goes_by_turns_and_leaves_out_the_routine(tmp_path):
    with closing(SavedGame(tmp_path / "game.sea", GAMES)) as game:
        for line in (
            *OPENING,
            "Anne passes, catching up",
            "turn 2 begins, catching up",
            "Marie's crew loses 2 figures",
        ):
            game.say(line)
        parts = dict(record_of(game, "Friday", kit_of(GAME)).parts)
    assert list(parts) == ["Before the first turn", "Turn 2"]
    assert [each.words for each in parts["Turn 2"]] == [
        "Marie's crew loses 2 figures. Marie takes 1 dog point. Now Marie's crew has 10 figures."
    ]


def test_a_save_from_the_last_release_plays_on_with_the_new_rules(tmp_path):
    path = shutil.copyfile(ROOT / "tests/saves/format-1-pyrates.sea", tmp_path / "game.sea")
    lines = (
        "Anne rolls 6",
        "Anne plays a chance card",
        "Anne boards Marie with 8 figures",
        "Anne's party takes over the stronghold of Marie, catching up",
        "turn 2 begins, catching up",
    )
    with closing(SavedGame(path, GAMES)) as game:
        assert [game.say(line).fate for line in lines] == ["allowed"] * len(lines)
    with closing(SavedGame(path, GAMES)) as again:
        facts = ("Anne has 2 chance cards", "Anne's party is manning a stronghold", "Marie has no base", "it is turn 2")
        assert [again.umpire.hear(fact, checking=True)[0].verdict for fact in facts] == ["holds"] * len(facts)
