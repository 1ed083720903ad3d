"""What a ruling tells the players to hand over. The other party is the Sutler or the referee, unless one is named."""

from engine.core.reading.hand_over import Stock, hand_over_as
from engine.stevie.pieces import Captain
from engine.stevie.ships.hold import Hold

hand_over_as(Captain.gold, Stock("gold", "gold", loss="{who} pays {count} gold", money=True))
hand_over_as(Captain.seamen, Stock("seaman", "seamen"))
hand_over_as(Captain.cannon, Stock("cannon", "cannon"))
hand_over_as(Hold.chests, Stock("chest or barrel", "chests or barrels"))
