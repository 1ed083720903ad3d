"""The main screen and its prompt, driven by keys."""

from unittest.mock import patch

import pytest
from rich.cells import cell_len

from engine.core.saves.saved_game import SavedGame
from engine.games import GAMES
from engine.merchants.base.board.chart import NEIGHBOURS, Zone
from tests.support.at_the_table import ANNE, EVERY_STEP, MARIE, at_the_table
from tui.dashboards.merchants.chart import PLAN

AWKWARD = ["[/b]", "Zoë", "海賊", "O'Malley", "Black Bart", "\x1b[31mRed", "[red]Six", "Seven", "Eight", "Can"]
TEN = [f"{name} starts in Havana as a Dutch captain in a flute" for name in AWKWARD]


@at_the_table(ANNE)
async def test_shorthand_is_spelt_out_before_enter_and_recalled_as_typed(referee):
    await referee.type("a +12g")
    await referee.sees("Enter: Anne gains 12 gold")
    await referee.enter("", 'a +1 gl "mission"', "a l; a nas")
    await referee.sees("Anne English honest off Nassau 22 1", "Referee's remark: mission")
    await referee.press("ctrl+z", "up")
    await referee.sees("Anne English honest in Havana 22 1", "> a l; a nas")
    await referee.press("ctrl+y")
    await referee.sees("Anne English honest off Nassau", "Redone: entry 5")


@at_the_table(ANNE, "Anne is at sea in the Caribbean Sea")
async def test_a_line_that_could_mean_two_things_is_not_played(referee):
    await referee.enter("a san")
    await referee.sees("could mean several things", "Tab: Anne sails to San Juan | Anne sails to Santo Domingo")
    await referee.press("tab", "tab", "enter")
    await referee.sees("4. Allowed: Anne sails to Santo Domingo")


@at_the_table(ANNE)
async def test_tab_completes_words_and_a_whole_sentence_is_played_as_it_stands(referee):
    await referee.type("an")
    await referee.press("tab")
    await referee.type("bu")
    await referee.press("tab")
    await referee.type("2 span")
    await referee.press("tab")
    await referee.sees("> Anne buys 2 Spanish")
    await referee.enter("", "Anne gains 4 gold\na beg\nWhen Anne invests")
    await referee.sees("Anne English honest in Havana 0 0 - S2", "Havana: prosperous")


@at_the_table(ANNE)
async def test_dice_are_asked_for_and_rolled_only_on_request(referee):
    await referee.enter("a inv cl", "?")
    await referee.sees("Dropped: Anne invests and claims the port")
    await referee.enter("a inv cl", "2")
    await referee.sees("Anne rolls 2 dice for Influence. Chance: 56% (5/9)", "Ctrl+R rolls.")
    await referee.enter("s3")
    await referee.sees("Anne English wanted in Havana 0 0 S1 E2")
    await referee.press("ctrl+z")
    await referee.sees("Anne English honest in Havana 10 0 - -", "Type the faces")
    await referee.press("ctrl+r")
    await referee.sees("rolled by the program", "in Havana 0 0")


@at_the_table(ANNE)
async def test_an_unknown_line_stays_on_the_prompt_and_is_not_saved(referee):
    await referee.enter("Anne is in port at Atlantis")
    await referee.sees("Anne is in port", "> Anne is in port at Atlantis")
    assert len(referee.app.screen.game.entries) == 2


@at_the_table(ANNE)
async def test_a_refusal_is_foreseen_worded_overruled_with_one_key_and_explained(referee):
    await referee.type("a b 1 d fav")
    await referee.sees("Enter: Anne buys 1 Dutch favor (refused)")
    await referee.enter("")
    await referee.sees("A port sells its own nation's favors at 2 gold", "Ctrl+O plays it anyway")
    await referee.press("f2")
    await referee.sees("What would have to differ:", "Havana is Dutch")
    await referee.press("ctrl+o")
    await referee.sees("Referee's call: Anne buys 1 Dutch favor anyway")
    await referee.press("f2")
    await referee.sees("merchants.favors.by-nation: Each favor is owed by one nation")


@at_the_table(ANNE, MARIE, "round 1 begins")
async def test_a_reminder_stays_in_view_until_it_expires(referee):
    await referee.enter("note Anne holds the Black Flag card", "remind no raids this round", "remind pay Bo")
    await referee.sees("Note: Anne holds the Black Flag card", "Remember: 6. no raids this round · 7. pay Bo")
    await referee.enter("ac", "ac", "ac", "n")
    await referee.sees("Reminder ended: no raids this round", "Remember: 7. pay Bo")
    await referee.press("ctrl+z")
    await referee.sees("Remember: 6. no raids this round · 7. pay Bo")
    await referee.enter("done 7")
    await referee.sees("Reminder ended: pay Bo")


