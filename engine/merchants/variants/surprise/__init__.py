"""Surprise Attack."""

from engine.merchants.base.game import GAME

SURPRISE = GAME.variant("surprise", "Surprise Attack")
