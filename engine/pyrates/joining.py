"""What a player who is already playing may have, besides what is unknown of any stranger."""

from engine.core.reading.joining import unknown_at_a_join
from engine.pyrates.game import GAME
from engine.pyrates.pieces import Captain

unknown_at_a_join(GAME, Captain.enticements, Captain.reputations, Captain.traits, rest="{captain} has nothing else")
