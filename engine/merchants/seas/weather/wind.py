"""The wind. The spinner stays on the board, and the referee says which crossings it helps or hinders."""

from engine.core.hooks import Exemption
from engine.core.pieces import Facet, Flag, Number
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.game import BASE, GAME, WEATHER_MODULE
from engine.merchants.base.pieces import Captain, Caribbean, World
from engine.merchants.base.rounds.actions import EVENT_USED, ROUND_BEGINS, TURN_ENDS, Clock
from engine.merchants.base.rounds.stated_turns import TURN_LAPSES
from engine.merchants.base.voyage.sailing import Leg, move_to, require_passage, spend_move

WIND = BASE.clause("wind-move", 2, least=1, module=WEATHER_MODULE)
ONCE_A_TURN = BASE.clause("wind-limits", module=WEATHER_MODULE)
SPIN = BASE.clause("wind-spin", module=WEATHER_MODULE)

UPWIND_COSTS_AGAIN = Exemption[Caribbean]("every move against the wind costs more")


class Wind(Facet, of=World):
    last_spun = Number()


class WindMoves(Facet, of=Captain):
    had_free_move = Flag()
    has_gone_upwind = Flag()


@GAME.move(
    form("{captain} sails to {zone} with the wind", upwind=False),
    form("{captain} sails to {zone} against the wind", upwind=True),
    under=WIND,
)
def sail_by_the_wind(t: Caribbean, captain: Captain, zone: Zone, upwind: bool) -> None:
    """Read the spinner to see which it is. A crossing that is neither is plain sailing."""
    require_passage(t, captain, zone)
    cost = upwind_cost(t, captain) if upwind else downwind_cost(t, captain)
    spend_move(t, captain, Leg.UPWIND if upwind else Leg.DOWNWIND, cost)
    move_to(t, captain, zone, in_port=False)


def downwind_cost(t: Caribbean, captain: Captain) -> int:
    if WindMoves(captain).had_free_move and t.under(ONCE_A_TURN):
        return 1
    WindMoves(captain).had_free_move = Clock(t.world).running
    return 0


def upwind_cost(t: Caribbean, captain: Captain) -> int:
    if WindMoves(captain).has_gone_upwind and t.under(ONCE_A_TURN) and not UPWIND_COSTS_AGAIN.claimed(t):
        return 1
    WindMoves(captain).has_gone_upwind = Clock(t.world).running
    return t.number(WIND)


@TURN_ENDS.listen
@TURN_LAPSES.listen
def rest_the_helm(t: Caribbean, captain: Captain) -> None:
    WindMoves(captain).had_free_move = False
    WindMoves(captain).has_gone_upwind = False


@GAME.move("the wind is spun", under=SPIN)
def spin_the_wind(t: Caribbean) -> None:
    """Optional. Once it has been said in a round, each later round reminds the table to spin."""
    clock = Clock(t.world)
    if clock.running and Wind(t.world).last_spun == clock.round:
        t.refuse(SPIN, "The wind has been spun this round.", remedy=EVENT_USED())
    Wind(t.world).last_spun = clock.round


@ROUND_BEGINS.listen
def recall_the_spinner(t: Caribbean) -> None:
    if Wind(t.world).last_spun > 0 and t.under(SPIN):
        t.remind("Spin the wind.")
