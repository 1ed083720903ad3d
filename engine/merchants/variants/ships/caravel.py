"""The caravel's free move. It is said like any other move, once every turn of the round has ended."""

from engine.core.pieces import Facet, Flag
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.npcs import npc_scouting
from engine.merchants.base.pieces import Captain, Caribbean, NpcShip, Ship
from engine.merchants.base.rounds import actions
from engine.merchants.base.rounds.actions import Clock
from engine.merchants.base.rounds.stated_turns import ROUND_LAPSES
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.sailing import Leg
from engine.merchants.seas.weather.wind import rest_the_helm
from engine.merchants.variants.ships import SHIPS

FREE_MOVE = SHIPS.clause("caravel-free-move")
NOT_AN_ACTION = SHIPS.clause("caravel-not-action")
WIND_FIRST = SHIPS.clause("wind-move-first")
UPWIND = SHIPS.clause("caravel-upwind")
PORT = SHIPS.clause("caravel-port")

INTERCEPTION = SHIPS.dispute(
    "caravel-interception",
    (FREE_MOVE, NOT_AN_ACTION),
    "Does an NPC scout for a caravel that enters its sea-zone with the free move?",
    {"npc-scouts": "Yes, as on any entry.", "slips-in": "No: the round is over, and scouting waits for the next."},
    "NPCs scout whenever their sea-zone is entered, and the text denies only that this move is an action.",
)


class Caravel(Facet, of=Captain):
    had_caravel_move = Flag()


@sailing.MOVES_FOR_FREE.claim
def move_for_free(t: Caribbean, captain: Captain, leg: Leg, cost: int) -> bool:
    clock = Clock(t.world)
    if not t.in_force(FREE_MOVE) or not clock.running or clock.shared_turn:
        return False
    if (clock.turn is captain and cost <= clock.actions) or captain.ship is not Ship.CARAVEL:
        return False
    if clock.turn is None:
        return move_after_the_round(t, captain, leg)
    if clock.turn is captain and leg is Leg.UPWIND and clock.actions > 0 and cost == clock.actions + 1:
        t.refuse(NOT_AN_ACTION, f"That takes {cost} actions, and the caravel's free move is not one.")
        clock.actions = 0
        Caravel(captain).had_caravel_move = True
        return True
    # It is too early, and the turn's own rule refuses the move.
    t.cite(FREE_MOVE)
    return False


def move_after_the_round(t: Caribbean, captain: Captain, leg: Leg) -> bool:
    if not Caravel(captain).had_caravel_move:
        t.cite(FREE_MOVE)
    elif leg is Leg.DOWNWIND:
        t.refuse(WIND_FIRST, "The free move with the wind is made during the turn, not after the caravel's.")
    else:
        t.refuse(FREE_MOVE, f"{captain} has had this round's free move.")
    if leg is Leg.UPWIND:
        t.refuse(UPWIND, "The caravel's free move cannot go against the wind.")
    if leg is Leg.HARBOUR:
        t.refuse(PORT, "The caravel's free move cannot enter or leave a port.")
    Caravel(captain).had_caravel_move = True
    # It belongs to no turn, so must not use up the wind of the next.
    rest_the_helm(t, captain)
    return True


@npc_scouting.SCOUTED_OUT_OF_TURN.claim
def has_just_moved(t: Caribbean, captain: Captain) -> bool:
    return Caravel(captain).had_caravel_move and not Clock(t.world).mid_round


@npc_scouting.OVERLOOKED.claim
def slip_in(t: Caribbean, ship: NpcShip, captain: Captain, firmly: bool) -> bool:
    unseen = has_just_moved(t, captain) and t.reading(INTERCEPTION) == "slips-in"
    return unseen and npc_scouting.bars(t, FREE_MOVE, firmly, "Scouting waits for the next round.")


@actions.ROUND_BEGINS.listen
def renew(t: Caribbean) -> None:
    for captain in t.players:
        if Caravel(captain).had_caravel_move:
            require_free(t, captain)
            # A try between rounds is not the NPC's try for the coming turn.
            npc_scouting.forget_the_turn(t, captain)
        Caravel(captain).had_caravel_move = False


@ROUND_LAPSES.listen
def renew_free_moves(t: Caribbean) -> None:
    for captain in t.players:
        Caravel(captain).had_caravel_move = False
