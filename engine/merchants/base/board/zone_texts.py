"""The nation that a sea-zone's special text names."""

from engine.core.hooks import Exemption
from engine.merchants.base.board.chart import PRINTED_NATION, Nation, Zone
from engine.merchants.base.pieces import Caribbean

TEXT_FOLLOWS_FLAG = Exemption[Caribbean, Zone]("the text of {zone} follows its port's nation")


def nation_in_text(t: Caribbean, zone: Zone) -> Nation:
    """For a text that names its zone's own printed nation, as all do but that of Old Providence."""
    flag = t.ports[zone].nation
    return flag if flag is not PRINTED_NATION[zone] and TEXT_FOLLOWS_FLAG.claimed(t, zone) else PRINTED_NATION[zone]
