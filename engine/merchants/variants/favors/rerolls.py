"""Which nation's favor pays for a reroll."""

from engine.merchants.base.board.chart import NATIONS, Nation
from engine.merchants.base.captain.rerolls import PAID_FOR_A_REROLL
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.seas.favors import PLAIN_FAVORS_REPLACED
from engine.merchants.variants.favors.against_npcs import NAVY_REROLL, PIRATE_REROLL
from engine.merchants.variants.favors.holding import BY_NATION, NationFavors, hand_in, spend_favors


@PAID_FOR_A_REROLL.claim
def pay_a_nations_favor(t: Caribbean, captain: Captain, nation: Nation, fighter: Fighter, roll: str) -> bool:
    if not PLAIN_FAVORS_REPLACED.claimed(t):
        return False
    ship = fighter.as_npc
    if nation is Nation.NEUTRAL:
        nation = captain.waters.nation if ship is None else ship.nation
    if nation is Nation.NEUTRAL:
        nation = _only_kind_held(t, captain)
    if ship is None:
        spend_favors(t, captain, 1, nation)
        return True
    t.rely_on(PIRATE_REROLL if ship.pirate else NAVY_REROLL)
    if not ship.pirate and nation is not ship.nation:
        t.refuse(NAVY_REROLL, f"Only {ship.nation} favors sway {ship}.")
    hand_in(t, captain, 1, nation)
    return True


def _only_kind_held(t: Caribbean, captain: Captain) -> Nation:
    held = [nation for nation in NATIONS if NationFavors(captain).favors[nation] > 0]
    if len(held) != 1:
        t.withhold(BY_NATION, "Any favor will do here. Say which nation's it is." if held else f"{captain} has none.")
    return held[0]
