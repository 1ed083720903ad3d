"""The events that a house rule can name."""

from engine.core.house_rules import HouseKit, NamedEvent
from engine.pyrates.game import GAME
from engine.pyrates.turn.upkeep import TURN_ENDS

GAME.house_kit = HouseKit(
    events=(NamedEvent(TURN_ENDS, "For all players at once."),), lifetimes={"a turn": (TURN_ENDS,)}
)
