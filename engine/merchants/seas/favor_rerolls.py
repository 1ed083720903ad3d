"""A plain favor pays for a reroll."""

from engine.merchants.base.board.chart import Nation
from engine.merchants.base.captain.rerolls import PAID_FOR_A_REROLL
from engine.merchants.base.pieces import Captain, Caribbean, Fighter
from engine.merchants.seas.favors import PLAIN_FAVORS_REPLACED, USE, spend_plain_favors


@PAID_FOR_A_REROLL.claim
def pay_a_plain_favor(t: Caribbean, captain: Captain, nation: Nation, fighter: Fighter, roll: str) -> bool:
    if nation is not Nation.NEUTRAL or PLAIN_FAVORS_REPLACED.claimed(t):
        return False
    spend_plain_favors(t, captain, 1)
    t.cite(USE)
    return True