@at_the_table(EVERY_STEP, ANNE, MARIE, "Anne has 947 gold", "Anne is fitted with a smuggler's hold", size=(160, 50))
async def test_secrets_stay_off_every_screen_until_they_are_revealed(referee):
    async def nowhere(*secrets):
        for key in ("up", "up", "up", "escape", "f2", "f4", "f7", "enter", "escape", "f1", "escape"):
            await referee.press(key)
            assert [secret for secret in secrets if secret in referee.screen] == [], key

    await referee.enter("Anne stashes 613 gld")
    assert "613" not in referee.screen
    await referee.press("escape")
    await referee.enter("a stash 613", "a stash 777", "a 5 gold stashed?", "a takes 1 contra", "n", "a lay raid")
    await referee.sees(
        "Allowed: Anne stashes … gold", "Refused: Anne stashes … gold", "Anne lays a … token", "face down"
    )
    await nowhere("613", "777", "contraband", "raid token", "Anne raid")
    await referee.enter("m lay w")
    await referee.sees("Anne has a raid token ready")
    await referee.enter("the game is over")
    await referee.press("y")
    await referee.sees("334+613")


@at_the_table(ANNE)
async def test_hidden_typing_shows_nothing_of_the_line(referee):
    await referee.press("ctrl+g")
    await referee.type("a stash 7")
    await referee.sees("Typing is hidden. Enter plays it.")
    assert "stash" not in referee.screen
    await referee.enter("")
    await referee.sees("Anne stashes … gold")


@at_the_table(*TEN)
async def test_ten_awkward_names_fit_and_stay_text_on_every_screen(referee):
    names = [name.replace("\x1b", "") for name in AWKWARD]
    await referee.sees(*(f"{name} Dutch honest in Havana 10 0" for name in names), "11. Allowed: Can starts")
    await referee.enter("zo +2g", "海 +3g", "om +4g", "bb +5g", "[/b] +6g", "Can gains 7 gold", "[/b] yodels [/i]")
    await referee.sees(*(f"{names[at]} Dutch honest in Havana {12 + n}" for n, at in enumerate((1, 2, 3, 4, 0, 9))))
    await referee.sees('"[/b] yodels [/i]" is not a known sentence')
    await referee.press("escape")
    await referee.enter("it is round 1", "n", "mmmmmmmmmm")
    await referee.press("f4")
    await referee.sees(*(f"{name} move in Havana" for name in names))
    for key in ("f3", "f5", "f7", "up", "up", "up", "enter", "enter", "escape", "escape", "f1", "escape", "ctrl+n"):
        await referee.press(key)
        assert {cell_len(row) for row in referee.rows} == {80}, key
        assert "\x1b" not in referee.screen
    await referee.sees("Seated: [/b], Zoë, 海賊")


def test_two_zones_touch_on_the_map_exactly_if_they_border_each_other():
    def touch(one, other):
        across = min(one.right, other.right) - max(one.left, other.left)
        down = min(one.bottom, other.bottom) - max(one.top, other.top)
        return min(across, down) == 0 and max(across, down) > 0

    assert {zone: {other for other in Zone if touch(PLAN[zone], PLAN[other])} for zone in Zone} == {
        zone: set(NEIGHBOURS[zone]) for zone in Zone
    }


@at_the_table(ANNE, MARIE, "Marie leaves port", "Tortuga turns Dutch", "Caracas prospers", "the wind points east")
async def test_the_map_shows_flags_ships_prosperity_and_wind(referee):
    await referee.enter("the small pirate appears in Trinidad")
    await referee.press("f3")
    await referee.sees(*(str(zone).removeprefix("the ") for zone in Zone))
    await referee.sees("Sp: [Anne]", "Dutch: Marie", "Spanish+", "Spanish: *pirate", "Wind: east")
    await referee.type("a l; a ")
    await referee.pilot.click(offset=(2, 2))
    await referee.sees("Enter: Anne leaves port; Anne sails to Nassau")


@at_the_table(ANNE, *["Anne gains 1 gold"] * 40)
async def test_the_log_scrolls_back_to_the_start(referee):
    await referee.sees("42. Allowed")
    await referee.press(*["pageup"] * 9)
    await referee.sees("1. New game", "more: PgDn")
    await referee.enter("a +1g")
    await referee.sees("43. Allowed")


