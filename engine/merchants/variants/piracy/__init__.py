"""Piracy 2.0: more risk and more reward for pirates."""

from engine.merchants.base.game import GAME

PIRACY = GAME.variant("piracy", "Piracy 2.0")
