"""What a stated fact ends under New Ships."""

from engine.merchants.base.pieces import Caribbean
from engine.merchants.base.rounds.stated_turns import ROUND_LAPSES
from engine.merchants.variants.ships.caravel import Caravel


@ROUND_LAPSES.listen
def renew_free_moves(t: Caribbean) -> None:
    for captain in t.players:
        Caravel(captain).had_caravel_move = False
