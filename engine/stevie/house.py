"""The events that a house rule can name."""

from engine.core.house_rules import HouseKit, NamedEvent
from engine.stevie.game import GAME
from engine.stevie.voyages import MAKING_PORT, SAILING

GAME.house_kit = HouseKit(
    events=(NamedEvent(SAILING, "A voyage begins."), NamedEvent(MAKING_PORT, "A voyage ends.")),
    lifetimes={"a voyage": (MAKING_PORT,)},
)
