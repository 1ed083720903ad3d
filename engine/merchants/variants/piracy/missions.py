"""The missions that the brethren keep from a traitor."""

from engine.merchants.base.captain.privateers import Mission
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import missions
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.status import PirateRecord

CLAIM_BAN = PIRACY.clause("traitor-claim-ban")
COMPLETE_BAN = PIRACY.clause("traitor-complete-ban")


def is_shunned(t: Caribbean, captain: Captain, mission: Mission) -> bool:
    return (
        t.playing(PIRACY)
        and mission in (Mission.PIRATE_LEAGUE, Mission.JOINED_FORCES)
        and PirateRecord(captain).traitor
    )


@missions.CLAIMING.listen
def ban_claiming(t: Caribbean, captain: Captain, mission: Mission) -> None:
    if is_shunned(t, captain, mission):
        t.refuse(CLAIM_BAN, f"{captain} is a traitor.")


@missions.COMPLETING.listen
def ban_completing(t: Caribbean, captain: Captain, mission: Mission) -> None:
    if is_shunned(t, captain, mission):
        t.refuse(COMPLETE_BAN, f"{captain} is a traitor.")
