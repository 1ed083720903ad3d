"""New Events: bonus cards in an event deck of a fixed size."""

from engine.merchants.base.game import CARDS_MODULE, GAME

EVENTS = GAME.variant("events", "New Events", modules=(CARDS_MODULE,))