@at_the_table(ANNE)
async def test_help_palette_and_themes(referee):
    await referee.enter("a inv cl")
    await referee.press("f1")
    await referee.sees("Now", "Not known yet: Anne has Influence", "a hav Anne sails to Havana")
    await referee.type("pardn")
    await referee.sees("<captain> is pardoned by <country>")
    await referee.press("escape", "ctrl+p")
    await referee.type("light")
    await referee.sees("Light or dark")
    await referee.press("enter")
    await referee.sees("> ")
    assert not referee.app.current_theme.dark


@at_the_table(ANNE)
async def test_the_rulebook_is_searched_and_a_reading_chosen_there_is_kept(referee):
    await referee.enter("rules merchants.piracy.traitor-no-pardon")
    await referee.sees("merchants.piracy.traitor-no-pardon (Piracy 2.0")
    await referee.press("enter")
    await referee.sees("Open: ")
    await referee.press("end", "enter")
    await referee.sees("Wrote traitor-no-pardon.toml")
    await referee.press("enter", "end", "up", "enter")
    await referee.sees("SCENARIO: ", "not kept")
    await referee.press("escape", "f6")
    await referee.type("favrs war stacking")
    await referee.sees("favors.")
    await referee.press("escape")
    dispute = next(each for each in GAMES[0].disputes if each.id == "merchants.favors.war-stacking")
    await referee.enter(f"rules {dispute.clauses[0].id}")
    await referee.sees(dispute.question[:40], f"{dispute.default} (in use)")
    await referee.press("enter", "down", "enter")
    other = list(dispute.readings)[1]
    await referee.sees(f"Set: the table reads {dispute.id} as {other}")
    reopened = SavedGame.existing(referee.folder / "game.sea", GAMES)
    assert reopened.umpire.table.reading(dispute) == other
    reopened.close()


@at_the_table(ANNE)
async def test_what_if_and_ask_leave_the_game_as_it_is(referee):
    before = (referee.folder / "game.sea").read_bytes()
    await referee.enter("what if a +2 sp bounties")
    await referee.sees("WHAT IF", "Anne English wanted in Havana 10 0 S2")
    await referee.press("escape")
    await referee.sees("Anne English honest in Havana 10 0 -")
    await referee.enter("ask Bo has 5 Dutch favors; Bo buys 1 Dutch favor")
    await referee.sees("ASKING THE RULES", "merchants.favors.cap: A captain may hold at most 5")
    assert (referee.folder / "game.sea").read_bytes() == before


@at_the_table(ANNE, "Anne buys 2 Spanish favors", "Anne leaves port")
async def test_a_moment_is_saved_as_a_scenario_and_opened_as_a_position(referee):
    await referee.press("f7", "up", "ctrl+s")
    await referee.enter("moment")
    await referee.sees("Saved as moment.feature")
    await referee.enter("save scenario moment")
    await referee.sees("That file is already there", "> save scenario moment")
    await referee.press("escape")
    await referee.enter("open scenario moment")
    await referee.sees("SCENARIO: Game 1", "Anne English honest in Havana 6 0 - S2")
    await referee.enter("a +1g", "keep branch")
    await referee.sees("Kept as branch.sea")
    kept = SavedGame(referee.folder / "branch.sea", GAMES)
    assert kept.umpire.table.players[0].gold == 7
    kept.close()


@at_the_table(ANNE, "Anne has Influence 2")
async def test_odds_are_given_for_the_position_on_the_table(referee):
    await referee.enter("odds a inv cl; Havana is English")
    await referee.sees("55.6%: Havana is English", "Exactly 5/9.", "Anne English honest in Havana 10")


@pytest.mark.slow
@at_the_table("a game of M&M", ANNE)
async def test_can_finds_a_game_that_opens_as_a_position(referee):
    await referee.enter("can a pir")
    await referee.sees("Esc stops it")
    await referee.sees('Type "show"')
    await referee.enter("show")
    await referee.sees("SCENARIO: ", "True: Anne is a pirate")


@at_the_table(ANNE)
async def test_a_fault_in_a_rule_is_told_and_the_evening_goes_on(referee):
    def faulty(t, captain, count):
        captain.gold += count
        raise KeyError

    (sentence,) = (each for each in GAMES[0].sentences if each.name == "gain_gold")
    with patch.object(sentence, "function", faulty):
        await referee.enter("Anne gains 3 gold")
    await referee.sees("Sea Lawyer has a fault here (KeyError in test_screens.py")
    await referee.enter("")
    await referee.sees("3. Allowed: Anne gains 3 gold", "in Havana 13")
