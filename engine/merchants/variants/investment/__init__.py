"""Investment: buying a port's prosperity, and perhaps its flag."""

from engine.merchants.base.game import GAME

INVESTMENT = GAME.variant("investment", "Investment")
