"""New Ships: the carrack, the caravel, the clipper and the galleass."""

from engine.merchants.base.game import GAME

SHIPS = GAME.variant("ships", "New Ships")
