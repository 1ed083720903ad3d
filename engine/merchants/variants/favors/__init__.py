"""Favors 2.0: each favor is owed by one nation."""

from engine.merchants.base.game import FAVORS_MODULE, GAME

FAVORS = GAME.variant("favors", "Favors 2.0", modules=(FAVORS_MODULE,))
