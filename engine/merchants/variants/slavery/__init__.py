"""The slavery expansion."""

from engine.merchants.base.game import GAME

SLAVERY = GAME.variant("slavery", "the slavery expansion", by_default=False)
