"""Favors for missions, and national favors in place of the plain ones."""

from engine.merchants.base.board.chart import PRINTED_NATION, Nation
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import missions
from engine.merchants.seas import favors
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import BY_NATION, gain_favors, spend_favors

MISSION = FAVORS.clause("mission", 2)
DEFAULT_NATION = FAVORS.clause("mission-default-nation")

PAYOUT = FAVORS.dispute(
    "mission-payout",
    (MISSION, DEFAULT_NATION),
    "Does claiming a mission earn favors, as well as the two for completing it?",
    {
        "claim-one-complete-two": "Yes: the usual one.",
        "complete-only": "No: only completing it does.",
        "two-each": "Yes: two, the same as completing it.",
    },
    "The text says that claiming grants favors, but raises the number only for completing.",
)


@favors.PLAIN_FAVORS_REPLACED.claim
def replace_plain_favors(t: Caribbean) -> bool:
    return t.in_force(BY_NATION)


@favors.PAID_TO_THE_PORT.claim
def pay_with_local_favors(t: Caribbean, captain: Captain, count: int) -> bool:
    nation = captain.waters.nation
    if t.in_force(BY_NATION) and nation is not Nation.NEUTRAL:
        spend_favors(t, captain, count, nation)
    return t.playing(FAVORS)


@missions.CLAIMED.listen
def reward_claiming(t: Caribbean, captain: Captain) -> None:
    if not t.playing(FAVORS):
        return
    reading = t.reading(PAYOUT)
    if reading == "two-each" and t.under(MISSION):
        reward(t, captain, t.number(MISSION))
    elif reading != "complete-only" and t.under(favors.FOR_MISSIONS):
        reward(t, captain, t.number(favors.FOR_MISSIONS, "claim"))


@missions.COMPLETED.listen
def reward_completing(t: Caribbean, captain: Captain) -> None:
    if t.under(MISSION):
        reward(t, captain, t.number(MISSION))
    elif t.playing(FAVORS) and t.under(favors.FOR_MISSIONS):
        reward(t, captain, t.number(favors.FOR_MISSIONS, "complete"))


def reward(t: Caribbean, captain: Captain, count: int) -> None:
    nation = PRINTED_NATION[captain.zone] if t.under(DEFAULT_NATION) else captain.waters.nation
    if nation is Nation.NEUTRAL:
        t.remind(f"No nation here owes {captain} favors. If the card names one, say that they are gained.")
    else:
        gain_favors(t, captain, count, nation)
