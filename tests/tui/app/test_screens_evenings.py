"""Whole stretches of an evening, played by keys alone from the first screen."""

from statistics import median
from unittest.mock import patch

import pytest

from engine.core.house import load_house
from engine.core.rulebook.feature_files import load_feature
from engine.core.saves.positions import scenario_text
from engine.core.saves.review import review
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from tests.benchmarks.keystrokes import evening, keys_per_action
from tests.support.at_the_table import ANNE, MARIE, at_the_table
from tests.support.helpers import ROOT, failures
from tui.dashboards.dashboard import Kit

SAMPLE = ROOT / "tui" / "app" / "sample-evening.feature"


def assert_it_is_sound(referee):
    """The game exports as a scenario that passes, and judging it again changes nothing."""
    game = referee.app.screen.game
    assert failures(scenario_text(game, "The evening")) == []
    assert list(review(game)) == []


@pytest.mark.slow
@at_the_table(file=None)
async def test_four_players_with_every_usual_variant_play_to_a_winner(referee):
    await referee.press("down", "enter", "tab", "down", "space", "enter")
    await referee.enter("s cara", "d cur", "trin", "d s")
    for captain in ("Anne e nas sl", "Marie f tort flu", "Piet d cur flu", "Diego s hav sl"):
        await referee.enter(*captain.split())
    await referee.press("escape")
    await referee.sees("every usual variant", "Diego Spanish honest in Havana 10 0")
    for number, (typed, shown) in enumerate(evening(), 8):
        await referee.enter(typed)
        if "shows its secrets" in referee.screen:
            await referee.press("y", "pageup")
        await referee.sees(f" {number}. ", shown.replace(" 50 ", " … "))
    await referee.sees("Game over, won by Marie.", "Marie French honest in Tortuga 2+50 5")
    await referee.sees("Anne English pirate off Nassau 35 2 F1 S1")
    assert_it_is_sound(referee)


def test_the_median_action_of_that_game_takes_at_most_eight_keys():
    assert median(keys_per_action()[0]) <= 8


@at_the_table(
    "Anne is an English captain in a frigate",
    "Marie is a French captain in a sloop",
    "Piet is a Dutch captain in a brig",
    *(f"{ship} is at sea off Havana" for ship in ("Anne", "Marie", "Piet", "the Spanish navy")),
    *(f"{captain} has Seamanship 2" for captain in ("Anne", "Marie", "Piet")),
    "Marie earns 1 Spanish bounty",
    "Anne is armed with grapeshot",
    "Anne has found Marie",
    "Piet has found Anne",
    "the Spanish navy has found Marie",
)
async def test_a_battle_of_four_ships_is_fought_to_its_aftermath(referee):
    await referee.enter("sn att m", "a att m", "p att a")
    await referee.sees("Hull Masts Cargo Crew Guns", "Marie ■■ ■■ ■■ ■■ ■ - -", "Anne: frigate, grapeshot")
    await referee.enter("a s m", "m s a; p s a")
    await referee.sees("The round waits for orders from the Spanish navy")
    await referee.enter("sn s m")
    await referee.sees("Piet ■■ ■■ ■■■■ ■■ ■■ shoot > Anne ROLL 2", "Anne rolls 2 dice for Seamanship.")
    await referee.enter("ss", "12", "s1")
    await referee.sees("shoot > Marie 2 skulls", "Not known yet: the Spanish navy has Seamanship")
    await referee.enter("2", "13", "p s")
    await referee.sees("shoot > Marie place 1", "Anne has 1 hit to place")
    await referee.enter("mas", "a s22")
    await referee.sees("Move the cubes of Marie: masts to 0.", "Enter: play on. Or first: Anne fires grapeshot")
    await referee.enter("", "m hu")
    await referee.sees("Anne ■■■ ■■· ■■■ ■■■ ■■■", "Marie ■· ·· ■■ ■■ ■")
    await referee.enter("a s m; m s a; p fl; sn s m", "s1")
    await referee.sees("Marie rolls 1 die for Seamanship (no masts).")
    await referee.enter("1", "ss4", "12", "222")
    await referee.sees("the ship of Marie goes down; Piet gets clear", "Marie dead 0")
    await referee.sees("Anne English honest off Havana 15 1 - S1", "Piet Dutch pirate off Havana 10 0 E1")
    assert_it_is_sound(referee)


