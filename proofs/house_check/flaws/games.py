"""Each game's stakes. A game that has none here is searched for jams only."""

from engine.core.game import Game
from proofs.house_check.flaws import merchants
from proofs.house_check.flaws.stakes import Stakes

_STAKES = {
    "merchants": merchants.STAKES,
    "stevie": Stakes(
        riches={"gold": "gold", "deposit": "gold", "reputation": "Reputation"},
        time=("days", "combat_turns"),
        clock=("a turn passes",),
        seating=(
            "Anne joins the campaign",
            "Marie joins the campaign",
            "the captains sit down at a table",
            "the Head Referee gives Anne 0 draws for the costume",
            "Anne takes the cutter",
        ),
    ),
    "piratewars": Stakes(
        riches={"chests": "chests", "banked": "points", "points": "points"},
        time=("turn",),
        clock=("the next turn begins", "the task phase begins"),
        seating=("Anne joins the game", "Anne places the Skull's Eye Schooner"),
    ),
    "pyrates": Stakes(
        riches={"enticements": "enticements", "cards": "chance cards"},
        time=("turn",),
        clock=("the first turn begins", "the clock ticks"),
        reports=("the wind is set from the east at strength 2",),
    ),
    "reckoning": Stakes(
        riches={"aboard": "goods", "in_harbor": "goods"},
        clock=("the turn ends",),
        seating=("Anne joins the game", "Marie joins the game"),
        place="place",
    ),
}


def stakes_of(game: Game) -> Stakes:
    return _STAKES.get(game.id, Stakes())
