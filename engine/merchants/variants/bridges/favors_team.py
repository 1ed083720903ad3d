"""Letters of Marque, which a team game sells for favors."""

from engine.core.sentences import form
from engine.merchants.base.board.chart import COUNTRY, Nation
from engine.merchants.base.board.ports import port_activity
from engine.merchants.base.captain import privateers
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.privateers import ISSUER, PRIVATEER, HeldMission, Mission, is_privateer, serves
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean, Source
from engine.merchants.base.port import missions
from engine.merchants.seas.favors import spend_plain_favors
from engine.merchants.variants.favors import FAVORS
from engine.merchants.variants.favors.holding import NationFavors
from engine.merchants.variants.team import TEAM

BUY = TEAM.clause("buy-marque", 5)
REQUIRES_FAVORS = TEAM.clause("marque-requires-favors", firm=True)
PIRATES_ONLY = TEAM.clause("marque-pirates-only")
OWN_PORT = TEAM.clause("marque-own-port")
NO_BOUNTY = TEAM.clause("marque-no-bounty")
NO_GLORY = TEAM.clause("marque-no-glory")
NOT_A_MISSION = TEAM.clause("marque-not-mission")


@GAME.move("{captain} buys a Letter of Marque", under=BUY)
def buy_letter(t: Caribbean, captain: Captain) -> None:
    """A port activity, paid in the favors of the team's nation."""
    if not t.playing(FAVORS):
        t.refuse(REQUIRES_FAVORS, f"{FAVORS} is not in play.")
    port = port_activity(t, captain)
    nation = captain.nation
    if nation is Nation.NEUTRAL:
        t.withhold(BUY, f"{captain} has no nation to serve.")
        return
    if not captain.pirate:
        t.refuse(PIRATES_ONLY, f"{captain} is not a pirate.")
    if port.nation is not nation or not captain.in_port:
        t.refuse(OWN_PORT, f"{captain} is not in a port of {COUNTRY[nation]}.")
    if captain.wanted_by(nation):
        t.refuse(NO_BOUNTY, f"{captain} has a bounty from {COUNTRY[nation]}.")
    if is_privateer(captain):
        t.refuse(BUY, f"{captain} already holds one.")
    if HeldMission(captain).mission is not Mission.NONE and not t.under(NOT_A_MISSION):
        t.refuse(missions.LIMIT, f"{captain} holds {HeldMission(captain).mission}, and must abandon it first.")
    if t.is_off(REQUIRES_FAVORS) and not t.playing(FAVORS):
        spend_plain_favors(t, captain, t.number(BUY))
    else:
        held = NationFavors(captain).favors[nation]
        if held < t.number(BUY):
            t.refuse(BUY, f"That takes {t.number(BUY)} {nation} favors, and {captain} has {held}.")
        NationFavors(captain).favors[nation] = max(0, held - t.number(BUY))
    t.cite(PRIVATEER)
    serves(t, captain, nation)


@privateers.LETTER_IS_NO_MISSION.claim
def hold_apart(t: Caribbean) -> bool:
    return t.under(NOT_A_MISSION)


@GAME.move(
    form("{captain} completes the Letter of Marque", completed=True),
    form("{captain} abandons the Letter of Marque", completed=False),
    under=NOT_A_MISSION,
)
def end_letter(t: Caribbean, captain: Captain, completed: bool) -> None:
    """In a team game, where the letter is not the captain's mission."""
    require_free(t, captain)
    if not is_privateer(captain):
        t.withhold(NOT_A_MISSION, f"{captain} holds no Letter of Marque.")
        return
    if completed:
        if not t.under(NO_GLORY):
            award_glory(t, captain, Source.MISSION, t.number(missions.GLORY))
        t.remind(f"Say what the card gives {captain}.")
    serves(t, captain, Nation.NEUTRAL)


@missions.COMPLETING.listen
def complete_no_letter(t: Caribbean, captain: Captain, mission: Mission) -> None:
    if ISSUER[mission] is not Nation.NEUTRAL:
        t.refuse(NOT_A_MISSION, f'It is no mission. Say "{captain} completes the Letter of Marque".')


@missions.NO_GLORY_FOR_COMPLETING.claim
def score_no_letter(t: Caribbean, mission: Mission) -> bool:
    return ISSUER[mission] is not Nation.NEUTRAL and t.under(NO_GLORY)
