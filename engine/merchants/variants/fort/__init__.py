"""The Pirate Fort: a naval fort taken and held by pirates."""

from engine.merchants.base.game import GAME
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.port_raid import PORT_RAID

FORT = GAME.variant("fort", "Pirate Fort", PORT_RAID, INVESTMENT)
REQUIRES = FORT.needs("requires")
