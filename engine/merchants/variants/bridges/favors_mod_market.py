"""A favor for another mod, where the ship mod market is played."""

from engine.core.hooks import Event
from engine.merchants.base.board.chart import Nation
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.mods import ModToken, yard_with_a_mod
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import spend_favors
from engine.merchants.variants.mod_market import MOD_MARKET

REDRAW_MOD = FAVORS.clause("redraw-mod", 1)

REDRAWING_MOD = Event[Caribbean, Captain]("{captain} is about to redraw a mod")


@GAME.move("{captain} redraws the mod with a/an {nation} favor", under=REDRAW_MOD)
def redraw_mod(t: Caribbean, captain: Captain, nation: Nation) -> None:
    """The port's mod is replaced. Then say what is turned up, or buy it."""
    if not t.playing(MOD_MARKET) or not t.under(REDRAW_MOD):
        t.withhold(REDRAW_MOD, "A mod is redrawn only with the ship mod market.")
    yard = yard_with_a_mod(t, captain)
    REDRAWING_MOD.announce(t, captain)
    spend_favors(t, captain, t.number(REDRAW_MOD), nation)
    yard.mod_token = ModToken.FACE_DOWN
    t.remind(f"Draw another mod for {captain.zone}.")
