"""What a battle tells the referee, and a share of the random battles that the benchmark plays."""

import pytest

from engine.core.errors import InputError
from engine.core.prompt.prompt import Prompt
from engine.core.umpire import Umpire
from engine.games import GAMES
from proofs.laws.catalog import LAWS
from tests.support.battles import fight
from tests.support.helpers import slow_except
from tests.support.law_watch import LawWatch


@pytest.fixture
def duel():
    """A sloop that attacks a galleon, with both orders given."""
    umpire = Umpire(GAMES)
    for sentence in (
        "Anne is an English captain in a sloop",
        "Marie is a French captain in a galleon",
        "Anne has Seamanship 2",
        "Marie has Seamanship 2",
        "Anne is attacking Marie",
        "Anne shoots",
        "Marie shoots",
    ):
        umpire.hear(sentence)
    return umpire


def say(umpire, *sentences):
    return [umpire.hear(sentence)[-1] for sentence in sentences][-1]


@pytest.mark.parametrize("seed", slow_except(range(40), ["0", "1", "2"]))
def test_a_random_battle_is_fought_to_its_end(seed):
    assert fight(seed)


def test_the_ruling_says_who_rolls_how_many_dice_and_why(duel):
    assert "Anne rolls 3 dice for Seamanship (+1 for maneuverability)." in duel.last.reminders
    assert duel.waiting is None


def test_the_captains_may_roll_in_either_order(duel):
    assert say(duel, "Marie rolls 1 skull").sentence == "Marie rolls for the round"
    assert duel.question.player == "Anne"


def test_the_other_dice_are_asked_for_only_on_a_tie(duel):
    say(duel, "Anne rolls 1 skull", "Marie rolls 1 skull")
    assert duel.question.text == "It is a tie. What do the other dice of Anne add up to?"


def test_only_the_legal_locations_are_offered(duel):
    ruling = say(
        duel,
        "Marie has 3 damage to hull",
        "Marie has 5 damage to cargo",
        "Anne rolls 1 skull",
        "Marie rolls 0 skulls",
        "Anne rolls skull",
    )
    assert "Marie has 1 hit to place, the next on masts, crew or cannons." in ruling.reminders


def test_the_ruling_says_which_cubes_to_move(duel):
    ruling = say(duel, "Anne rolls 0 skulls", "Marie rolls 1 skull", "Marie rolls 1, 2, 4, 4")
    assert "Move the cubes of Anne: hull to 1, masts to 1, cargo to 1, cannons to 0." in ruling.reminders


def test_a_special_weapon_is_offered_and_never_demanded(duel):
    ruling = say(duel, "Anne is armed with grapeshot", "Anne rolls 1 skull", "Marie rolls 0 skulls", "Anne rolls skull")
    assert 'Say "Anne fires grapeshot" or "play on".' in ruling.reminders
    assert say(duel, "play on").sentence == "Anne fires plain shot"


def test_the_steps_that_follow_are_one_ruling(duel):
    ruling = say(
        duel, "Anne has 1 damage to hull", "Anne rolls 0 skulls", "Marie rolls 1 skull", "Marie rolls 4, 4, 1, 1"
    )
    assert ruling.steps == ("the ship of Anne goes down", "Marie sinks Anne")
    assert {"Anne is dead", "Marie has 1 glory", "there is no battle"} <= set(ruling.outcome)


def test_the_wrong_number_of_dice_changes_nothing(duel):
    before = dict(duel.table.cells.values)
    with pytest.raises(InputError, match="Anne rolls 3 dice"):
        duel.hear("Anne rolls skull, 2")
    assert {name: duel.table.cells.values[name] for name in before} == before
    assert duel.question.player == "Anne"


def test_a_step_cannot_be_said_out_of_turn(duel):
    with pytest.raises(InputError, match="not the next step"):
        duel.hear("the round of combat ends")


def test_a_skill_that_is_not_known_is_asked_for_at_the_prompt(duel):
    say(duel, "the Dutch navy is attacking Marie", "the Dutch navy shoots", "Marie shoots", "Marie rolls 0 skulls")
    assert duel.question.cell == "npc.dutch_navy.seamanship"
    Prompt(duel).hear("3")
    assert duel.question.text == "the Dutch navy rolls 4 dice for Seamanship (+1 for maneuverability)."


def test_the_watch_notices_a_law_that_held_when_it_last_looked(umpire):
    watch, broken = LawWatch([law for law in LAWS if law.id == "merchants.favor-cap"], umpire.table), []
    umpire.witness = lambda said, ruling: broken.append(watch.broken_by(said, ruling))
    for sentence in ("Anne has 1 Dutch favor", "Anne gains 1 gold", "Anne has 6 Dutch favors", "Anne gains 1 gold"):
        umpire.hear(sentence)
    assert broken == [[], ["merchants.favor-cap"]]
