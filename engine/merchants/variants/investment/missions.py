"""What a card means by a bounty, now that a captain can hold one without being a pirate."""

from engine.merchants.base.board.chart import COUNTRY, Nation
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.port import missions
from engine.merchants.variants.investment import INVESTMENT

BOUNTY_MISSIONS = INVESTMENT.clause("bounty-missions")
NO_BOUNTY_MISSIONS = INVESTMENT.clause("no-bounty-missions")
GASPAR = INVESTMENT.clause("gaspar-de-rivera")
NAMED_BOUNTY = INVESTMENT.clause("named-bounty-missions")
SPANISH_EXAMPLE = INVESTMENT.example("spanish-bounty-example", of=NAMED_BOUNTY)


@missions.BOUNTY_REQUIRED.listen
def require_a_pirate(t: Caribbean, captain: Captain) -> None:
    if t.under(BOUNTY_MISSIONS) and not captain.pirate:
        t.refuse(BOUNTY_MISSIONS, f"{captain} is not a pirate.")


@missions.CLEAN_ENOUGH_FOR_A_MISSION.claim
def accept_non_pirates(t: Caribbean, captain: Captain) -> bool:
    return not captain.pirate and t.under(NO_BOUNTY_MISSIONS)


@missions.CLEAN_ENOUGH_FOR_GASPAR.claim
def accept_an_honest_gaspar(t: Caribbean, captain: Captain) -> bool:
    return not captain.pirate and t.under(GASPAR)


@missions.HAS_OWN_MISSION_BAR.claim
def refuse_named_bounty(t: Caribbean, captain: Captain, nation: Nation) -> bool:
    if captain.pirate or not t.playing(INVESTMENT):
        return False
    if nation is Nation.SPANISH:
        t.cite(SPANISH_EXAMPLE)
    t.refuse(NAMED_BOUNTY, f"{captain} is no pirate, but has a bounty from {COUNTRY[nation]}.")
    return True
