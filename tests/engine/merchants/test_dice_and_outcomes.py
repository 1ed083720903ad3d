"""A fight that is rolled leaves the table as the same fight does when it is entered by its outcome."""

import pytest

from engine.core.reading.cells_to_facts import tell
from engine.core.table import difference
from engine.core.umpire import Umpire
from engine.games import GAMES

VARIANTS = "Raid a Port, Simultaneous Turns, Escort, Piracy 2.0, Favors 2.0 and Battle Overhaul"
CAPTAINS = """
    Anne is an English captain in a sloop / Piet is a Dutch captain in a sloop / Marie is a French captain in a sloop
    Anne hails from Nassau / Piet hails from Curaçao / Anne is at sea off Havana / Piet is at sea off Havana
    Marie is in port at Havana / there is a town off Havana / Marie earns 1 English bounty
"""
ABOARD = """
    {0} has Leadership 2 / {0} has Seamanship 2 / {0} has 14 gold / {0} carries 1 rum / {0} has 1 glory card
    {0} has 1 specialist
"""
DEFENDED = "Anne raids the port / Marie defends the port / the cards show 0 escapes"
WON = "the cards show 0 escapes / Anne leads the assault"
SACKED = f"Anne raids the port / {WON} / Anne loots 3 gold"
NAVY = """
    the French navy is at sea off Havana / the small pirate is at sea off Havana / Piet has 1 French favor
    the small pirate draws Dutch and Spanish bounties / the small pirate has Seamanship 2
    the French navy has Seamanship 2 / the small pirate has found Piet / the small pirate attacks Piet
    Piet demands escort from the French navy
"""


def ashore(before, where, winner, loser, after=""):
    rolled = f"{winner} fights {loser} {where} / {winner} rolls 2 skulls / {loser} rolls 1 skull"
    return before, rolled, f"{winner} kills {loser} {where}, losing 1 crew", after


FIGHTS = {
    "a raider wins": ashore(DEFENDED, "in the raid", "Anne", "Marie", "Anne leads the assault / Anne loots 3 gold"),
    "a defender wins": ashore(DEFENDED, "in the raid", "Marie", "Anne", "Marie plunders 1 rum"),
    "a bystander loses": ashore(SACKED, "in the raid", "Anne", "Marie", "Anne plunders 1 rum"),
    "a bystander wins": ashore(SACKED, "in the raid", "Marie", "Anne"),
    "a bystander loses in a round": ashore(
        f"round 2 begins / Anne lays a raid token / Piet lays a wait token / Marie lays a wait token / {SACKED}",
        "in the raid",
        "Anne",
        "Marie",
    ),
    "a defender wins in a round": ashore(
        f"round 2 begins / Anne lays a raid token / Piet lays a wait token / Marie lays a wait token / {DEFENDED}",
        "in the raid",
        "Marie",
        "Anne",
    ),
    "nobody wins": (
        DEFENDED,
        "Anne fights Marie in the raid / Anne rolls 2 skulls / Marie rolls 2 skulls",
        "Anne and Marie fight to a draw in the raid",
        "",
    ),
    "a quarrel at a port": ashore(
        f"Anne raids the port / Piet raids the port / {WON}", "over the booty", "Piet", "Anne", "Piet loots 3 gold"
    ),
    "a quarrel at a town": ashore(
        f"Anne raids the town / Piet raids the town / {WON}", "over the booty", "Piet", "Anne", "Piet loots 3 gold"
    ),
    "a navy beats an NPC pirate": (
        NAVY,
        """the small pirate shoots / the French navy shoots / the small pirate rolls 0 skulls
           the French navy rolls 1 skull / the French navy rolls 4, 4, 4""",
        "the French navy sinks the small pirate",
        "",
    ),
    "a player escorts": (
        """Marie is at sea off Havana / Marie has found Anne / Marie has 1 damage to cannons
           Marie has 1 damage to hull / Marie attacks Anne / Piet escorts Anne""",
        "Marie shoots / Piet shoots / Marie rolls 0 skulls / Piet rolls 1 skull / Piet rolls 4",
        "Piet sinks Marie",
        "",
    ),
}


def table_after(*passages):
    umpire = Umpire(GAMES)
    set_up = (
        f"a game of Merchants & Marauders with {VARIANTS}",
        CAPTAINS,
        *map(ABOARD.format, ("Anne", "Piet", "Marie")),
    )
    for line in " / ".join((*set_up, *passages)).replace("\n", " / ").split(" / "):
        if line.strip():
            ruling = umpire.hear(line.strip())[-1]
            assert not ruling.turned_down, ruling
    assert not umpire.table.battle.raging
    return umpire.table


@pytest.mark.parametrize(("before", "rolled", "entered", "after"), FIGHTS.values(), ids=FIGHTS)
def test_the_dice_and_the_outcome_leave_the_same_table(before, rolled, entered, after):
    by_dice, by_outcome = table_after(before, rolled, after), table_after(before, entered, after)
    # What the loser's ship had suffered is in the dice alone.
    cells = [cell for cell in difference(by_dice, by_outcome) if "_damage." not in cell]
    assert not cells, tell(by_dice, cells, asides=True)
