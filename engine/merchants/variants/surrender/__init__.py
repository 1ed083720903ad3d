"""Surrender: losing a battle and keeping the ship."""

from engine.merchants.base.game import GAME

SURRENDER = GAME.variant("surrender", "Surrender")
