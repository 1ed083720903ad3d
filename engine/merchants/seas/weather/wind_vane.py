"""Where the spinner points. It is kept for the map; a move says for itself how the wind takes it."""

from engine.core.pieces import Choice, Facet
from engine.merchants.base.board.chart import Heading
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import World


class WindDirection(Facet, of=World):
    wind = Choice(Heading)


GAME.plain_fact(
    "the wind points {course}", about=WindDirection.wind, help="As the spinner shows it. No ruling rests on it."
)
