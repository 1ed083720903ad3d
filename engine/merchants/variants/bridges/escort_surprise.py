"""An escort who steps in while the broadside of a surprise attack waits for its dice."""

from engine.merchants.base.captain.specialists import has_functional_lookout
from engine.merchants.base.combat.battle import defender_of
from engine.merchants.base.combat.hits import Gunnery
from engine.merchants.base.combat.sequence import Rank, step
from engine.merchants.base.combat.stations import Stage
from engine.merchants.base.pieces import Caribbean, Fighter
from engine.merchants.variants.escort.standing_in import STEP_IN, is_springing
from engine.merchants.variants.surprise.broadside import Ambush
from engine.merchants.variants.surprise.tokens import LOOKOUT


def has_lost_its_mark(t: Caribbean, fighter: Fighter) -> bool:
    mark = Gunnery(fighter).mark
    return t.battle.raging and is_springing(fighter) and mark is not None and not mark.in_battle


@step(Rank.LANDING, "the broadside of {fighter} meets the escort", has_lost_its_mark, Stage.OPENING, under=STEP_IN)
def meet_the_escort(t: Caribbean, fighter: Fighter) -> None:
    """The escort fights the whole battle, and that begins with the broadside."""
    escort = defender_of(t)
    captain = escort.as_captain
    Gunnery(fighter).mark = escort
    if captain is not None and has_functional_lookout(t, captain) and t.under(LOOKOUT):
        Gunnery(fighter).shots = 0
        Ambush(t.battle).ambusher = None
