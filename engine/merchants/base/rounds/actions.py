"""Whose turn it is, and what an action costs. None of it binds until the first round begins."""

from enum import Enum, auto

from engine.core.hooks import Event, Exemption, Gap
from engine.core.pieces import Facet, Flag, Number, Someone
from engine.merchants.base.game import BASE
from engine.merchants.base.pieces import Captain, Caribbean, World

ROUND_ORDER = BASE.clause("round-order", firm=True)
ACTIONS = BASE.clause("turn-actions", 3, least=1)


class Action(Enum):
    MOVE = auto()
    SCOUT = auto()
    PORT = auto()
    VISIT = auto()
    RAID = auto()
    OTHER = auto()


SET_UP = Event[Caribbean]("the game is set up")
ROUND_BEGINS = Event[Caribbean]("a round begins")
TURN_BEGINS = Event[Caribbean, Captain]("the turn of {captain} begins")
# A captain is about to take an action, even a free one.
SPENDING = Event[Caribbean, Captain]("{captain} is about to take an action")
TURN_ENDS = Event[Caribbean, Captain]("the turn of {captain} ends")
ROUND_ENDS = Event[Caribbean]("a round ends")

PLAYED_ALL_AT_ONCE = Exemption[Caribbean]("all players share one turn")
# The listener will end the round itself.
SHARED_TURN_BEGINS = Event[Caribbean]("a shared turn begins")
# In such a turn, these take the place of counting actions and of passing the turn on.
SPENDING_IN_SHARED_TURN = Event[Caribbean, Captain, int, Action]("{captain} spends {count} on a shared {action}")
HAS_AN_EXTRA_ACTION = Exemption[Caribbean, Captain, int]("{captain} has {count} actions that need no token")
LEAVING_SHARED_TURN = Event[Caribbean, Captain]("{captain} leaves a shared turn")

# The flag says whether the line is port business.
TURN_NOT_REACHED = Gap[Captain, bool]()
PORT_ACTION_USED = Gap[Captain]()
# Its remedy passes one turn or one shared action.
ROUND_NOT_OVER = Gap[[]]()
# The flag says whether the line is that round's event.
ROUND_NOT_BEGUN = Gap[bool]()
EVENT_USED = Gap[[]]()


class Clock(Facet, of=World):
    round = Number()
    first = Someone[Captain]()
    turn = Someone[Captain]()
    actions = Number()
    shared_turn = Flag()

    @property
    def running(self) -> bool:
        return self.round > 0

    @property
    def mid_round(self) -> bool:
        return self.turn is not None or self.shared_turn


def require_turn(t: Caribbean, captain: Captain, kind: Action = Action.OTHER) -> None:
    clock = Clock(t.world)
    if clock.shared_turn:
        return
    if clock.running and clock.turn is None:
        t.refuse(ACTIONS, f'The round is over. Say "round {clock.round + 1} begins".', remedy=ROUND_NOT_BEGUN(False))
    elif clock.running and clock.turn is not captain:
        t.refuse(
            ACTIONS, f"{clock.turn} has not ended the turn.", remedy=TURN_NOT_REACHED(captain, kind is Action.PORT)
        )


def spend_action(t: Caribbean, captain: Captain, count: int = 1, kind: Action = Action.OTHER) -> None:
    clock = Clock(t.world)
    require_turn(t, captain, kind)
    SPENDING.announce(t, captain)
    if clock.shared_turn:
        if not HAS_AN_EXTRA_ACTION.claimed(t, captain, count):
            SPENDING_IN_SHARED_TURN.announce(t, captain, count, kind)
    elif clock.running and clock.turn is captain:
        if clock.actions < count:
            reason = f"That takes {count} of the turn's actions, and {captain} has {clock.actions} left."
            t.refuse(ACTIONS, reason, remedy=ROUND_NOT_BEGUN(False))
        clock.actions = max(0, clock.actions - count)
