"""The footer and the palette offer what this game and this screen have room for."""

from tests.support.at_the_table import ANNE, at_the_table


@at_the_table(ANNE, "Anne has 30 gold")
async def test_a_key_that_the_footer_has_no_room_for_still_works(referee):
    await referee.sees("f2 Why f3-5 Boards f6 Rules", "^z Undo")
    assert "Redo" not in referee.screen
    await referee.press("ctrl+z", "ctrl+y")
    await referee.sees("Redone: entry 3")


@at_the_table("a game of The Deep Blue Sea")
async def test_only_the_boards_that_a_game_has_are_offered(referee):
    await referee.sees("f2 Why f3 Units f6 Rules")
    await referee.press("f5", "ctrl+p")
    await referee.type("board")
    await referee.sees("Units board", "F3 shows it.")
    await referee.press("enter")
    await referee.sees("Tests at Holds on")
