"""A turn: orders are declared, and then each figure has one action."""

from engine.core.hooks import Event
from engine.core.judging.catching_up import CatchUp
from engine.core.pieces import Facet, Flag
from engine.core.sentences import form
from engine.piratewars import gaps
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import (
    Captain,
    Floor,
    Spot,
    World,
    locate,
    named,
    player_of,
    spots,
)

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
        for place in spots(t):
            captain.moved[place] = captain.busy[place] = 0
    TURN_BEGINS.announce(t)


@GAME.move("{captain} writes orders", under=WRITTEN)
def write_orders(t: Floor, captain: Captain) -> None:
    """In place of declaring them. The opponents are told that there are some, but not what they are."""
    if not Phase(t.world).declaring:
        t.refuse(DECLARE, "Orders are fixed before the task phase.", remedy=gaps.NEW_TURN())
    Orders(captain).written = True


@GAME.move("the task phase begins", under=COMMON_SENSE)
def begin_tasks(t: Floor) -> None:
    """Once every player has declared or written orders."""
    if not Phase(t.world).declaring:
        t.refuse(COMMON_SENSE, "It has begun.", remedy=gaps.NEW_TURN())
    Phase(t.world).declaring = False


@GAME.move("{captain} reveals the orders", under=WRITTEN)
def reveal_orders(t: Floor, captain: Captain) -> None:
    """As the task phase begins."""
    if not Orders(captain).written:
        t.refuse(COMMON_SENSE, f"{captain} has no written orders.", remedy=lambda up: _had_written(up, captain))
    if Phase(t.world).declaring:
        t.refuse(COMMON_SENSE, "They are shown as the task phase begins.", remedy=lambda up: up.play(begin_tasks))
    Orders(captain).written = False


def _had_written(up: CatchUp[Floor], captain: Captain) -> None:
    up.suppose(captain.cell(Orders.written), True, f"{captain} wrote orders")


def ready(captain: Captain, place: Spot) -> int:
    return captain.figures[place] - captain.moved[place] - captain.busy[place]


def require_figures(t: Floor, captain: Captain, place: Spot, count: int) -> None:
    if count > captain.figures[place]:
        reason = f"That takes {count}, and {captain} has {captain.figures[place]} at {named(place)}."
        t.refuse(COMMON_SENSE, reason, remedy=gaps.FIGURES(captain, place, count - captain.figures[place]))


def require_hands(t: Floor, captain: Captain, spot: Spot, count: int, reloading: bool = False) -> None:
    if Phase(t.world).declaring:
        reason = 'Every action is declared first. Then say "the task phase begins".'
        t.refuse(DECLARE, reason, remedy=lambda up: up.play(begin_tasks))
    player = player_of(captain)
    if Orders(player).written:
        t.refuse(
            REVEAL, f'Say "{player} reveals the orders".', remedy=lambda up: up.play(reveal_orders, captain=player)
        )
    crew, place = locate(t, captain, spot)
    require_figures(t, crew, place, count)
    free = max(0, ready(crew, place))
    if count <= free:
        return
    if reloading and count <= ready(crew, place) + crew.moved[place]:
        t.refuse(
            NO_MOVING_RELOAD,
            f"Only {free} of them have not moved this turn.",
            remedy=lambda up: _rested(up, crew, place),
        )
    else:
        reason = f"That takes {count}, and {free} at {named(place)} have an action."
        t.refuse(ONE_ACTION, reason, remedy=gaps.ACTIONS(crew, place, count - free))


def _rested(up: CatchUp[Floor], captain: Captain, place: Spot) -> None:
    """Those who did something else this turn may be the ones who reload, in the next."""
    if captain.busy[place] > 0:
        gaps.NEW_TURN()(up)


def employ(t: Floor, captain: Captain, spot: Spot, count: int, reloading: bool = False) -> None:
    require_hands(t, captain, spot, count, reloading)
    crew, place = locate(t, captain, spot)
    crew.busy[place] += count


def shift(captain: Captain, count: int, place: Spot, goal: Spot) -> None:
    captain.figures[place] -= count
    captain.figures[goal] += count


def sweep(captain: Captain, count: int, place: Spot, goal: Spot) -> None:
    """By no act of their own, so an action that is spent stays spent. Those who have not acted go first."""
    shift(captain, count, place, goal)
    busy = min(captain.busy[place], captain.figures[place])
    moved = min(captain.moved[place], captain.figures[place] - busy)
    captain.busy[goal] += captain.busy[place] - busy
    captain.moved[goal] += captain.moved[place] - moved
    captain.busy[place], captain.moved[place] = busy, moved


def march(t: Floor, captain: Captain, count: int, spot: Spot, goal: Spot) -> None:
    require_hands(t, captain, spot, count)
    transfer(t, captain, count, spot, goal)
    crew, end = locate(t, captain, goal)
    crew.moved[end] += count


def transfer(t: Floor, captain: Captain, count: int, spot: Spot, goal: Spot) -> None:
    """Those who go to another ship of the fleet go on to its sheet, and bring it no launch."""
    old, start = locate(t, captain, spot)
    new, end = locate(t, captain, goal)
    old.figures[start] -= count
    new.figures[end] += count
    if old is not new:
        old.listed_crew -= count
        old.landsmen -= count
        new.listed_crew += count
        new.landsmen += count


GAME.plain_fact("it is turn {amount}", about=World.turn, help="Turn 0 is set-up.")
GAME.plain_fact(
    form("orders are being declared", declaring=True),
    form("tasks are being carried out", declaring=False),
    about=Phase.declaring,
    help="The phase of the turn.",
)


@GAME.check("{captain} has {amount} action(s) left at {place}")
def has_actions(t: Floor, captain: Captain, count: int, place: Spot) -> bool:
    """The figures there that have done nothing this turn."""
    return max(0, ready(*locate(t, captain, place))) == count
