"""Battle Overhaul."""

from engine.merchants.base.game import GAME

OVERHAUL = GAME.variant("overhaul", "Battle Overhaul")
