"""An ordinary move, judged against its captain's token and the phase."""

from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.raids.raids import Raid, Target, under_way
from engine.merchants.base.rounds import actions
from engine.merchants.base.rounds.actions import ACTIONS, Action
from engine.merchants.seas.weather import wind
from engine.merchants.variants.turns import TURNS, phases
from engine.merchants.variants.turns.cycle import AGAINST_WIND, WAIT_REVEAL, any_face_down
from engine.merchants.variants.turns.laying import NEXT_ACTION, SECRET_TOKEN
from engine.merchants.variants.turns.phases import Schedule, Scout, SharedAction, in_step, phase, require_phase
from engine.merchants.variants.turns.tokens import ActionTokens, Token

PORT_TOGETHER = TURNS.clause("port-together", fixed="It only says that no order is imposed.")
DECLARE_TARGET = TURNS.clause("declare-target", firm=True)
VISIT = TURNS.clause("visit", firm=True)
FREE_MOVE = TURNS.clause("free-move")
FREE_MOVE_AFTER = TURNS.clause("free-move-after")
WAIT_THEN_ACT = TURNS.clause("wait-then-act", firm=True)
AGAINST_WIND_AGAIN = TURNS.clause("against-wind-again")

UPWIND_LAST_ACTION = TURNS.dispute(
    "upwind-last-action",
    (AGAINST_WIND, NEXT_ACTION),
    "May the first move against the wind be made with the last action, when none is left to skip?",
    {
        "forbidden": "No: it needs a following action to pay for it.",
        "free": "Yes, and the cost lapses with the round.",
        "carried-over": "Yes, and the first action of the next round is skipped.",
    },
    "New Ships denies that the caravel's move can pay for it, which matters only if it must be paid within the round.",
)

TOKEN_FOR = {
    Action.PORT: Token.PORT,
    Action.SCOUT: Token.SCOUT,
    Action.VISIT: Token.VISIT,
    Action.RAID: Token.RAID,
    Action.MOVE: Token.MOVE,
}
_CLAUSE_FOR = {
    Action.PORT: PORT_TOGETHER,
    Action.SCOUT: DECLARE_TARGET,
    Action.VISIT: VISIT,
    Action.MOVE: phases.MOVE_TOGETHER,
}


@actions.SPENDING_IN_SHARED_TURN.listen
def spend_token(t: Caribbean, captain: Captain, count: int, kind: Action) -> None:
    phases.require_revealed(t)
    joining = kind is Action.RAID and under_way(t) and Raid(t.world).raid_target is not Target.MERCHANT
    if not joining:
        phases.require_no_fight(t)
    if count <= 0:
        move_for_free(t, captain)
        return
    planner = ActionTokens(captain)
    # The text has no token for an action of any other kind, so whichever is face up pays for it.
    token = planner.ready_token if kind is Action.OTHER else TOKEN_FOR[kind]
    if kind is Action.SCOUT and phases.quarry_has_come(t, captain):
        Scout(captain).scout_put_off = False
    else:
        if planner.hidden_token is not Token.NONE:
            t.refuse(WAIT_REVEAL, "The new tokens are not all laid yet.", remedy=phases.TOKENS_NOT_LAID())
        if planner.ready_token is not token or token is Token.NONE:
            t.withhold(
                SECRET_TOKEN, f"{captain} has no token ready for that.", remedy=phases.TOKEN_NOT_READY(captain, token)
            )
        require_phase(t, token)
        planner.ready_token = Token.NONE
    t.cite(phases.PHASE_ORDER)
    if kind is Action.VISIT:
        t.require(VISIT)
    if kind in _CLAUSE_FOR:
        t.cite(_CLAUSE_FOR[kind])
    reach(t, token)
    planner.token_in_use = token
    if kind is Action.MOVE:
        SharedAction(t.world).movers_have_gone = True
    if count > 1 and t.under(AGAINST_WIND):
        owe_actions(t, captain, count - 1)


def reach(t: Caribbean, token: Token) -> None:
    """Playing on closes the business of earlier phases, so nobody has to say that it is done."""
    for captain in t.players:
        if phases.PLACE[ActionTokens(captain).token_in_use] < phases.PLACE[token]:
            phases.close_business(t, captain)
    phases.PHASE_REACHED.announce(t, token)


def move_for_free(t: Caribbean, captain: Captain) -> None:
    if Schedule(captain).out_for_the_round:
        t.refuse(SECRET_TOKEN, f"{captain} has ended the turn.", remedy=actions.ROUND_NOT_BEGUN(False))
    if ActionTokens(captain).ready_token in (Token.SCOUT, Token.VISIT, Token.RAID):
        t.refuse(
            WAIT_THEN_ACT,
            f"That token comes before any move. To sail first, {captain} needed a wait token.",
            remedy=phases.PHASE_NOT_REACHED(Token.MOVE),
        )
        if t.in_force(FREE_MOVE):
            return
    if any_face_down(t):
        t.refuse(WAIT_REVEAL, "The new tokens are not all laid yet.", remedy=phases.TOKENS_NOT_LAID())
    phases.PASSING_FINDS.announce(t)
    now = phase(t)
    if phases.PLACE[now] < phases.PLACE[Token.MOVE] or not t.under(FREE_MOVE):
        t.withhold(
            FREE_MOVE,
            f"It is the {now} phase, and the free move belongs to the move phase.",
            remedy=phases.PHASE_NOT_REACHED(Token.MOVE),
        )
    phases.require_movers_done(t)
    if SharedAction(t.world).movers_have_gone and not t.under(FREE_MOVE_AFTER):
        t.withhold(FREE_MOVE_AFTER, "The move tokens have been used.")
    reach(t, Token.MOVE)


def owe_actions(t: Caribbean, captain: Captain, count: int) -> None:
    left = t.figure(ACTIONS) - SharedAction(t.world).turn_die
    if count > left and t.reading(UPWIND_LAST_ACTION) == "forbidden":
        t.refuse(AGAINST_WIND, f"{captain} has too few actions left to skip.")
    if count > left and t.reading(UPWIND_LAST_ACTION) != "carried-over":
        count = left
    Schedule(captain).actions_to_skip += count


@wind.UPWIND_COSTS_AGAIN.claim
def beat_on(t: Caribbean) -> bool:
    return in_step(t) and not t.under(AGAINST_WIND_AGAIN)
