"""A favor of any nation for a second roll on a rumor, at a neutral location."""

from engine.core.parameters import OneOf
from engine.core.pieces import Named
from engine.merchants.base.board.chart import Location, Nation
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.captain.skills import Skill
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port.rumors import Rumors, roll_for_rumor
from engine.merchants.seas.locations.locations import Visit, require_welcome
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import BY_NATION, NationFavors, lose_favors

REROLL = FAVORS.clause("natives-reroll")


class Rumor(Named):
    QUARANTINE = "Quarantine"
    CURSED_TREASURE = "Cursed Treasure"


GAME.add_parameters(OneOf.of("rumor", Rumor))


@GAME.move("{captain} spends a/an {nation} favor to reroll the {rumor} rumor", under=REROLL)
def reroll_rumor(t: Caribbean, captain: Captain, nation: Nation, rumor: Rumor) -> None:
    """Said after the Influence roll has failed, while visiting natives or a pirate haven."""
    require_free(t, captain)
    if Visit(captain).visiting not in (Location.NATIVES, Location.PIRATE_HAVEN):
        t.refuse(REROLL, f"{captain} is visiting neither natives nor a pirate haven.")
    require_welcome(t, captain, Visit(captain).visiting)
    if not Rumors(captain).rumor_in_doubt:
        t.refuse(REROLL, f"{captain} has not just failed an Influence roll for {rumor}.")
    if NationFavors(captain).favors[nation] < 1:
        t.withhold(BY_NATION, f"{captain} has no {nation} favor.")
    lose_favors(t, captain, 1, nation)
    roll_for_rumor(t, captain, Skill.INFLUENCE)
