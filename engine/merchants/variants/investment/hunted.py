"""How NPCs treat a captain who is wanted, but is no pirate."""

from engine.merchants.base.npcs import hunting, npc_scouting
from engine.merchants.base.npcs.npcs import could_collect
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip
from engine.merchants.variants.investment import INVESTMENT

NAVY_IGNORES = INVESTMENT.clause("navy-ignores")
NAVY_CONTRABAND = INVESTMENT.clause("navy-contraband")
PIRATES_STILL_HUNT = INVESTMENT.clause("pirates-still-hunt")
HUNT_PRIORITY = INVESTMENT.clause("hunt-priority")
NO_WARTIME_SURRENDER = INVESTMENT.clause("no-wartime-surrender")


def wanted_but_honest(t: Caribbean, captain: Captain) -> bool:
    return t.playing(INVESTMENT) and not captain.pirate and captain.wanted


@hunting.ALSO_HUNTED.claim
def weigh_bounty(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    if not wanted_but_honest(t, captain):
        return False
    if ship.pirate:
        t.cite(PIRATES_STILL_HUNT)
    return ship.naval and not t.under(NAVY_IGNORES)


@hunting.SPARED.claim
def spare_the_investor(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    return t.is_off(PIRATES_STILL_HUNT) and ship.pirate and wanted_but_honest(t, captain)


@npc_scouting.SMUGGLER_SPARED.claim
def weigh_contraband(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    return wanted_but_honest(t, captain) and not t.under(NAVY_CONTRABAND)


@hunting.HUNTED_NEXT.claim
def hunt_for_the_bounty(t: Caribbean, ship: NpcShip, captain: Captain) -> bool:
    return ship.pirate and wanted_but_honest(t, captain) and could_collect(t, ship, captain) and t.under(HUNT_PRIORITY)