@at_the_table(
    ANNE,
    MARIE,
    "Anne gains 2 gold",
    "Anne is at sea off Caracas",
    "Anne enters port",
    "Anne has Leadership 1",
    "Anne buys 2 Spanish favors",
    "Marie gains 3 gold",
)
async def test_a_late_amendment_is_previewed_then_corrected_or_replayed(referee):
    async def add_the_forgotten_bounty():
        await referee.press("f7")
        await referee.enter("anne gains")
        await referee.sees("Amend entry 4", "> Anne gains 2 gold")
        await referee.enter("; a ear 1 sp")

    await add_the_forgotten_bounty()
    await referee.sees("As amended", "Anne has 1 Spanish bounty", "later rulings would change")
    await referee.sees("6. Anne enters port", "Would be refused under merchants.")
    await referee.press("enter")
    await referee.sees("Amended: entry 4, corrected from now on", "Anne English pirate in Caracas 8 0 S1 S2")
    await referee.press("ctrl+z")
    await add_the_forgotten_bounty()
    await referee.press("down", "enter")
    await referee.sees("replayed from there", "Anne English pirate off Caracas 12 0 S1 -", "in Tortuga 13")
    await referee.press("f7")
    await referee.sees("6. Anne enters port (refused)", "9. Marie gains 3 gold")


@at_the_table(file=None)
async def test_joining_in_mid_game_accepts_dont_know_and_asks_when_it_matters(referee):
    await referee.press("down", "down", "enter", "enter")
    await referee.enter("Anne", "e", "nas", "fri", "off hav", "23", "4", "pir", "s2 f1", "s1", "e3", "hav2", "y", "")
    await referee.enter("Marie", "f", "", "", "tort")
    await referee.sees("Where: say in Tortuga or off Tortuga")
    await referee.press("ctrl+u")
    await referee.enter("in tort", "?")
    await referee.press("ctrl+s", "escape")
    await referee.enter("f s", "", "6")
    await referee.sees("Anne English pirate off Havana 23 4 F1 S2 E3", "Marie French ? in Tortuga ? ? ? ?")
    await referee.sees("Round 6. Action 1", "War: France against Spain")
    await referee.enter("w p", "m +2g", "m inv")
    await referee.sees("Marie has no other investments")
    await referee.enter("rest")
    await referee.sees("Not known yet: Marie has … gold")
    await referee.enter("14")
    await referee.sees("Allowed: Marie invests", "in Tortuga 4 ?")
    assert_it_is_sound(referee)


@pytest.fixture
def last_week(tmp_path):
    game = SavedGame(tmp_path / "last.sea", GAMES, load_house([ROOT / "examples/deep-pockets.toml"], GAMES))
    game.say("a game of M&M with Surrender", "Zoë is a Dutch captain in a flute")
    game.close()


@pytest.mark.usefixtures("last_week")
@at_the_table(file=None)
async def test_a_saved_game_is_opened_by_its_path(referee):
    await referee.press("end", "enter")
    await referee.enter("lost")
    await referee.sees("There is no such file")
    await referee.press("ctrl+u")
    await referee.enter("last")
    await referee.sees("last.sea · Deep pockets · Surrender", "Zoë Dutch")


@pytest.mark.usefixtures("last_week")
@at_the_table(file=None)
async def test_set_up_ticks_prerequisites_offers_last_time_and_overwrites_nothing(referee):
    await referee.press("down", "enter")
    await referee.sees("Ticked as in last.sea", "[x] Surrender", "[ ] Piracy 2.0", "[x] deep-pockets.toml")
    wanted = next(variant for variant in GAMES[0].variants if variant.requires)
    await referee.press(*["down"] * GAMES[0].variants.index(wanted), "space")
    await referee.sees(f"[x] {wanted}", f"[x] {wanted.requires[0]}", "Also ticked, as needed")
    await referee.press("tab", "tab")
    await referee.enter("last")
    await referee.sees("already there")
    await referee.type("2\n")
    await referee.sees("last2.sea · Deep pockets", "Name Zoë")


@at_the_table(file=None)
async def test_the_sample_evening_plays_by_enter_alone(referee):
    await referee.press(
        "down", "down", "down", "enter", *["enter"] * (len(load_feature(SAMPLE).scenarios[0].steps) - 1)
    )
    await referee.sees("True: Anne has 2 glory", "Marie dead")
    assert list(referee.folder.iterdir()) == []


@at_the_table()
async def test_a_game_with_no_sheet_of_its_own_is_seated_by_its_first_sentence(referee):
    with patch("tui.app.screens.play.kit_of", lambda game: Kit()):
        await referee.press("ctrl+n")
        await referee.enter("Anne", "hav", "e", "sl", "")
    await referee.sees("Anne English honest in Havana 10")
