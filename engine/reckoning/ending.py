"""Achievements, the end of the game, and who wins. What each player is worth is counted on the board."""

from engine.core.sentences import form
from engine.reckoning.game import BASE, GAME
from engine.reckoning.gaps import NOT_OVER, NOT_TRIGGERED, TOLD_ALREADY
from engine.reckoning.pieces import Captain, Ocean
from engine.reckoning.turns import END, require_calm

RICHEST = BASE.clause("richest-wins")


@GAME.move("{captain} claims an achievement", under=END)
def claim_achievement(t: Ocean, captain: Captain) -> None:
    """Its condition is judged on the board."""
    if t.ending.over:
        t.refuse(END, "The game is over.")
    captain.achievements += 1
    if captain.achievements >= t.number(END) and not t.ending.triggered:
        t.ending.triggered = True
        t.remind('Play the last turns, and then say "the game ends".')


@GAME.move("the game ends", under=END)
def end_game(t: Ocean) -> None:
    """Once the last turns have been played."""
    if t.ending.over:
        t.refuse(END, "The game is over.", remedy=TOLD_ALREADY())
    require_calm(t)
    if not t.ending.triggered:
        t.refuse(END, "Nobody has claimed enough achievements.", remedy=NOT_TRIGGERED())
    t.ending.over = True


@GAME.move(
    "{captain} finishes with {amount} coin(s)", form("{captain} wins with {amount} coin(s)", wins=True), under=RICHEST
)
def finish(t: Ocean, captain: Captain, count: int, wins: bool = False) -> None:
    """The coin value of all that the player has. Say it again to correct it."""
    if not t.ending.over:
        t.refuse(RICHEST, "The game has not ended.", remedy=NOT_OVER())
    captain.is_scored = True
    captain.final_score = count
    if wins and not is_unbeaten(t, captain):
        t.refuse(RICHEST, f"A rival has finished with more than {count}.")
    if wins:
        t.ending.winner = captain
    if sum(has_won(t, each) for each in t.players) > 1:
        t.remind("The scores are level, and no source that was seen breaks a tie.")


def is_unbeaten(t: Ocean, captain: Captain) -> bool:
    return captain.is_scored and all(each.final_score <= captain.final_score for each in t.players)


@GAME.check("{captain} has won")
def has_won(t: Ocean, captain: Captain) -> bool:
    """It is known once every score has been given, or the winner has been named."""
    named = t.ending.winner
    if named is not None and not named.is_scored:
        return named is captain
    if not is_unbeaten(t, captain):
        return False
    if named is not None and is_unbeaten(t, named):
        return named is captain
    return all(each.is_scored for each in t.players)
