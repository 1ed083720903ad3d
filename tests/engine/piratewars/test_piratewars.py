"""Pirate Wars at the table, and its odds."""

from fractions import Fraction

from icepool import d6

from tests.support.at_the_table import at_the_table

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
