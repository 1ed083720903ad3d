"""A round as a run of actions: how each opens, is revealed and closes."""

from engine.merchants.base.board.chart import Zone
from engine.merchants.base.captain import captains
from engine.merchants.base.combat import battle
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds import actions
from engine.merchants.base.rounds.actions import ACTIONS, Clock
from engine.merchants.base.rounds.rounds import RETURN, TOO_SOON_TO_START
from engine.merchants.base.voyage import storms
from engine.merchants.variants.turns import TURNS, phases
from engine.merchants.variants.turns.phases import Schedule, SharedAction, anyone_holds, drop_find, in_step
from engine.merchants.variants.turns.tokens import ActionTokens, Token, has_come_from, retrieve_token

DIE_STARTS = TURNS.clause("die-starts", 1, fixed=True, least=1)
STORM = TURNS.clause("storm")
AGAINST_WIND = TURNS.clause("against-wind")
WAIT_REVEAL = TURNS.clause("wait-reveal", firm=True)


@actions.PLAYED_ALL_AT_ONCE.claim
def share_the_turn(t: Caribbean) -> bool:
    return t.playing(TURNS)


@actions.SHARED_TURN_BEGINS.listen
def open_round(t: Caribbean) -> None:
    Clock(t.world).shared_turn = True
    for captain in t.players:
        Schedule(captain).out_for_the_round = False
        # A caravel's move between rounds belongs to no action.
        has_come_from(t, captain, Zone.CARIBBEAN_SEA, False, False)
        actions.TURN_BEGINS.announce(t, captain)
    open_action(t, t.number(DIE_STARTS))
    if storms.Storms(t.world).stormy:
        ride_out_the_storm(t)


def open_action(t: Caribbean, die: int) -> None:
    step = SharedAction(t.world)
    step.turn_die = die
    step.laying_tokens = True
    Clock(t.world).actions = max(0, t.figure(ACTIONS) - die + 1)
    for captain in t.players:
        schedule = Schedule(captain)
        schedule.skipping = schedule.actions_to_skip > 0
        schedule.actions_to_skip = max(0, schedule.actions_to_skip - 1)
    reveal_when_ready(t)


def owes_a_token(t: Caribbean, captain: Captain) -> bool:
    """A player who may start a new captain is waited for too."""
    schedule = Schedule(captain)
    return ActionTokens(captain).hidden_token is Token.NONE and not schedule.skipping and not schedule.out_for_the_round


def reveal_when_ready(t: Caribbean) -> None:
    step = SharedAction(t.world)
    if step.laying_tokens:
        if not any(owes_a_token(t, captain) for captain in t.players):
            reveal(t)
    elif any_face_down(t) and (not anyone_holds(t, Token.WAIT) or t.is_off(WAIT_REVEAL)):
        t.cite(WAIT_REVEAL)
        phases.REPLACING_TOKENS.announce(t)
        step.tokens_replaced = True
        turn_over(t)


def reveal(t: Caribbean) -> None:
    t.cite(phases.REVEAL)
    SharedAction(t.world).laying_tokens = False
    Clock(t.world).actions = max(0, Clock(t.world).actions - 1)
    turn_over(t)
    phases.REVEALED.announce(t)


def any_face_down(t: Caribbean) -> bool:
    return any(ActionTokens(captain).hidden_token is not Token.NONE for captain in t.players)


def turn_over(t: Caribbean) -> None:
    SharedAction(t.world).movers_have_gone = False
    for captain in t.players:
        planner = ActionTokens(captain)
        if planner.hidden_token is not Token.NONE:
            planner.ready_token = planner.hidden_token
            planner.hidden_token = Token.NONE


@storms.STORM_BREAKS.listen
def ride_out_the_storm(t: Caribbean) -> None:
    if in_step(t) and SharedAction(t.world).turn_die == t.figure(DIE_STARTS):
        for captain in t.players:
            if captain.alive and not captain.in_port and t.under(STORM):
                Schedule(captain).skipping = True
                ActionTokens(captain).hidden_token = Token.NONE
                retrieve_token(captain)
        reveal_when_ready(t)


def close_action(t: Caribbean) -> None:
    phases.require_no_fight(t)
    phases.PASSING_FINDS.announce(t)
    if phases.an_npc_has_a_find(t):
        t.refuse(phases.PHASE_ORDER, "An NPC has found a captain, and has yet to attack.")
    phases.CLOSING_ACTION.announce(t)
    clear_action(t)


def clear_action(t: Caribbean) -> None:
    phases.ACTION_ENDS.announce(t)
    for captain in t.players:
        ActionTokens(captain).hidden_token = Token.NONE
        ActionTokens(captain).cancelled_wait = False
        ActionTokens(captain).replaced_wait = False
        ActionTokens(captain).moved_this_action = False
        # A new captain starts only as a round does.
        if not captain.alive:
            Schedule(captain).out_for_the_round = True
        retrieve_token(captain)
        drop_find(captain)
        phases.close_business(t, captain)
    SharedAction(t.world).tokens_replaced = False
    SharedAction(t.world).phase_interrupted = Token.PORT
    SharedAction(t.world).movers_have_gone = False


def close_round(t: Caribbean) -> None:
    # If everyone ends the turn early, the actions that were not played pay for any move against the wind.
    unplayed = max(0, t.figure(ACTIONS) - SharedAction(t.world).turn_die)
    for captain in t.players:
        Schedule(captain).actions_to_skip = max(0, Schedule(captain).actions_to_skip - unplayed)
        actions.TURN_ENDS.announce(t, captain)
    SharedAction(t.world).laying_tokens = False
    Clock(t.world).shared_turn = False
    Clock(t.world).actions = 0
    t.remind(f"Round {Clock(t.world).round} is over.")
    actions.ROUND_ENDS.announce(t)


@captains.DYING.listen
def drop_out(t: Caribbean, captain: Captain) -> None:
    if in_step(t):
        Schedule(captain).out_for_the_round = True
        ActionTokens(captain).hidden_token = Token.NONE
        retrieve_token(captain)
        reveal_when_ready(t)


@battle.BATTLE_ENDING.listen
def go_on(t: Caribbean) -> None:
    # The battle may have used up the last wait token.
    if in_step(t):
        reveal_when_ready(t)


@captains.STARTED.listen
def start_with_the_round(t: Caribbean, captain: Captain) -> None:
    if in_step(t) and Schedule(captain).out_for_the_round:
        t.refuse(
            RETURN, f"A new captain starts as the next turn of {captain} begins.", remedy=TOO_SOON_TO_START(captain)
        )
