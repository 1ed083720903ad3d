"""What a ruling tells the players to put on their ships and in their harbors, or to take off."""

from engine.core.reading.hand_over import Stock, hand_over_as
from engine.reckoning.pieces import Captain

hand_over_as(
    Captain.aboard, Stock("{key}", "{key}", "{who} puts {count} {key} aboard", "{who} takes {count} {key} off the ship")
)
hand_over_as(
    Captain.in_harbor,
    Stock("{key}", "{key}", "{who} puts {count} {key} in the harbor", "{who} takes {count} {key} out of the harbor"),
)
