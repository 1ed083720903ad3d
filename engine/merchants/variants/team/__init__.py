"""The Team Game: nations against each other."""

from engine.merchants.base.game import GAME
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.port_raid import PORT_RAID

TEAM = GAME.variant("team", "Team Game", INVESTMENT, PORT_RAID, by_default=False)
