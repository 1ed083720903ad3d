"""What a player who is already playing may have, besides what is unknown of any stranger."""

from engine.core.reading.joining import unknown_at_a_join
from engine.reckoning.game import GAME
from engine.reckoning.pieces import Captain

unknown_at_a_join(
    GAME,
    Captain.damage,
    Captain.permanent,
    Captain.letter,
    Captain.bounty,
    Captain.achievements,
    rest="{captain} has nothing else",
)
