"""What players do with their tokens: laying one, waiting, passing and ending the action."""

from engine.core.hooks import Gap
from engine.core.table import Remedy
from engine.merchants.base.captain.readiness import require_alive, require_free
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds import actions
from engine.merchants.base.rounds.actions import ACTIONS, Clock
from engine.merchants.base.voyage import storms
from engine.merchants.variants.turns import TURNS, cycle, phases
from engine.merchants.variants.turns.cycle import close_action, close_round, open_action, reveal_when_ready
from engine.merchants.variants.turns.phases import Schedule, SharedAction, anyone_holds, drop_find, in_step, phase
from engine.merchants.variants.turns.tokens import ActionTokens, Token, retrieve_token

SECRET_TOKEN = TURNS.clause("secret-token", fixed="It is what the variant is. Play without the variant instead.")
NEXT_ACTION = TURNS.clause("next-action", firm=True)
WAIT_CANCEL = TURNS.clause("wait-cancel")
WAIT_NEW_TOKEN = TURNS.clause("wait-new-token")
CANCEL_FIRST = TURNS.clause("wait-cancel-first")
INTERRUPT = TURNS.clause("wait-interrupt")
INTERCEPT = TURNS.clause("intercept-example")

NO_PLACE_FOR_A_TOKEN = Gap[Captain]()
NOTHING_LEFT = Gap[[]]()


@GAME.move("{captain} lays a {action_token} token", under=SECRET_TOKEN)
def lay_token(t: Caribbean, captain: Captain, token: Token) -> None:
    """Face down, or after a wait token. The last one laid reveals them all, and the first ends the action before."""
    require_a_round(t, remedy=actions.ROUND_NOT_BEGUN(False))
    require_alive(t, captain)
    if ActionTokens(captain).hidden_token is not Token.NONE:
        t.refuse(SECRET_TOKEN, f"{captain} has laid a token already.", remedy=NO_PLACE_FOR_A_TOKEN(captain))
    if ActionTokens(captain).ready_token is Token.WAIT:
        stop_waiting(t, captain, token)
        return
    if not SharedAction(t.world).laying_tokens:
        turn_the_die(t, captain)
    if Schedule(captain).out_for_the_round:
        t.refuse(SECRET_TOKEN, f"{captain} has ended the turn.", remedy=NO_PLACE_FOR_A_TOKEN(captain))
    if Schedule(captain).skipping:
        stormbound = storms.Storms(t.world).stormy and SharedAction(t.world).turn_die == t.figure(cycle.DIE_STARTS)
        if stormbound and not captain.in_port:
            t.refuse(
                cycle.STORM,
                f"{captain} is at sea in a storm, and skips this action.",
                remedy=NO_PLACE_FOR_A_TOKEN(captain),
            )
        else:
            t.refuse(
                cycle.AGAINST_WIND,
                f'{captain} skips this action. If everyone does, say "the action ends".',
                remedy=NO_PLACE_FOR_A_TOKEN(captain),
            )
    ActionTokens(captain).hidden_token = token
    reveal_when_ready(t)


def require_a_round(t: Caribbean, *, remedy: Remedy | None) -> None:
    if not in_step(t):
        t.withhold(
            NEXT_ACTION, f'No round is being played. Say "round {Clock(t.world).round + 1} begins".', remedy=remedy
        )


def is_last_action(t: Caribbean) -> bool:
    return not t.under(NEXT_ACTION) or SharedAction(t.world).turn_die >= t.figure(ACTIONS)


def turn_the_die(t: Caribbean, captain: Captain) -> None:
    if phase(t) is not Token.WAIT or anyone_holds(t, Token.WAIT) or cycle.any_face_down(t):
        t.withhold(
            NEXT_ACTION,
            'This action is not over. To skip what is left of it, say "the action ends".',
            remedy=NO_PLACE_FOR_A_TOKEN(captain),
        )
    if is_last_action(t):
        t.withhold(
            NEXT_ACTION,
            'That was the last action of the round. Say "the action ends".',
            remedy=NO_PLACE_FOR_A_TOKEN(captain),
        )
    close_action(t)
    open_action(t, SharedAction(t.world).turn_die + 1)


def stop_waiting(t: Caribbean, captain: Captain, token: Token) -> None:
    planner, now = ActionTokens(captain), phases.furthest_phase(t)
    phases.require_no_fight(t)
    planner.replaced_wait = True
    if now is Token.WAIT:
        t.rely_on(WAIT_NEW_TOKEN)
        if token is Token.WAIT:
            t.withhold(
                WAIT_NEW_TOKEN,
                "The text does not say that a wait may follow a wait.",
                silent=True,
                remedy=NO_PLACE_FOR_A_TOKEN(captain),
            )
        planner.ready_token = Token.NONE
        planner.hidden_token = token
        reveal_when_ready(t)
        return
    if phases.PLACE[token] >= phases.PLACE[now] or not t.under(INTERRUPT):
        t.withhold(
            INTERRUPT,
            f"It is the {now} phase, and only a token whose phase is over may be added.",
            remedy=phases.PHASE_NOT_REACHED(Token.WAIT),
        )
    phases.require_movers_done(t)
    if token is Token.SCOUT and now is Token.MOVE:
        t.rely_on(INTERCEPT)
    SharedAction(t.world).phase_interrupted = now
    planner.ready_token = token


@GAME.move("{captain} passes", under=SECRET_TOKEN)
def pass_action(t: Caribbean, captain: Captain) -> None:
    """Gives up whatever is left of this action: a token, a find, a port's business or a wait."""
    require_a_round(t, remedy=NOTHING_LEFT())
    phases.require_revealed(t)
    require_free(t, captain)
    if ActionTokens(captain).hidden_token is not Token.NONE:
        t.refuse(cycle.WAIT_REVEAL, f"{captain} has a token face down.", remedy=phases.TOKENS_NOT_LAID())
    if ActionTokens(captain).ready_token is Token.WAIT:
        if phase(t) is not Token.WAIT or not t.under(WAIT_CANCEL):
            t.withhold(
                WAIT_CANCEL,
                "A wait token is taken back in the wait phase.",
                remedy=phases.PHASE_NOT_REACHED(Token.WAIT),
            )
        if cycle.any_face_down(t):
            t.refuse(
                CANCEL_FIRST, f"New tokens are being laid, so {captain} lays one too.", remedy=phases.TOKENS_NOT_LAID()
            )
        ActionTokens(captain).cancelled_wait = True
    stand_down(t, captain)
    reveal_when_ready(t)


def stand_down(t: Caribbean, captain: Captain) -> None:
    phases.PASSING.announce(t, captain)
    ActionTokens(captain).hidden_token = Token.NONE
    retrieve_token(captain)
    drop_find(captain)
    phases.close_business(t, captain)


@actions.LEAVING_SHARED_TURN.listen
def sit_out(t: Caribbean, captain: Captain) -> None:
    if captain.alive:
        require_free(t, captain)
    Schedule(captain).out_for_the_round = True
    stand_down(t, captain)
    if all(Schedule(each).out_for_the_round for each in t.players):
        close_action(t)
        close_round(t)
    else:
        reveal_when_ready(t)


@GAME.move("the action ends", under=SECRET_TOKEN)
def end_action(t: Caribbean) -> None:
    """Any token that has not been used is lost. After the last action, the round ends."""
    require_a_round(t, remedy=NOTHING_LEFT())
    close_action(t)
    if is_last_action(t) or all(Schedule(each).out_for_the_round for each in t.players):
        close_round(t)
    else:
        open_action(t, SharedAction(t.world).turn_die + 1)
