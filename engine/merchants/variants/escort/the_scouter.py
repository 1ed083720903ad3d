"""A player who escorts the captain that made the attack."""

from engine.merchants.base.captain.bounties import DEED_DONE
from engine.merchants.base.captain.captains import lose_contact
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.captain.specialists import has_functional_lookout
from engine.merchants.base.combat.battle import defender_of
from engine.merchants.base.combat.sequence import ROUND
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.variants.escort import ESCORT
from engine.merchants.variants.escort.assault import incur_penalty, require_fair_game
from engine.merchants.variants.escort.standing_in import FIGHTS_BESIDE, require_opening, tokens_bind
from engine.merchants.variants.overhaul import OVERHAUL
from engine.merchants.variants.trade.meeting import part
from engine.merchants.variants.turns import tokens
from engine.merchants.variants.turns.phases import NOT_WAITING
from engine.merchants.variants.turns.tokens import has_cancelled_wait, note_allies, retrieve_token

NEEDS_OVERHAUL = ESCORT.clause("scouter-needs-overhaul")
ESCORT_SCOUTER = ESCORT.clause("escort-scouter")
CONSENT = ESCORT.clause(
    "scouter-consent", fixed="It is a player's own choice, and the move is entered once it is made."
)
AFTER_CANCELLING = ESCORT.clause("scouter-after-cancelling")
TARGET_LOOKOUT = ESCORT.clause("target-lookout")


@GAME.move("{captain} escorts {rival} in the attack", under=ESCORT_SCOUTER)
def escort_the_scouter(t: Caribbean, captain: Captain, rival: Captain) -> None:
    """Straight after the attack, and only if the attacker agrees. The escort then fights the battle."""
    if not t.playing(OVERHAUL):
        t.refuse(NEEDS_OVERHAUL, f"{OVERHAUL} is not in play.")
    if t.battle.attacker is not rival:
        t.refuse(ROUND, f"{rival} has attacked nobody.")
    require_opening(t)
    require_free(t, captain)
    if captain.in_port or captain.zone is not rival.zone:
        t.withhold(ESCORT_SCOUTER, f"{captain} is not at sea off {rival.zone}.")
    target = defender_of(t)
    wary = target.as_captain
    if wary is not None and has_functional_lookout(t, wary):
        t.refuse(TARGET_LOOKOUT, f"{wary} has a Lookout.")
    t.cite(CONSENT)
    if tokens.has_wait_or_visit_ready(captain):
        retrieve_token(captain)
    elif tokens_bind(t, captain) and not (has_cancelled_wait(captain) and t.under(AFTER_CANCELLING)):
        t.withhold(ESCORT_SCOUTER, f"{captain} has no wait or visit token ready.", remedy=NOT_WAITING(captain))
    note_allies(t, captain, rival)
    require_fair_game(t, captain, target)
    if not FIGHTS_BESIDE.claimed(t, captain, rival):
        # The scouter leaves the battle here, so what his attack earned him is settled now.
        DEED_DONE.announce(t, rival)
        t.battle.attacker = captain
    lose_contact(t, captain)
    part(t, captain)
    incur_penalty(t, captain, target)
