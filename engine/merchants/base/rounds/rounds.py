"""Rounds and turns. Play runs in the order in which the players took their seats."""

from engine.core.hooks import Exemption, Gap
from engine.merchants.base.captain import captains
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds import actions
from engine.merchants.base.rounds.actions import ACTIONS, ROUND_ENDS, ROUND_ORDER, TURN_ENDS, Clock, require_turn

PLAYERS = BASE.clause("setup-players", 2, least=1, most=4)
FIRST_PLAYER = BASE.clause("setup-first", firm=True)
RETIRE = BASE.clause("death-retire")
RETURN = BASE.clause("death-return")

HAS_OWN_PLAYER_COUNT = Exemption[Caribbean]("another rule says how many may play")
# The flag says whether the round was named by its number.
ROUND_NOT_REACHED = Gap[int, bool]()
ROUND_GOES_ON = Gap[[]]()
TOO_SOON_TO_START = Gap[Captain]()


@GAME.move("{captain} is drawn as first player", under=FIRST_PLAYER)
def draw_first_player(t: Caribbean, captain: Captain) -> None:
    """Unless this is said, it is whoever took a seat first."""
    if Clock(t.world).running:
        t.refuse(FIRST_PLAYER, "The first player stays the same all game.")
    Clock(t.world).first = captain


@GAME.move("round {count} begins", "the next round begins", under=ROUND_ORDER)
def begin_round(t: Caribbean, count: int = 0) -> None:
    """From the first such sentence on, turns and actions bind. A game joined late may start at any round."""
    clock = Clock(t.world)
    named, count = count > 0, count or clock.round + 1
    if clock.turn is not None:
        t.refuse(ROUND_ORDER, f"{clock.turn} has not ended the turn.", remedy=ROUND_NOT_REACHED(count, named))
    if clock.shared_turn:
        reason = f'Round {clock.round} is not over. Say "the action ends" until it is.'
        t.refuse(ROUND_ORDER, reason, remedy=ROUND_NOT_REACHED(count, named))
    if clock.running and count != clock.round + 1:
        t.refuse(ROUND_ORDER, f"The next round is round {clock.round + 1}.", remedy=ROUND_NOT_REACHED(count, named))
    if not t.players:
        t.refuse(ROUND_ORDER, "Nobody has a captain yet.")
    counted = clock.running or HAS_OWN_PLAYER_COUNT.claimed(t)
    if not counted and not t.figure(PLAYERS) <= len(t.players) <= t.figure(PLAYERS, "most"):
        t.refuse(PLAYERS, f"The table has {len(t.players)}.")
    first = first_player(t)
    if not clock.running and count == 1:
        actions.SET_UP.announce(t)
    clock.first = first
    clock.round = count
    actions.ROUND_BEGINS.announce(t)
    t.remind(f"{first} draws an event. Move the NPCs that it shows, then do what it says.")
    if actions.PLAYED_ALL_AT_ONCE.claimed(t):
        actions.SHARED_TURN_BEGINS.announce(t)
    else:
        begin_turn(t, first)


@GAME.move("the round ends", under=ROUND_ORDER)
def end_round(t: Caribbean) -> None:
    """A round ends by itself after its last turn or action. This is for catching up with those."""
    clock = Clock(t.world)
    if not clock.running:
        t.refuse(ROUND_ORDER, 'No round has begun. Say "round 1 begins".')
    if clock.mid_round:
        t.refuse(ROUND_ORDER, f"Round {clock.round} has not been played out.", remedy=ROUND_GOES_ON())


def first_player(t: Caribbean) -> Captain:
    first = Clock(t.world).first
    return t.players[0] if first is None else first


def begin_turn(t: Caribbean, captain: Captain) -> None:
    Clock(t.world).turn = captain
    Clock(t.world).actions = t.number(ACTIONS)
    actions.TURN_BEGINS.announce(t, captain)


@GAME.move("{captain} ends the turn", under=ROUND_ORDER)
def end_turn(t: Caribbean, captain: Captain) -> None:
    """Any actions that are left are lost."""
    clock = Clock(t.world)
    if clock.shared_turn:
        actions.LEAVING_SHARED_TURN.announce(t, captain)
        return
    if clock.turn is not captain:
        t.refuse(ROUND_ORDER, f"It is not the turn of {captain}.", remedy=actions.TURN_NOT_REACHED(captain, False))
    if captain.alive:
        require_free(t, captain)
    TURN_ENDS.announce(t, captain)
    captain.found = None
    following = seated_after(t, captain)
    if following is not first_player(t):
        begin_turn(t, following)
        return
    clock.turn = None
    clock.actions = 0
    ROUND_ENDS.announce(t)


def seated_after(t: Caribbean, captain: Captain) -> Captain:
    following, passed = t.players[0], False
    for each in t.players:
        following, passed = each if passed else following, each is captain
    return following


@GAME.move("{captain} retires", under=RETIRE)
def retire(t: Caribbean, captain: Captain) -> None:
    """In port, in place of a turn."""
    require_free(t, captain)
    require_turn(t, captain)
    if not captain.in_port:
        t.refuse(RETIRE, f"{captain} is at sea.")
    if Clock(t.world).running and Clock(t.world).actions < t.figure(ACTIONS):
        t.refuse(RETIRE, f"{captain} has already begun this turn.")
    captains.die(t, captain)


@captains.DYING.listen
def forfeit_actions(t: Caribbean, captain: Captain) -> None:
    if Clock(t.world).turn is captain:
        Clock(t.world).actions = 0


@captains.STARTED.listen
def wait_for_the_next_turn(t: Caribbean, captain: Captain) -> None:
    clock = Clock(t.world)
    too_soon = not clock.shared_turn and (clock.turn is not captain or clock.actions == 0)
    if clock.running and t.under(RETURN) and too_soon:
        t.refuse(
            RETURN, f"A new captain starts as the next turn of {captain} begins.", remedy=TOO_SOON_TO_START(captain)
        )


GAME.plain_fact(
    "the turn has {amount} action(s) left", about=Clock.actions, help="The actions left to the player whose turn it is."
)
