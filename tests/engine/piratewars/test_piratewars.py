"""Pirate Wars at the table, and its odds."""

import shutil
from contextlib import closing
from fractions import Fraction
from random import Random

import pytest
from icepool import d6

from engine.core.errors import InputError
from engine.core.parameters import Count
from engine.core.questions import BLANK
from engine.core.saves.saved_game import SavedGame
from engine.core.sentences import Said
from engine.core.umpire import Umpire
from engine.core.wordings.lexicon import lexicon_of
from engine.games import GAMES
from engine.piratewars import GAME
from proofs.bots.random_play import any_saying
from tests.support.at_the_table import at_the_table
from tests.support.helpers import ROOT
from tests.support.score_reading import marks
from tui.views.profile import profile_rows

OPENING = ("a game of Pirate Wars", "Anne joins the game", "Anne places the Skull's Eye Schooner")


@at_the_table(*OPENING)
async def test_a_turn_is_refereed_from_the_dashboard(referee):
    await referee.sees("Set-up", "Anne 6/6 0 of 8 4/4 14 of 14 20 0 0")
    await referee.enter("the next turn begins", "1", "3", "5", "the task phase begins")
    await referee.sees("Turn 1: tasks", "Octopus hunting")
    await referee.enter("a dr an", "Anne fires a cannon")
    await referee.sees("3/4 12 of 14", "at anchor")


def test_the_odds_of_the_octopus_seizing_two_match_icepool(sealawyer):
    setting = ("the octopus is hunting", "Anne is near the octopus")
    ran = sealawyer(
        "odds", "--json", *OPENING, *setting, "the octopus grabs at the figures of Anne", "Anne has 2 figures seized"
    )
    assert Fraction(ran.json["exact"]) == (2 @ (d6 <= 3)).probability(2)


FIGHT = (*OPENING, "Marie joins the game", "Marie places the Caribbean Clipper", "Marie places Eldorado Fortress")
OWN_WORDS = {
    "Four of Anne's crew weigh anchor": "Anne raises anchor",
    "Anne fired three guns at Marie's ship": "Anne fires 3 cannon at Marie",
    "Anne boards Marie's ship with eight pirates": "Anne boards the ship of Marie with 8 figures",
    "Anne hauls a chest from Marie's deck to her ship": "Anne carries a chest from the deck of Marie to the deck",
    "Anne dropped anchor in the bay and lowered a launch": "Anne drops anchor; Anne deploys 1 launch",
    "Marie -2 HF": "Marie loses 2 HF",
    "Two of Marie's men carry a chest to the launch": "Marie carries 1 chest to the launch",
    "The octopus lets go of Marie's rudder": "the octopus is driven off",
    "Anne almost sinks Marie": "-",
}


def table_after(*lines):
    umpire = Umpire(GAMES)
    for line in lines:
        assert not umpire.hear(line)[-1].turned_down, line
    return umpire


def test_players_own_words_are_read():
    assert [(mark, read) for mark, read in marks(list(OWN_WORDS.items()), GAME) if mark != "right"] == []


def test_every_wording_is_of_a_sentence():
    assert lexicon_of(GAME).entries.keys() <= {form.expression for form in Umpire([GAME]).forms}


def test_a_volley_counts_its_hits():
    umpire = table_after(*FIGHT, "Anne fires 4 muskets at figures in cover with target 4")
    assert umpire.hear("Anne rolls 1, 3, 4, 6")[-1].reminders == ("2 of 4 hit.",)


def test_a_line_that_waits_keeps_the_deck_that_it_names():
    umpire = table_after(
        *FIGHT, "Anne has 1 figure at the deck of Marie", "Anne tries a stunt at the deck of Marie needing 5"
    )
    other = umpire.copy()
    other.hear("Anne rolls 5")
    assert other.hear("Anne has 0 actions left at the deck of Marie")[0].verdict == "holds"


@pytest.mark.parametrize("ending", ["", ", catching up", " anyway"])
def test_every_shortcut_reads_back_and_is_ruled_on(ending):
    start = table_after(*FIGHT, "Anne boards the ship of Marie with 4 figures", "Marie finds 2 chests")
    random = Random(ending)
    for form in (form for move in GAME.sentences if move.stands_for for form in move.forms):
        umpire = start.copy()
        arguments = any_saying(random, umpire.table, form).arguments
        said = Said(form, {**arguments, **{b.fills: 2 for b in form.blanks if isinstance(b, Count)}})
        assert umpire.read(str(said))[0].sentence is form.sentence, said
        ruling = umpire.hear(f"{said}{ending}")[-1]
        assert ruling.verdict in ("allowed", "refused", "silent", "depends"), said
        for reply in ruling.question.replies if ruling.question else ():
            assert BLANK in reply or umpire.read(reply)


def test_a_players_own_deck_has_one_name_in_a_fact():
    with pytest.raises(InputError, match="just the deck"):
        table_after(*FIGHT, "Anne has 2 figures at the deck of Anne")


def test_the_sheet_shows_a_prize_and_a_captured_base():
    taking = ("Anne boards the ship of Marie with 4 figures", "Anne captures the ship of Marie")
    umpire = table_after(*FIGHT, "Marie finds 1 chest", *taking, "Anne captures the base of Marie")
    anne, marie = (dict(profile_rows(umpire, seat)) for seat in (0, 1))
    assert anne["Deck of Marie"] == "a prize of 4 HF and 4 SF, 4 figures (0 with an action), 1 chest, 4 cannon"
    assert (anne["Base 1"], anne["Points"]) == ("large fortress", "7 (1 for treasure + 2 for ships + 4 for bases)")
    assert (marie["Ship"], marie["Base 1"]) == ("taken by Anne", "held by Anne")


def test_a_released_save_plays_on_to_a_boarding_and_its_log(tmp_path, sealawyer):
    path = shutil.copyfile(ROOT / "tests/saves/format-1-piratewars.sea", tmp_path / "game.sea")
    lines = (
        "never mind",
        "Anne boards the ship of Marie with 5 figures",
        "Anne captures the ship of Marie",
        "Anne fires 2 cannon from the deck of Marie, catching up",
        "Anne captures the base of Marie, catching up",
        "the round is scored",
    )
    with closing(SavedGame(path, GAMES)) as game:
        assert [game.say(line).fate for line in lines][1:] == ["allowed"] * 5
    with closing(SavedGame(path, GAMES)) as game:
        assert game.umpire.hear("Anne has scored 7 points", checking=True)[0].verdict == "holds"
    record = sealawyer("log", path).stdout
    assert "Anne captures the ship of Marie." in record
    assert "the task phase begins" not in record.lower()


def test_a_base_that_was_captured_in_a_released_save_can_be_taken_over():
    umpire = table_after(*FIGHT, "base 1 of Marie is held by Anne", "Anne captures base 1 of Marie")
    facts = ("Anne has a large base as base 1", "Anne stands at 4 points")
    assert [umpire.hear(fact, checking=True)[0].verdict for fact in facts] == ["holds", "holds"]
