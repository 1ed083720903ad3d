"""The Maneuver action."""

from engine.core.pieces import Choice, Named
from engine.core.sentences import form
from engine.merchants.base.combat import contest, ending, orders
from engine.merchants.base.combat.stations import AtStation, Order, Orders
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Caribbean, Fighter, Station
from engine.merchants.variants.overhaul import OVERHAUL

ACTION = OVERHAUL.clause("maneuver-action")
BONUS = OVERHAUL.clause("maneuver-bonus", 2)
WON = OVERHAUL.clause("maneuver-won")
LOST = OVERHAUL.clause("maneuver-lost")
TOKEN_RETURN = OVERHAUL.clause("maneuver-token-return")

REPEAT = OVERHAUL.dispute(
    "maneuver-repeat",
    (BONUS, WON, LOST, TOKEN_RETURN),
    "May a captain choose Maneuver in the round right after choosing it?",
    {
        "locked": "No: won or lost, the token stays on the ship until that round ends.",
        "refresh": "Yes, but the bonus is counted once.",
        "stack": "Yes, and a bonus that is carried over adds to the new one.",
    },
    "Actions are chosen with tokens, and laying a lost one face down serves no purpose but to keep it out of use.",
)

_AT_SEA = (Order.SHOOT, Order.BOARD, Order.FLEE, Order.MANEUVER)


class ManeuverToken(Named):
    IN_HAND = "in hand"
    FACE_UP = "face up"
    FACE_DOWN = "face down"


class Maneuvering(AtStation, of=Station):
    maneuver_token = Choice(ManeuverToken, ManeuverToken.IN_HAND)


@orders.MAY_MANEUVER.claim
def allow_maneuver(t: Caribbean, fighter: Fighter) -> bool:
    if Maneuvering(fighter).maneuver_token is not ManeuverToken.IN_HAND and t.reading(REPEAT) == "locked":
        t.refuse(TOKEN_RETURN, f"The Maneuver token of {fighter} is on the ship until this round ends.")
    return t.under(ACTION)


@orders.OPEN_IN_THE_FIRST_ROUND.claim
def open_with_it(t: Caribbean, fighter: Fighter, order: Order) -> bool:
    return order is Order.MANEUVER and t.under(ACTION)


@contest.EXTRA_MANEUVERABILITY.adjust
def bonus(t: Caribbean, fighter: Fighter) -> int:
    chosen = Orders(fighter).order is Order.MANEUVER and t.under(BONUS)
    carried = Maneuvering(fighter).maneuver_token is ManeuverToken.FACE_UP and t.under(WON)
    if chosen and carried and t.reading(REPEAT) == "stack":
        return 2 * t.number(BONUS)
    return t.number(BONUS) if chosen or carried else 0


@ending.ROUND_ENDING.listen
def lay_the_token(t: Caribbean, fighter: Fighter) -> None:
    order, helm = Orders(fighter).order, Maneuvering(fighter)
    if order is Order.MANEUVER and t.playing(OVERHAUL):
        keeps = t.under(WON) if Orders(fighter).succeeded else not t.under(LOST)
        helm.maneuver_token = ManeuverToken.FACE_UP if keeps else ManeuverToken.FACE_DOWN
    elif order in _AT_SEA and helm.maneuver_token is not ManeuverToken.IN_HAND:
        t.cite(TOKEN_RETURN)
        helm.maneuver_token = ManeuverToken.IN_HAND


GAME.plain_fact(
    form("the Maneuver token of {fighter} is in hand", token=ManeuverToken.IN_HAND),
    form("the Maneuver token of {fighter} is face up", token=ManeuverToken.FACE_UP),
    form("the Maneuver token of {fighter} is face down", token=ManeuverToken.FACE_DOWN),
    about=Maneuvering.maneuver_token,
    help="Face up on the ship, it carries the bonus into the next round.",
)
