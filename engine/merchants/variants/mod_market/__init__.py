"""The ship mod market. Its own text is not to hand, so it only switches on what other variants say of it."""

from engine.merchants.base.game import GAME

MOD_MARKET = GAME.variant("mods", "the ship mod market")
