"""The table as a referee uses it who enters only what matters."""

import pytest

from engine.core.saves.positions import scenario_text
from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from engine.merchants.base.rounds.ending import Ending
from tests.support.at_the_table import ANNE, EVERY_STEP, MARIE, at_the_table
from tests.support.evenings import evenings
from tests.support.helpers import failures
from tests.support.skipping import answer_to, as_reported, in_full, standing

IN_PLAY = (ANNE, MARIE, "round 1 begins")


@at_the_table(*IN_PLAY)
async def test_what_is_assumed_is_shown_before_enter_logged_and_undone_as_one(referee):
    before = dict(referee.app.screen.game.umpire.table.cells.values)
    await referee.type("marie invested in nassau")
    await referee.sees("Enter: Marie invests in Nassau. Assumes: Marie had sailed to Nassau and entered port")
    await referee.enter("")
    await referee.sees("Assumed: Marie had sailed to Nassau", "Marie French honest in Nassau 0~")
    await referee.press("ctrl+z")
    after = referee.app.screen.game.umpire.table
    assert {name: after.cell(name).stored for name in before} == before


@at_the_table(EVERY_STEP, *IN_PLAY)
async def test_a_table_that_enters_every_step_assumes_nothing(referee):
    await referee.enter("Marie invests")
    await referee.sees("Refused: Marie invests")


@at_the_table(file=None)
async def test_set_up_offers_every_step(referee):
    await referee.press("down", "enter", "tab", "down", "space", "enter", "escape", "escape")
    assert referee.app.screen.game.umpire.table.setup.every_step


@at_the_table(*IN_PLAY, "round 3 begins, catching up")
async def test_enter_confirms_what_is_in_doubt(referee):
    await referee.sees("in Havana~")
    await referee.enter("Anne invests")
    await referee.sees("In doubt: Anne is in port at Havana.", "Enter confirms it.")
    await referee.enter("", "Anne has 1 investment in Havana?")
    await referee.sees("True: Anne has 1 investment in Havana")


@at_the_table(*IN_PLAY, "round 3 begins, catching up")
async def test_one_sheet_confirms_or_corrects_the_board(referee):
    await referee.press("f10")
    await referee.sees("Anne: where in Havana", "Marie: gold 10")
    await referee.enter("off nas", "23", "rum2")
    await referee.press("ctrl+s")
    await referee.sees("Anne English honest off Nassau 23 ", "Marie French honest in Tortuga 10 ")
    assert "~" not in referee.screen
    await referee.enter("Anne carries 2 rum?")
    await referee.sees("True: Anne carries 2 rum")


@at_the_table(ANNE, "Anne has 5 Spanish favors")
async def test_a_second_press_makes_an_overrule_stand_and_the_sheet_shows_it(referee):
    await referee.enter("Anne buys 1 Spanish favor")
    await referee.press("ctrl+o")
    await referee.sees("Ctrl+O again makes that stand")
    await referee.press("ctrl+o")
    await referee.enter("Anne buys 1 Spanish favor")
    await referee.sees("Anne has 7 Spanish favors", "By a card or an ability")
    await referee.press("f12")
    await referee.sees("is exempt from merchants.favors.cap", "Cargo", "Skills")


@at_the_table(*IN_PLAY, "Anne has 1 Spanish bounty", "Anne is a pirate")
async def test_a_question_is_answered_from_the_position_and_changes_nothing(referee):
    await referee.enter("can anne enter cartagena?")
    await referee.sees("No: Anne enters port at Cartagena", "merchants.base.bounty-ports")
    await referee.enter("may marie invest")
    await referee.sees("Yes: Marie invests")
    await referee.enter("how much does a rumor cost?")
    await referee.sees("merchants.base.port-rumor")
    assert len(referee.app.screen.game.entries) == 6


@at_the_table(file=None)
async def test_the_desk_is_first_and_takes_follow_ups(referee):
    await referee.press("enter")
    await referee.enter("can a captain surrender to the navy?")
    await referee.sees("Yes: Anne surrenders to")
    await referee.enter("what if she is a pirate?")
    await referee.sees("Never: Anne surrenders to", "No NPC takes a pirate's surrender.")


@at_the_table(
    *IN_PLAY, "Anne gains 2 glory", "Marie has 3 glory", "Anne has 20 gold stashed", "Marie has 0 gold stashed"
)
async def test_the_players_may_stop_and_score_at_any_time(referee):
    await referee.enter("score")
    await referee.sees("Marie 3", "Anne 2")
    await referee.press("escape")
    await referee.enter("stop")
    await referee.press("y")
    await referee.sees("won by Anne", "Anne English honest in Havana 10+20 2+2=4")


def test_the_log_is_a_record_with_no_live_secret(sealawyer, tmp_path):
    game = SavedGame(tmp_path / "game.sea", GAMES)
    for line in (*IN_PLAY, "Anne stashes 7 gold", "Marie raids a Dutch merchant for 13 gold off Havana"):
        game.say(line, at_the_table=True)
    game.close()
    record = sealawyer("log", "game.sea").stdout
    assert "Marie raids a Dutch merchant for 13 gold" in record
    assert "stashes 7" not in record


@pytest.mark.slow
@at_the_table()
async def test_four_players_reach_a_winner_in_half_the_lines_with_no_token_or_plain_voyage(referee):
    game, full, typed = referee.app.screen.game, in_full(evenings()[0]), []
    kept = [step for step in full[:-1] if not step.is_routine() and step.text != "the action ends"]
    for step in (*kept, full[-1].saying("the round ends")):
        line, rolls = as_reported(step, game.umpire), list(step.rolls)
        while line:
            typed.append(line)
            referee.app.screen.box.line.fill(line)
            await referee.enter("")
            if "shows its secrets" in referee.screen:
                await referee.press("y")
            assert game.entries[-1].typed == line, "\n".join(referee.rows)
            assert not game.entries[-1].rulings[-1].turned_down, line
            line = game.umpire.waiting and answer_to(game.umpire.waiting.question, step, rolls)
    assert Ending(game.umpire.table.world).over
    assert standing(game.umpire.table) == full[-1].standing
    assert [line for line in typed if " token" in line or " sails to " in line] == []
    assert len(typed) <= sum(map(len, evenings()[0])) / 2
    assert failures(scenario_text(game, "The evening")) == []
