"""What a ruling tells the players to take or to give up."""

from engine.core.reading.hand_over import Stock, hand_over_as
from engine.pyrates.pieces import Captain

hand_over_as(Captain.dogs, Stock("dog point", "dog points"))
hand_over_as(Captain.cards, Stock("chance card", "chance cards"))
