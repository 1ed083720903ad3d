"""Where an action has got to. The phase is never stored: it is the earliest in which someone has yet to act."""

from engine.core.hooks import Event, Gap
from engine.core.pieces import Choice, Facet, Flag, Number, Someone
from engine.core.sentences import form
from engine.merchants.base.game import GAME
from engine.merchants.base.npcs.npc_battle import NpcFind
from engine.merchants.base.pieces import NPCS, Captain, Caribbean, Npc, NpcShip, World
from engine.merchants.base.raids import raids
from engine.merchants.base.raids.merchant_raids import MerchantFind
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.tokens import ActionTokens, Token

REVEAL = TURNS.clause("reveal", fixed="It is what the variant is. Play without the variant instead.")
PHASE_ORDER = TURNS.clause("phase-order")
MOVE_TOGETHER = TURNS.clause("move-together")

PLACE = {token: place for place, token in enumerate(Token)}

REVEALED = Event[Caribbean]("the first tokens of an action are turned over")
# A token has been used or a free move made, so the phases before this one are over.
PHASE_REACHED = Event[Caribbean, Token]("play reaches the phase of {token}")
PASSING = Event[Caribbean, Captain]("{captain} passes")
REPLACING_TOKENS = Event[Caribbean]("the tokens that follow a wait are about to be turned over")
PASSING_FINDS = Event[Caribbean]("play is about to go past the finds of the scout phase")
CLOSING_ACTION = Event[Caribbean]("a shared action is about to end")
ACTION_ENDS = Event[Caribbean]("a shared action ends")

TOKENS_NOT_LAID = Gap[[]]()
TOKEN_NOT_READY = Gap[Captain, Token]()
TOKENS_NOT_READY = Gap[Captain, Captain, Token]()
NOT_WAITING = Gap[Captain]()
PHASE_NOT_REACHED = Gap[Token]()
OTHERS_YET_TO_ACT = Gap[Token]()
ACTION_NOT_OVER = Gap[[]]()


class SharedAction(Facet, of=World):
    turn_die = Number()
    laying_tokens = Flag()
    tokens_replaced = Flag()
    movers_have_gone = Flag()
    # The latest phase that a waiting player has broken into.
    phase_interrupted = Choice(Token, Token.PORT)


class Schedule(Facet, of=Captain):
    actions_to_skip = Number()
    skipping = Flag()
    out_for_the_round = Flag(kept=True)


class Scout(Facet, of=Captain):
    quarry = Someone[Captain]()
    quarry_npc = Choice(Npc, Npc.NOBODY)
    scout_put_off = Flag()
    # Orders the finds of one scout phase. It is 0 without one.
    standing = Number()


class NpcDamage(Facet, of=NpcShip):
    # It has come out of a battle that was entered only by its outcome, and nobody has given its damage.
    damage_in_doubt = Flag()
    # It is said to be damaged, but not where.
    damage_reported = Flag()


def in_step(t: Caribbean) -> bool:
    """Whether a round is being played by tokens."""
    return Clock(t.world).shared_turn


def anyone_holds(t: Caribbean, token: Token) -> bool:
    return any(ActionTokens(captain).ready_token is token for captain in t.players)


def mid_move(t: Caribbean) -> bool:
    """Some of the simultaneous moves have been entered, and some have not."""
    return SharedAction(t.world).movers_have_gone and anyone_holds(t, Token.MOVE)


def has_a_find(captain: Captain) -> bool:
    ship = captain.found is not None or NpcFind(captain).found_npc is not Npc.NOBODY
    return Scout(captain).standing > 0 and (ship or MerchantFind(captain).found_merchant)


def quarry_has_come(t: Caribbean, captain: Captain) -> bool:
    if not Scout(captain).scout_put_off or mid_move(t):
        return False
    return any(
        r is not captain and Scout(captain).quarry is r and r.zone is captain.zone and not r.in_port for r in t.players
    )


def has_yet_to_scout(t: Caribbean, captain: Captain) -> bool:
    return ActionTokens(captain).ready_token is Token.SCOUT or quarry_has_come(t, captain)


def an_npc_has_a_find(t: Caribbean) -> bool:
    """One that may have been lost to damage holds nothing up until that has been asked."""
    return any(t.npcs[npc].found is not None and not NpcDamage(t.npcs[npc]).damage_in_doubt for npc in NPCS)


def phase(t: Caribbean) -> Token:
    if anyone_holds(t, Token.PORT):
        return Token.PORT
    if any(has_yet_to_scout(t, captain) or has_a_find(captain) for captain in t.players) or an_npc_has_a_find(t):
        return Token.SCOUT
    for token in (Token.VISIT, Token.RAID, Token.MOVE):
        if anyone_holds(t, token):
            return token
    return Token.WAIT


def furthest_phase(t: Caribbean) -> Token:
    """An added token, or a roll for a ship that has sailed in, reopens a phase whose proper time has passed."""
    now, before = phase(t), SharedAction(t.world).phase_interrupted
    if any(ActionTokens(captain).moved_this_action for captain in t.players):
        before = Token.MOVE
    return before if PLACE[before] > PLACE[now] else now


def fighting(t: Caribbean) -> bool:
    return t.battle.raging or raids.under_way(t)


def require_revealed(t: Caribbean) -> None:
    if SharedAction(t.world).laying_tokens:
        t.refuse(REVEAL, "The tokens are not all laid yet.", remedy=TOKENS_NOT_LAID())


def require_no_fight(t: Caribbean) -> None:
    if fighting(t):
        t.refuse(PHASE_ORDER, "A battle or a raid is under way. Say how it ends first.")


def require_phase(t: Caribbean, token: Token) -> None:
    if PLACE[token] > PLACE[Token.SCOUT]:
        PASSING_FINDS.announce(t)
    now = phase(t)
    if PLACE[now] < PLACE[token]:
        reason = f"The {now} phase is not over. Whoever has nothing to do in it may pass."
        t.refuse(PHASE_ORDER, reason, remedy=PHASE_NOT_REACHED(token))


def require_movers_done(t: Caribbean) -> None:
    if mid_move(t):
        reason = "The move tokens are used at the same moment. Enter the other moves first."
        t.refuse(MOVE_TOGETHER, reason, remedy=OTHERS_YET_TO_ACT(Token.MOVE))


def drop_find(captain: Captain) -> None:
    scout = Scout(captain)
    scout.standing = 0
    captain.found = None
    NpcFind(captain).found_npc = Npc.NOBODY
    MerchantFind(captain).found_merchant = False
    if not scout.scout_put_off:
        scout.quarry = None
    scout.quarry_npc = Npc.NOBODY


def close_business(t: Caribbean, captain: Captain) -> None:
    ActionTokens(captain).token_in_use = Token.NONE
    sailing.PORT_ACTION_OVER.announce(t, captain)


GAME.plain_fact(
    form("the tokens are being laid", laying=True),
    form("the tokens are face up", laying=False),
    about=SharedAction.laying_tokens,
    help="Whether this action's first tokens have yet to be revealed.",
)
GAME.plain_fact(
    "{captain} has {amount} action(s) to skip",
    about=Schedule.actions_to_skip,
    help="What a move against the wind has yet to cost.",
)


@GAME.check("it is the {action_token} phase")
def is_phase(t: Caribbean, token: Token) -> bool:
    """The earliest phase in which someone has yet to act. Once nobody has, it is the wait phase."""
    return in_step(t) and not SharedAction(t.world).laying_tokens and phase(t) is token
