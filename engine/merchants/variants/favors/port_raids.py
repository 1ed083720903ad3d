"""The favors for defending a port, and for winning one."""

from engine.merchants.base.board.chart import Nation
from engine.merchants.base.captain.privateers import employer
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids.raids import Raid
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import gain_favors
from engine.merchants.variants.port_raid import liberation, plunder, siege

CONQUEST = FAVORS.clause("privateer-conquest", 2)
DEFEND_PORT = FAVORS.clause("defend-port", 2)
DEFEND_NAVY = FAVORS.clause("defend-navy", 1)
DEFEND_NEUTRAL = FAVORS.clause("defend-neutral-port", fixed="A neutral port has no nation to owe the favors.")

DEFENCE_PAYOUT = FAVORS.dispute(
    "defence-payout",
    (DEFEND_PORT, DEFEND_NAVY),
    "Are the favors for a defence earned by volunteering or by winning?",
    {
        "on-declaring": "By taking up the defence, whatever follows.",
        "on-success": "Only if the attack fails and the defender survives.",
    },
    "The text sets no condition here, and says so elsewhere in the same list when success is needed.",
)


@liberation.CONQUERED.listen
def reward_conquest(t: Caribbean, captain: Captain) -> None:
    if t.under(CONQUEST):
        gain_favors(t, captain, t.number(CONQUEST), employer(captain))


@siege.DEFENDING.listen
def reward_volunteer(t: Caribbean, captain: Captain) -> None:
    reward_defence(t, captain, "on-declaring")


@plunder.HELD.listen
def reward_survivor(t: Caribbean, captain: Captain) -> None:
    reward_defence(t, captain, "on-success")


def reward_defence(t: Caribbean, captain: Captain, moment: str) -> None:
    nation = Raid(t.world).raid_nation
    if nation is Nation.NEUTRAL:
        t.cite(DEFEND_NEUTRAL)
    elif t.playing(FAVORS) and t.reading(DEFENCE_PAYOUT) == moment and t.under(DEFEND_PORT):
        gain_favors(t, captain, t.number(DEFEND_PORT), nation)
