"""Dead Reckoning at the table, and under a house rule."""

from engine.core.saves.positions import scenario_text
from tests.support.at_the_table import at_the_table
from tests.support.helpers import ROOT, failures

OPENING = ("a game of Dead Reckoning", "Anne joins the game", "Marie joins the game")
MARIES_PORT = (
    "island 1 has 3 slots",
    "Marie sails to island 1",
    "Marie gains 2 influence",
    "Marie places a cube",
    "Marie places a cube",
)


@at_the_table(*OPENING, *MARIES_PORT, size=(100, 30))
async def test_a_port_is_defended_raided_and_sacked_at_the_table(referee):
    await referee.sees("Marie Merchant island 1", "Island 1 (Marie): Port of Marie 1; track Marie Marie")
    await referee.enter("Anne sails to island 1", "Anne attacks a Merchant")
    await referee.sees("Anne Pirate island 1", "drop 1 cube to the card's")
    await referee.enter("the tower shows 1 crown to 0", "a +3 inf", "Anne raids the port with 3 influence")
    await referee.sees("Marie defends the port")
    await referee.enter("Marie defends the port")
    await referee.sees("Anne against Marie: drop 1 cube to 1")
    await referee.enter("the tower shows 2 crowns to 1")
    await referee.sees("a sack pays")
    await referee.enter("a sack pays 1 loot", "Anne plunders 3 coins")
    await referee.sees("Island 1 (nobody): sacked", "Anne Pirate island 1 0 0 3")
    # The sack followed from a fact, so an export must not play it a second time.
    assert failures(scenario_text(referee.app.screen.game, "A sack")) == []


def test_the_example_house_rule_lets_a_pirate_retire(sealawyer):
    question = ("ask", *OPENING, "Anne is a Pirate", "Anne returns to Merchant Mode", "--json")
    assert sealawyer(*question).json["verdict"] == "refused"
    assert sealawyer(*question, "--house", ROOT / "examples/reckoning-tough-ships.toml").json["verdict"] == "allowed"
