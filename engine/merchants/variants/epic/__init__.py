"""Epic Battles: any number of ships in one battle."""

from engine.merchants.base.game import GAME
from engine.merchants.variants.escort import ESCORT
from engine.merchants.variants.turns import TURNS

EPIC = GAME.variant("epic", "Epic Battles", TURNS, ESCORT)
EPIC.needs("requires")
