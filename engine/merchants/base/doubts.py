"""A ship's position and its gold, where steps that nobody entered may have changed them."""

from collections.abc import Iterator

from engine.core.cells import Stored
from engine.core.doubt import Doubt
from engine.core.pieces import Cell
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, NpcShip


class Position(Doubt):
    def alternatives(self, cell: Cell) -> Iterator[dict[str, Stored]]:
        no_such_port = [Zone.CARIBBEAN_SEA.word, True]
        return (place for place in super().alternatives(cell) if list(place.values()) != no_such_port)


POSITION = Position(GAME, "position", "fighter", Captain.zone, Captain.in_port, NpcShip.zone)
GOLD = Doubt(GAME, "gold", "captain", Captain.gold)
