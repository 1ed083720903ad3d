"""A turn: orders are declared, and then each figure has one action."""

from engine.core.hooks import Event
from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import Captain, Floor, Place, World

ONE_ACTION = RULES.clause("tasks.action-available")
DECLARE = RULES.clause("tasks.declare")
WRITTEN = RULES.clause("tasks.written-orders")
REVEAL = RULES.clause("tasks.reveal-orders")
NO_MOVING_RELOAD = RULES.clause("tasks.no-moving-reload")
RULES.example("tasks.relief-gun-crew", of=NO_MOVING_RELOAD)

TURN_BEGINS = Event[Floor]("a turn begins")


class Phase(Facet, of=World):
    declaring = Flag()


class Orders(Facet, of=Captain):
    written = Flag()


@GAME.move("the next turn begins", under=COMMON_SENSE)
def begin_turn(t: Floor) -> None:
    """Every figure has its action again, and the players declare what each will do."""
    t.world.turn += 1
    Phase(t.world).declaring = True
    for captain in t.players:
        Orders(captain).written = False
        for place in Place:
            captain.moved[place] = captain.busy[place] = 0
    TURN_BEGINS.announce(t)


@GAME.move("{captain} writes orders", under=WRITTEN)
def write_orders(t: Floor, captain: Captain) -> None:
    """In place of declaring them. The opponents are told that there are some, but not what they are."""
    if not Phase(t.world).declaring:
        t.refuse(DECLARE, "Orders are fixed before the task phase.")
    Orders(captain).written = True


@GAME.move("the task phase begins", under=COMMON_SENSE)
def begin_tasks(t: Floor) -> None:
    """Once every player has declared or written orders."""
    if not Phase(t.world).declaring:
        t.refuse(COMMON_SENSE, "It has begun.")
    Phase(t.world).declaring = False


@GAME.move("{captain} reveals the orders", under=WRITTEN)
def reveal_orders(t: Floor, captain: Captain) -> None:
    """As the task phase begins."""
    if not Orders(captain).written or Phase(t.world).declaring:
        t.refuse(COMMON_SENSE, f"{captain} has no written orders to show in a task phase.")
    Orders(captain).written = False


def ready(captain: Captain, place: Place) -> int:
    return captain.figures[place] - captain.moved[place] - captain.busy[place]


def require_hands(t: Floor, captain: Captain, place: Place, count: int, reloading: bool = False) -> None:
    if Phase(t.world).declaring:
        t.refuse(DECLARE, 'Every action is declared first. Then say "the task phase begins".')
    if Orders(captain).written:
        t.refuse(REVEAL, f'Say "{captain} reveals the orders".')
    if count > captain.figures[place]:
        t.refuse(COMMON_SENSE, f"That takes {count}, and {captain} has {captain.figures[place]} at {place}.")
    if count <= ready(captain, place):
        return
    if reloading and count <= ready(captain, place) + captain.moved[place]:
        t.refuse(NO_MOVING_RELOAD, f"Only {max(0, ready(captain, place))} of them have not moved.")
    else:
        t.refuse(ONE_ACTION, f"That takes {count}, and {max(0, ready(captain, place))} at {place} have an action.")


def employ(t: Floor, captain: Captain, place: Place, count: int, reloading: bool = False) -> None:
    require_hands(t, captain, place, count, reloading)
    captain.busy[place] += count


def shift(captain: Captain, count: int, place: Place, goal: Place) -> None:
    captain.figures[place] -= count
    captain.figures[goal] += count


def sweep(captain: Captain, count: int, place: Place, goal: Place) -> None:
    """By no act of their own, so an action that is spent stays spent. Those who have not acted go first."""
    shift(captain, count, place, goal)
    busy = min(captain.busy[place], captain.figures[place])
    moved = min(captain.moved[place], captain.figures[place] - busy)
    captain.busy[goal] += captain.busy[place] - busy
    captain.moved[goal] += captain.moved[place] - moved
    captain.busy[place], captain.moved[place] = busy, moved


def march(t: Floor, captain: Captain, count: int, place: Place, goal: Place) -> None:
    require_hands(t, captain, place, count)
    shift(captain, count, place, goal)
    captain.moved[goal] += count


GAME.plain_fact("it is turn {amount}", about=World.turn, help="Turn 0 is set-up.")
GAME.plain_fact(
    form("orders are being declared", declaring=True),
    form("tasks are being carried out", declaring=False),
    about=Phase.declaring,
    help="The phase of the turn.",
)


@GAME.check("{captain} has {amount} action(s) left at {place}")
def has_actions(t: Floor, captain: Captain, count: int, place: Place) -> bool:
    """The figures there that have done nothing this turn."""
    return max(0, ready(captain, place)) == count
