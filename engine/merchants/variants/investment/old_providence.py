"""Old Providence, whose text neither follows its flag nor asks for a pirate."""

from engine.merchants.base.board.chart import PRINTED_NATION, Zone
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import shipyard
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.investment.investing import ZONE_TEXT

TEXT = INVESTMENT.clause("old-providence-text")
BENEFIT = INVESTMENT.clause("old-providence-benefit")


@shipyard.OLD_PROVIDENCE_FOLLOWS_FLAG.claim
def follows_the_flag(t: Caribbean) -> bool:
    changed = t.ports[Zone.OLD_PROVIDENCE].nation is not PRINTED_NATION[Zone.OLD_PROVIDENCE]
    return changed and not t.under(TEXT) and t.under(ZONE_TEXT)


@shipyard.OLD_PROVIDENCE_SHUNS.claim
def shuns_non_pirates(t: Caribbean, captain: Captain) -> bool:
    return t.playing(INVESTMENT) and not captain.pirate and not t.under(BENEFIT)
