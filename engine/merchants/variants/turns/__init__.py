"""Simultaneous Turns: everyone acts at once, by tokens."""

from engine.merchants.base.game import GAME

TURNS = GAME.variant("turns", "Simultaneous Turns")
