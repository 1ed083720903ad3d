"""Escort: another ship fights in the defender's place."""

from engine.merchants.base.game import GAME
from engine.merchants.variants.turns import TURNS

ESCORT = GAME.variant("escort", "Escort", TURNS)
ESCORT.needs("requires-turns")
