"""What a scenario cannot say: that a ruling leaves a number out."""

from engine.core.umpire import Umpire
from engine.games import GAMES


def outcome_of_building(variants):
    umpire = Umpire(GAMES)
    umpire.hear(f"a game of Merchants & Marauders with {variants}")
    return " ".join(line for ruling in umpire.hear("the event deck is built") for line in ruling.outcome)


def test_a_team_game_does_not_report_the_size_of_the_unthinned_event_deck():
    assert "event deck has" in outcome_of_building("Investment and Raid a Port")
    assert "event deck has" not in outcome_of_building("Investment, Raid a Port and Team Game")
