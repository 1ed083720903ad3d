"""Hostile Natives: a raid that comes to nothing is not forgotten."""

from engine.merchants.base.game import GAME, LOCATIONS_MODULE

NATIVES = GAME.variant("natives", "Hostile Natives", modules=(LOCATIONS_MODULE,))
