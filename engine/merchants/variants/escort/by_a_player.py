"""A player who fights in the place of another captain, or of an NPC."""

from engine.core.hooks import Event
from engine.core.sentences import form
from engine.merchants.base.captain.bounties import Cause, give_bounty
from engine.merchants.base.captain.captains import lose_contact
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.combat import battle
from engine.merchants.base.combat.battle import DEFEAT_BOUNTY, prey_on
from engine.merchants.base.combat.stations import Combat
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_battle import prey_on_npc
from engine.merchants.base.pieces import Captain, Caribbean, Npc, NpcShip
from engine.merchants.base.voyage.scouting_limits import note_npc_fight
from engine.merchants.variants.escort import ESCORT, standing_in
from engine.merchants.variants.escort.standing_in import STEP_IN, BattleEscort, Escorted, admit_escort, tokens_bind
from engine.merchants.variants.piracy import PIRACY
from engine.merchants.variants.piracy.npc_hunting import weigh_attack_on_npc
from engine.merchants.variants.piracy.status import in_treaty, weigh_attack
from engine.merchants.variants.team.conduct import keep_the_truce
from engine.merchants.variants.trade.meeting import part
from engine.merchants.variants.turns import tokens
from engine.merchants.variants.turns.phases import NOT_WAITING
from engine.merchants.variants.turns.tokens import has_cancelled_wait, has_wait_or_visit_ready, retrieve_token

PERMISSION = ESCORT.clause("permission", fixed="It is a player's own choice, and the move is entered once it is made.")
ESCORT_BOUNTY = ESCORT.clause("escort-bounty")
ESCORT_TRAITOR = ESCORT.clause("escort-traitor")
ESCORT_NPC = ESCORT.clause("escort-npc")
MOVE_TOGETHER = ESCORT.clause("move-together")
LEAVE_TOGETHER = ESCORT.clause("leave-port-together")
TOGETHER_EXPIRES = ESCORT.clause("together-expires", fixed="The table keeps only the latest move.")

CANCELLED_TOKEN = ESCORT.dispute(
    "cancelled-token",
    (STEP_IN, standing_in.ESCORTED_PAYS, standing_in.AFTER_CANCELLING),
    "Can a player who has taken back a wait token to cancel the action still step in as an escort?",
    {
        "still-ready": "Yes: until the action ends, a cancelled wait serves for every kind of escort.",
        "listed-cases-only": "No: it serves only the captain who is escorted.",
    },
    "The cost is explained as a wasted action, which has been paid, and each passage on a cancelled token accepts it.",
)

ESCORTING_NPC = Event[Caribbean, Captain, NpcShip]("{captain} escorts {npc}")


@GAME.move(
    form("{captain} escorts {rival}", ward_pays=False),
    form("{captain} escorts {rival}, who gives up the token", ward_pays=True),
    under=STEP_IN,
)
def escort(t: Caribbean, captain: Captain, rival: Captain, ward_pays: bool) -> None:
    """Straight after the attack, and only if the defender agrees. The escort then fights the battle."""
    if t.battle.defender is not rival:
        t.refuse(PERMISSION, f"Nobody is attacking {rival}.")
    come_alongside(t, captain, rival)
    t.cite(PERMISSION)
    if ward_pays:
        pay_for_the_escort(t, rival)
    elif not sail_in_company(t, captain, rival):
        give_up_token(t, captain)
    Escorted(rival).was_escorted = True
    tokens.note_allies(t, captain, rival)
    if not standing_in.FIGHTS_BESIDE.claimed(t, captain, rival):
        t.battle.defender = captain
    take_the_fight(t, captain)


