"""Dead Reckoning at the table, and under a house rule."""

import shutil
from contextlib import closing

import pytest

from engine.core.errors import InputError
from engine.core.prompt.prompt import Prompt
from engine.core.prompt.shorthand import expand, sure
from engine.core.saves.positions import scenario_text
from engine.core.saves.saved_game import SavedGame
from engine.core.umpire import Umpire
from engine.games import GAMES
from tests.support.at_the_table import at_the_table
from tests.support.helpers import ROOT, failures
from tui.dashboards.reckoning import KIT
from tui.views.profile import profile_rows

OPENING = ("a game of Dead Reckoning", "Anne joins the game", "Marie joins the game")
MARIES_PORT = (
    "island 1 has 3 slots",
    "Marie sails to island 1",
    "Marie gains 2 influence",
    "Marie places a cube",
    "Marie places a cube",
)


@at_the_table(*OPENING, *MARIES_PORT, size=(100, 30))
async def test_a_port_is_defended_raided_and_sacked_at_the_table(referee):
    await referee.sees("Marie Merchant island 1", "Island 1 (Marie): Port of Marie 1; track Marie Marie")
    await referee.enter("Anne sails to island 1", "Anne attacks a Merchant")
    await referee.sees("Anne Pirate island 1", "drop 1 cube to the card's")
    await referee.enter("the tower shows 1 crown to 0", "a +3 inf", "Anne raids the port with 3 influence")
    await referee.sees("Marie defends the port")
    await referee.enter("Marie defends the port")
    await referee.sees("Anne against Marie: drop 1 cube to 1")
    await referee.enter("the tower shows 2 crowns to 1")
    await referee.sees("a sack pays")
    await referee.enter("a sack pays 1 loot", "Anne plunders 3 coins")
    await referee.sees("Island 1 (nobody): sacked", "Anne Pirate island 1 0 0 3")
    # The sack followed from a fact, so an export must not play it a second time.
    assert failures(scenario_text(referee.app.screen.game, "A sack")) == []


def test_the_example_house_rule_lets_a_pirate_retire(sealawyer):
    question = ("ask", *OPENING, "Anne is a Pirate", "Anne returns to Merchant Mode", "--json")
    assert sealawyer(*question).json["verdict"] == "refused"
    assert sealawyer(*question, "--house", ROOT / "examples/reckoning-tough-ships.toml").json["verdict"] == "allowed"


def prompt_after(*lines):
    prompt = Prompt(Umpire(GAMES))
    for line in (*OPENING, *lines):
        prompt.hear_at_the_table(line)
    return prompt


def understood(line, prompt):
    taken = sure(expand(line, prompt, KIT.habits))
    return taken and taken.sentences


@pytest.mark.parametrize(
    ("line", "sentences"),
    [
        ("Anne snuck one cube onto Gull Rock as well.", "Anne places 1 cube on island 1"),
        ("Anne -> gul rock", "Anne sails to island 1"),
        ("Anne heads for Tortuga", "island 2 is called Tortuga; Anne sails to island 2"),
        ("Marie LoM England", "Empire A is called England; Marie gains a Letter of Marque from Empire A"),
        ("Anne atk Marie's fort, no ability", "Anne attacks the fort"),
        ("Anne jumped a merchant w/ a flag, so she stays honest", "Anne attacks a Merchant with 1 pirate ability"),
        ("Anne beat Marie without a pirate ability", "Anne beats Marie with 0 pirate abilities"),
        ("Marie defends her garrison with her ship", "Marie defends the garrison"),
        ("Marie chooses not to defend", "Marie does not defend"),
        ("The fort beats Anne", "the fort holds"),
        ("Anne loot 2 cargo 1 coin", "Anne plunders 2 cargo; Anne plunders 1 coin"),
        ("Anne sinks Marie, takes 5 coins", "Anne sinks Marie; Anne takes 5 coins from Marie"),
        ("She stashed four coins", "Marie unloads 4 coin"),
        ("Anne attacks Mraie", "Anne attacks Marie"),
        ("Anne did not attack Marie", None),
        ("Anne nearly sank Marie", None),
        ("Anne attacks Marie, or maybe not", None),
        ("Anne raids Gull Rock, but changed her mind", None),
    ],
)
def test_a_line_in_the_players_own_words(line, sentences):
    assert understood(line, prompt_after("island 1 is called Gull Rock", "Marie sails to Gull Rock")) == sentences


def test_a_new_name_passes_over_the_islands_that_are_in_play():
    prompt = prompt_after("Anne sails to island 1", "island 2 has 4 slots")
    assert understood("Marie to Palm Cay", prompt) == "island 3 is called Palm Cay; Marie sails to island 3"


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("Anne sails to island 9", "room for 8 islands"),
        ("island 1 is called Marie", "name of something else"),
        ("island 1 is called 42", "will not do"),
        ("Anne has 8 cubes on island 1", "room for only 7"),
        ("Anne fights with 3 cubes", "in no battle"),
    ],
)
def test_bad_input_is_told_plainly(line, error):
    with pytest.raises(InputError, match=error):
        prompt_after(line)


EVENING = (
    "island 1 is called Gull Rock",
    "Gull Rock has 3 slots",
    "Marie places 2 cubes on Gull Rock",
    "Anne beats Marie with 0 pirate abilities",
    "Marie sails to the harbor",
)


def test_the_sheet_gives_a_players_islands_and_what_she_may_not_do():
    umpire = prompt_after(*EVENING).umpire
    anne, marie = dict(profile_rows(umpire, 0)), dict(profile_rows(umpire, 1))
    assert (anne["Status"], anne["At"]) == ("a Pirate, until sunk", "Gull Rock")
    assert marie["Islands"] == "Gull Rock (3 cubes, 1 permanent, in control)"
    assert "(Anne is a Pirate, whose influence raids instead)" in anne["May not"]


def test_the_log_tells_the_evening_by_rounds_and_names(sealawyer, tmp_path):
    with closing(SavedGame(tmp_path / "friday.sea", GAMES)) as game:
        for line in (*OPENING, *EVENING, "the turn ends", "Marie wins with 61 coins"):
            game.say(game.umpire.as_typed(line))
    log = " ".join(sealawyer("log", tmp_path / "friday.sea").stdout.split())
    assert "Round 1 Marie places 2 cubes on Gull Rock. Now Marie has 1 permanent cube on Gull Rock." in log
    assert "Anne is a Pirate" in log
    assert "Round 2 Marie sails to the harbor." in log
    assert "Final scores: Marie wins" in log
    assert "turn ends" not in log


def test_a_save_from_the_last_release_plays_on_to_the_end(tmp_path):
    path = shutil.copyfile(ROOT / "tests/saves/format-1-reckoning.sea", tmp_path / "game.sea")
    with closing(SavedGame(path, GAMES)) as game:
        game.say("island 1 has 4 slots")
        for line in (
            "Marie places 2 cubes",
            "Piet loads 4 coins",
            "Anne beats Marie with 0 pirate abilities",
            "Marie beats Anne",
            "Marie unloads 1 cargo",
            "Piet wins with 40 coins",
        ):
            assert game.say(game.umpire.as_typed(line)).fate == "allowed", line
        # Its holds were never counted, so they take more than a new ship's.
        facts = ("Piet has 10 coins aboard", "Anne is a Pirate", "Marie is in Merchant Mode", "Piet has won")
        assert {game.umpire.hear(fact, checking=True)[0].verdict for fact in facts} == {"holds"}
