"""Movement dice, for movers who would each rather see the other go first. A die is secret until it is revealed."""

from engine.core.hooks import Gap
from engine.core.pieces import Choice, Facet, Flag
from engine.merchants.base.board.chart import NEIGHBOURS, Zone
from engine.merchants.base.captain.readiness import require_free
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.voyage import sailing
from engine.merchants.variants.turns import TURNS
from engine.merchants.variants.turns.phases import ACTION_ENDS, PASSING, TOKEN_NOT_READY, in_step, require_phase
from engine.merchants.variants.turns.tokens import ActionTokens, Token

MOVEMENT_DICE = TURNS.clause("movement-dice", 2, least=1)
SECRET_PORT_MOVE = TURNS.clause("secret-port-move")
BINDING = TURNS.clause("dice-binding")
ONLY_STANDOFF = TURNS.clause("dice-only-standoff")

NOBODY_ELSE_MOVES = Gap[[]]()


class Course(Facet, of=Captain):
    course_set = Flag()
    course_shown = Flag()
    course_zone = Choice(Zone, Zone.CARIBBEAN_SEA)
    course_into_port = Flag()


@GAME.move("{captain} sets the movement die for {zone}", under=MOVEMENT_DICE)
def set_die(t: Caribbean, captain: Captain, zone: Zone) -> None:
    """In secret. A ship in port names its own sea-zone."""
    set_course(t, captain, zone, False)
    if not (zone is captain.zone if captain.in_port else zone in NEIGHBOURS[captain.zone]):
        t.refuse(MOVEMENT_DICE, f"That is not one move away from {captain}.")


@GAME.move("{captain} bags the port token", under=SECRET_PORT_MOVE)
def bag_port_token(t: Caribbean, captain: Captain) -> None:
    """In secret, in place of setting the movement die: the ship will enter port."""
    set_course(t, captain, captain.zone, True)
    if captain.in_port or captain.zone is Zone.CARIBBEAN_SEA:
        t.refuse(SECRET_PORT_MOVE, f"That is not one move away from {captain}.")


def set_course(t: Caribbean, captain: Captain, zone: Zone, into_port: bool) -> None:
    course = Course(captain)
    require_free(t, captain)
    if not in_step(t) or ActionTokens(captain).ready_token is not Token.MOVE:
        t.withhold(ONLY_STANDOFF, f"{captain} has no move token ready.", remedy=TOKEN_NOT_READY(captain, Token.MOVE))
    if sum(ActionTokens(each).ready_token is Token.MOVE for each in t.players) < t.figure(MOVEMENT_DICE):
        t.refuse(
            ONLY_STANDOFF,
            f"Too few others have yet to move for {captain} to be in a standoff.",
            remedy=NOBODY_ELSE_MOVES(),
        )
    require_phase(t, Token.MOVE)
    if any(Course(each).course_shown for each in t.players):
        t.refuse(BINDING, "The movement dice have been revealed.")
    course.course_set = True
    course.course_zone = zone
    course.course_into_port = into_port


def dice_hidden(t: Caribbean) -> bool:
    hidden = sum(Course(each).course_set and not Course(each).course_shown for each in t.players)
    return hidden >= t.figure(MOVEMENT_DICE)


@GAME.move("the movement dice are revealed", under=MOVEMENT_DICE)
def reveal_dice(t: Caribbean) -> None:
    """Once everyone in the standoff has chosen. Then enter their moves as usual."""
    if not dice_hidden(t):
        t.refuse(MOVEMENT_DICE, f"A standoff takes {t.number(MOVEMENT_DICE)} hidden choices.")
    for captain in t.players:
        course = Course(captain)
        course.course_shown = course.course_set
        if course.course_set and course.course_into_port:
            t.remind(f"{captain} must enter port.")
        elif course.course_set:
            t.remind(f"{captain} must make for {course.course_zone}.")


@sailing.MOVING.listen
def follow_the_die(t: Caribbean, captain: Captain, zone: Zone, in_port: bool) -> None:
    course = Course(captain)
    if dice_hidden(t):
        t.refuse(MOVEMENT_DICE, 'First say "the movement dice are revealed".', remedy=lambda up: up.play(reveal_dice))
    if course.course_shown and ActionTokens(captain).ready_token is Token.MOVE:
        t.refuse(BINDING, f"The free move of {captain} must now wait until after the move that was set.")
    if (
        course.course_shown
        and t.under(BINDING)
        and (zone is not course.course_zone or in_port != course.course_into_port)
    ):
        t.refuse(BINDING, f"That is not the move that {captain} set.")
    put_away(captain)


@PASSING.listen
def hold_to_the_die(t: Caribbean, captain: Captain) -> None:
    # A port may turn out to be shut, and then there is no move to make.
    if Course(captain).course_shown and not Course(captain).course_into_port:
        t.refuse(BINDING, f"{captain} must make the move that was set.")
    put_away(captain)


@ACTION_ENDS.listen
def clear_the_dice(t: Caribbean) -> None:
    for captain in t.players:
        put_away(captain)


def put_away(captain: Captain) -> None:
    Course(captain).course_set = False
    Course(captain).course_shown = False