@GAME.move("{captain} escorts {npc}", under=ESCORT_NPC)
def escort_npc(t: Caribbean, captain: Captain, npc: Npc) -> None:
    """Straight after another player has attacked it. The escort then fights the battle."""
    attacker = t.battle.attacker
    if attacker is None or t.battle.npc is not npc:
        t.refuse(PERMISSION, f"Nobody is attacking {npc}.")
        return
    come_alongside(t, captain, attacker)
    give_up_token(t, captain)
    note_npc_fight(t, captain, t.npcs[npc])
    if not standing_in.FIGHTS_BESIDE.claimed(t, captain, t.npcs[npc]):
        t.battle.npc = Npc.NOBODY
        t.battle.defender = captain
    BattleEscort(t.battle).escorted_npc = npc
    take_the_fight(t, captain)
    ESCORTING_NPC.announce(t, captain, t.npcs[npc])


def come_alongside(t: Caribbean, captain: Captain, fighter: Captain) -> None:
    require_free(t, captain)
    if captain.in_port or captain.zone is not fighter.zone:
        t.withhold(STEP_IN, f"{captain} is not at sea off {fighter.zone}.")
    admit_escort(t)


def sail_in_company(t: Caribbean, captain: Captain, rival: Captain) -> bool:
    if not tokens.moved_together(captain, rival):
        return False
    together = t.under(LEAVE_TOGETHER) if tokens.ActionTokens(captain).came_from_port else t.under(MOVE_TOGETHER)
    if together:
        t.cite(TOGETHER_EXPIRES)
    return together


def give_up_token(t: Caribbean, captain: Captain) -> None:
    if has_wait_or_visit_ready(captain):
        retrieve_token(captain)
    elif tokens_bind(t, captain) and not (has_cancelled_wait(captain) and t.reading(CANCELLED_TOKEN) == "still-ready"):
        t.withhold(STEP_IN, f"{captain} has no wait or visit token ready.", remedy=NOT_WAITING(captain))


def pay_for_the_escort(t: Caribbean, ward: Captain) -> None:
    t.rely_on(standing_in.ESCORTED_PAYS)
    if has_wait_or_visit_ready(ward):
        retrieve_token(ward)
    elif tokens_bind(t, ward) and not (has_cancelled_wait(ward) and t.under(standing_in.AFTER_CANCELLING)):
        t.withhold(standing_in.ESCORTED_PAYS, f"{ward} has no wait or visit token ready.", remedy=NOT_WAITING(ward))


def take_the_fight(t: Caribbean, captain: Captain) -> None:
    attacker = t.battle.attacker
    lose_contact(t, captain)
    part(t, captain)
    BattleEscort(t.battle).escorting_captain = captain
    if attacker is None:
        engage_npc(t, captain, t.npcs[t.battle.npc])
        return
    if not t.battle.against_a_pirate:
        t.cite(standing_in.BOUNTY_FIRST)
    keep_the_truce(t, captain, attacker)
    tokens.note_foes(t, captain, attacker)
    if t.playing(PIRACY) and in_treaty(t, captain) and in_treaty(t, attacker) and t.under(ESCORT_TRAITOR):
        weigh_attack(t, captain, attacker)
    if not attacker.pirate and t.under(ESCORT_BOUNTY):
        prey_on(t, captain, attacker)
    # It is the escort who has picked this fight, so winning it is as lawful as beating a pirate.
    if not captain.pirate and t.under(ESCORT_BOUNTY):
        t.battle.against_a_pirate = True


def engage_npc(t: Caribbean, captain: Captain, ship: NpcShip) -> None:
    if t.playing(PIRACY) and ship.pirate and in_treaty(t, captain) and t.under(ESCORT_TRAITOR):
        weigh_attack_on_npc(t, captain, ship)
    if not ship.pirate and t.under(ESCORT_BOUNTY):
        prey_on_npc(t, captain, ship)


@battle.DEFEATED.listen
def answer_for_the_victory(t: Caribbean, winner: Captain, loser: Captain) -> None:
    escorted = BattleEscort(t.battle).escorting_captain is winner and t.battle.attacker is loser
    if (
        escorted
        and not Combat(t.battle).ashore
        and not loser.pirate
        and t.under(ESCORT_BOUNTY)
        and t.under(DEFEAT_BOUNTY)
    ):
        give_bounty(t, winner, loser.nation, Cause.DEED, t.number(DEFEAT_BOUNTY))
