"""The events that a house rule can name."""

from engine.core.house_rules import HouseKit, NamedEvent
from engine.piratewars.game import GAME
from engine.piratewars.sailing import SINKING
from engine.piratewars.turns import TURN_BEGINS

GAME.house_kit = HouseKit(
    events=(
        NamedEvent(TURN_BEGINS, "For all players at once."),
        NamedEvent(SINKING, "In any way.", ("the ship of {captain} sinks",)),
    )
)
