"""Choosing variants and the modules of Seas of Glory in an opening sentence."""

from itertools import combinations
from pathlib import Path

import pytest

from engine.core.errors import InputError
from engine.core.saves.saved_game import SavedGame
from engine.core.umpire import Umpire
from engine.games import GAMES
from engine.merchants import GAME

USUAL = {str(variant) for variant in GAME.default_variants}
MODULES = {module.names[0] for module in GAME.modules}


def chosen(words):
    umpire = Umpire(GAMES)
    assert umpire.hear(f"a game of Merchants & Marauders {words}")[0].opens_game
    table = umpire.table
    variants = {str(variant) for variant in GAME.variants if table.playing(variant)}
    return variants, {module.names[0] for module in GAME.modules if table.has(module)}


@pytest.mark.parametrize(
    ("words", "variants", "modules"),
    [
        ("", set(), MODULES),
        ("with Seas of Glory", set(), MODULES),
        ("with favors", {"Favors 2.0"}, MODULES),
        ("without Seas of Glory", set(), set()),
        ("but without Loyalty or the wind", set(), MODULES - {"loyalty", "weather"}),
        ("with Surrender, contraband and loyalty", {"Surrender"}, {"contraband", "loyalty"}),
        ("with Surrender and without the expansion", {"Surrender"}, set()),
        ("without Surrender", USUAL - {"Surrender"}, MODULES),
        ("with every variant except Surrender", USUAL - {"Surrender"}, MODULES),
        ("with every variant but Escort", USUAL - {"Escort", "Epic Battles"}, MODULES),
        ("with every variant, but without favors", USUAL - {"Favors 2.0"}, MODULES - {"favors"}),
        ("without Favors 2.0", USUAL - {"Favors 2.0"}, MODULES),
        ("with every variant and Team Game", USUAL | {"Team Game"}, MODULES),
    ],
)
def test_with_and_without(words, variants, modules):
    assert len(MODULES) == 11
    assert chosen(words) == (variants, modules)


def test_a_variant_that_goes_for_lack_of_another_is_named():
    assert "Epic Battles" in Umpire(GAMES).hear("a game of M&M without Escort")[0].reason


@pytest.mark.parametrize(
    ("words", "told"),
    [("without Loyality", "the loyalty module"), ("with Surrender without Surrender", "both with and without")],
)
def test_a_choice_that_cannot_be_read_says_why(words, told):
    with pytest.raises(InputError, match=told):
        chosen(words)


def test_every_opening_reads_back_as_the_same_choice():
    omissions = [module.omission for module in GAME.modules]
    for size in (1, 2, len(omissions) - 1, len(omissions)):
        for left_out in combinations(omissions, size):
            switches = GAME.without_dependents([*GAME.variants, *left_out])
            umpire = Umpire(GAMES)
            umpire.hear(GAME.opening(switches))
            assert umpire.table.switches == switches


def test_the_opening_that_a_refusal_offers_is_accepted():
    umpire = Umpire(GAMES)
    refused = umpire.hear("a game of M&M with Hostile Natives without Seas of Glory")[0]
    assert "Hostile Natives needs the locations module" in refused.reason
    assert umpire.hear(refused.reason.split('"')[1])[0].opens_game


@pytest.mark.parametrize(
    "fact",
    ["there is a town off Havana", "Anne carries 1 contraband", "the large pirate sails a man-o-war"],
)
def test_a_fact_cannot_bring_in_a_piece_that_the_game_lacks(fact):
    umpire = Umpire(GAMES, strangers=True)
    umpire.hear("a game of M&M without Seas of Glory")
    assert umpire.hear("Anne carries 0 contraband")[0].verdict == "set"
    with pytest.raises(InputError):
        umpire.hear(fact)


def test_a_save_keeps_its_modules(tmp_path):
    path = Path(tmp_path, "plain.sea")
    SavedGame(path, GAMES, opening="a game of M&M with Surrender without loyalty").close()
    game = SavedGame.existing(path, GAMES)
    assert game.entries[0].typed == "a game of Merchants & Marauders with Surrender without the loyalty module"
    assert [str(module) for module in GAME.left_out(game.umpire.table.switches)] == ["the loyalty module"]
    game.close()


def test_the_loyalty_that_a_stash_costs_is_told_although_the_sum_is_veiled():
    game = SavedGame(None, GAMES)
    game.say("Piet starts in Curaçao as a Dutch captain in a flute")
    (shown,) = game.say("Piet stashes 7 gold").shown
    assert "Move the loyalty cube of Piet down a step." in shown.reminders
