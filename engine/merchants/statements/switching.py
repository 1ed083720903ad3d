"""When a variant may be switched on or off."""

from engine.core.clauses import Variant
from engine.core.errors import InputError
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean
from engine.merchants.base.raids.raids import under_way
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.variants.turns import TURNS


@GAME.switching.listen
def require_a_pause(t: Caribbean, variant: Variant) -> None:
    if t.battle.raging or under_way(t):
        raise InputError("A battle or a raid is under way.", "Say how it ends first.")
    if variant is TURNS and Clock(t.world).mid_round:
        ending = "the action ends" if Clock(t.world).shared_turn else f"{Clock(t.world).turn} ends the turn"
        raise InputError(f"{TURNS} is switched between rounds.", f'Play this one out first, as with "{ending}".')
