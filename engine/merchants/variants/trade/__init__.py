"""Free Trade: captains who meet may exchange things."""

from engine.merchants.base.game import GAME
from engine.merchants.variants.turns import TURNS

TRADE = GAME.variant("trade", "Free Trade", TURNS)
TRADE.needs("requires-turns")
