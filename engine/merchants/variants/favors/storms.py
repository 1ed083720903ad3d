"""No nation has any pull with the weather."""

from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.seas.favors import FAVOR_AGAINST_STORM
from engine.merchants.variants.favors import FAVORS

NO_STORMS = FAVORS.clause("no-storms")


@FAVOR_AGAINST_STORM.listen
def refuse_the_favor(t: Caribbean, captain: Captain) -> None:
    t.refuse(NO_STORMS, "No favor is of any use against a storm.")
