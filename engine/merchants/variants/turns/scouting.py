"""A captain's scout: putting it off, whom it may not seek, and what a battle leaves of it."""

from engine.merchants.base.captain import captains
from engine.merchants.base.captain.readiness import require_alive, require_free
from engine.merchants.base.combat import battle
from engine.merchants.base.npcs import npc_battle
from engine.merchants.base.npcs.npc_battle import NpcFind
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Npc
from engine.merchants.base.raids import merchant_raids
from engine.merchants.base.rounds import actions
from engine.merchants.base.rounds.actions import Action, Clock, spend_action
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.scouting_limits import ScoutingTries
from engine.merchants.variants.turns import TURNS, phases
from engine.merchants.variants.turns.phases import PASSING, PHASE_ORDER, Scout, drop_find, in_step, quarry_has_come
from engine.merchants.variants.turns.spending import DECLARE_TARGET
from engine.merchants.variants.turns.tokens import ActionTokens, Token, has_fought, retrieve_token

DELAYED = TURNS.clause("scout-delayed")
WASTED = TURNS.clause("scout-wasted")
NO_RESCOUT = TURNS.clause("no-rescout")
NO_RESCOUT_ALLY = TURNS.clause("no-rescout-ally")
CEASEFIRE = TURNS.clause("ceasefire")

SCOUT_WINDOW = TURNS.dispute(
    "delayed-scout-window",
    (DECLARE_TARGET, DELAYED, WASTED),
    "How long does a scout wait for a target that has not yet entered the sea-zone?",
    {
        "this-action": "Until the action ends, with its wait phase.",
        "this-round": "Until the round ends, while the scout goes on laying tokens.",
    },
    "No deadline is given, but every action starts afresh, and the wait token is the way offered to intercept.",
)
ACTION_AFTER_BATTLE = TURNS.dispute(
    "action-after-battle",
    (PHASE_ORDER,),
    "Does a captain who is attacked, and survives, still use the token that was revealed?",
    {"keeps-action": "Yes, if it is still legal.", "loses-action": "No: the battle uses up both sides' actions."},
    "Nothing takes the token away, and Escort makes losing it the price of calling for help.",
)


@battle.SCOUT_PUT_OFF.claim
def name_the_quarry(t: Caribbean, captain: Captain, rival: Captain) -> bool:
    if captain is rival:
        return False
    if in_step(t):
        require_free(t, captain)
        require_alive(t, rival)
    # A stated fight counts even if no round has been begun.
    if ActionTokens(captain).fought_against[rival]:
        t.refuse(NO_RESCOUT, f"{captain} has fought {rival} this turn.")
    if ActionTokens(captain).fought_beside[rival]:
        t.refuse(NO_RESCOUT_ALLY, f"{captain} has fought beside {rival} this turn.")
    if not in_step(t):
        return False
    require_named(t, captain, rival)
    absent = not captain.in_port and (rival.in_port or rival.zone is not captain.zone) and t.under(DELAYED)
    if absent:
        spend_action(t, captain, 1, Action.SCOUT)
        Scout(captain).scout_put_off = True
        t.remind(f"If {rival} arrives, say this again, and roll then.")
    Scout(captain).quarry = rival
    return absent


def require_named(t: Caribbean, captain: Captain, rival: Captain | None) -> None:
    if quarry_has_come(t, captain) and Scout(captain).quarry is not rival:
        t.refuse(DECLARE_TARGET, f"{captain} has named {Scout(captain).quarry}.")
    if Scout(captain).quarry is not rival:
        Scout(captain).scout_put_off = False


@npc_battle.SCOUTING_FOR_NPC.listen
def name_the_npc(t: Caribbean, captain: Captain, npc: Npc) -> None:
    if in_step(t):
        if ScoutingTries(captain).fought_npc[npc]:
            t.refuse(NO_RESCOUT, f"{captain} has fought {npc} this turn.")
        require_named(t, captain, None)
        Scout(captain).quarry_npc = npc


@merchant_raids.SEEKING.listen
def name_the_merchant(t: Caribbean, captain: Captain) -> None:
    if in_step(t):
        require_named(t, captain, None)


@phases.ACTION_ENDS.listen
def give_up_waiting(t: Caribbean) -> None:
    for captain in t.players:
        if Scout(captain).scout_put_off and t.reading(SCOUT_WINDOW) == "this-action":
            call_off(t, captain)


@PASSING.listen
def call_off(t: Caribbean, captain: Captain) -> None:
    if Scout(captain).scout_put_off and t.under(WASTED):
        t.remind(f"The scout of {captain} is called off, and its action is wasted.")
        Scout(captain).scout_put_off = False
        Scout(captain).quarry = None


@sailing.ARRIVED.listen
def leave_the_ambush(t: Caribbean, captain: Captain) -> None:
    call_off(t, captain)


@actions.TURN_ENDS.listen
def forget_the_turn(t: Caribbean, captain: Captain) -> None:
    call_off(t, captain)
    for rival in t.players:
        ActionTokens(captain).fought_against[rival] = False
        ActionTokens(captain).fought_beside[rival] = False


@captains.DYING.listen
def lose_the_quarry(t: Caribbean, captain: Captain) -> None:
    for other in t.players:
        if Scout(other).quarry is captain:
            call_off(t, other)
            drop_find(other)


def is_first_round(t: Caribbean) -> bool:
    return t.playing(TURNS) and Clock(t.world).round == 1


@battle.ATTACKING.listen
def keep_the_ceasefire(t: Caribbean, captain: Captain, rival: Captain) -> None:
    if is_first_round(t):
        t.refuse(CEASEFIRE, "No player may attack another in the first round.")


@battle.BATTLE_ENDING.listen
def take_up_the_scouts(t: Caribbean) -> None:
    """A battle breaks off all contact with its ships, but other finds of the same phase still stand."""
    if not in_step(t):
        return
    for captain in t.players:
        scout = Scout(captain)
        for npc in NPCS:
            # It may have stepped in after the attack was made.
            if captain.in_battle and captain.alive and t.battle.npc is npc:
                ScoutingTries(captain).fought_npc[npc] = True
        interrupted = t.battle.defender is captain and captain.alive and has_business(captain)
        if interrupted and t.reading(ACTION_AFTER_BATTLE) == "loses-action":
            retrieve_token(captain)
            drop_find(captain)
        if scout.standing > 0:
            for rival in t.players:
                if rival is not captain and scout.quarry is rival and not has_fought(captain, rival):
                    captain.found = rival
            for npc in NPCS:
                if scout.quarry_npc is npc and t.npcs[npc].in_play and not ScoutingTries(captain).fought_npc[npc]:
                    NpcFind(captain).found_npc = npc


def has_business(captain: Captain) -> bool:
    return ActionTokens(captain).ready_token is not Token.NONE or Scout(captain).standing > 0
