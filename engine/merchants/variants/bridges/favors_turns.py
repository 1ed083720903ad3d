"""Who may redraw the mod, when Simultaneous Turns puts two port actions in one port."""

from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.variants.bridges.favors_mod_market import REDRAWING_MOD
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.turns.contests import Contestant, Contested, trades_here

REDRAW_CONTEST = FAVORS.clause("redraw-mod-contest")


@REDRAWING_MOD.listen
def redraw_in_order(t: Caribbean, captain: Captain) -> None:
    for rival in t.players:
        other = Contestant(rival)
        wants_it = not other.has_taken[Contested.MOD] and not other.has_declined[Contested.MOD]
        beaten = (
            other.yields_to[Contested.MOD] is not None and Contestant(captain).yields_to[Contested.MOD] is not rival
        )
        if trades_here(captain, rival) and wants_it and t.under(REDRAW_CONTEST) and not beaten:
            t.refuse(REDRAW_CONTEST, f"{captain} has not beaten {rival}, who has not bought or declined the mod.")
