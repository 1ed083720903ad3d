"""Effects that no printed card has, so that only a house rule can play them."""

from engine.core.game import Language
from engine.core.markers import settled
from engine.core.pieces import Facet, Number
from engine.core.sentences import Kind
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds.actions import HAS_AN_EXTRA_ACTION, TURN_ENDS, Clock
from engine.merchants.base.rounds.stated_turns import TURN_LAPSES
from engine.merchants.base.voyage.ships import Track, Vessel, Weapon
from engine.merchants.variants.turns.phases import Schedule, require_no_fight

EFFECTS = Language(GAME.parameters.values())


@EFFECTS.declare(Kind.EFFECT, "{captain} mends {count} {track}")
def mend(t: Caribbean, captain: Captain, count: int, track: Track) -> None:
    """A free repair, or free crew, as far as there is damage."""
    require_alive(t, captain)
    Vessel(captain).damage[track] = max(0, Vessel(captain).damage[track] - count)


@EFFECTS.declare(Kind.EFFECT, "{captain} mends everything")
def mend_everything(t: Caribbean, captain: Captain) -> None:
    """A free repair of all damage except to the crew."""
    require_alive(t, captain)
    for track in Track:
        if track is not Track.CREW:
            Vessel(captain).damage[track] = 0


@EFFECTS.declare(Kind.EFFECT, "{captain} receives {weapon}")
def receive_weapon(t: Caribbean, captain: Captain, weapon: Weapon) -> None:
    """A special weapon for nothing."""
    require_alive(t, captain)
    Vessel(captain).weapons[weapon] = True


class ExtraActions(Facet, of=Captain):
    """Simultaneous Turns has no count of actions to add to. So an extra one is played at will, with no token."""

    extra_actions = Number()


@EFFECTS.declare(Kind.EFFECT, "{captain} gains {count} action(s)")
def gain_actions(t: Caribbean, captain: Captain, count: int) -> None:
    """More actions in the captain's own turn."""
    clock = Clock(t.world)
    if clock.shared_turn:
        ExtraActions(captain).extra_actions += count
    elif clock.turn is captain:
        clock.actions += count
    else:
        remind_of_no_turn(t, captain)


@EFFECTS.declare(Kind.EFFECT, "{captain} loses {count} action(s)")
def lose_actions(t: Caribbean, captain: Captain, count: int) -> None:
    """Fewer actions in the captain's own turn. With Simultaneous Turns, the next ones are skipped."""
    clock = Clock(t.world)
    if clock.shared_turn:
        Schedule(captain).actions_to_skip += count
    elif clock.turn is captain:
        clock.actions = max(0, clock.actions - count)
    else:
        remind_of_no_turn(t, captain)


def remind_of_no_turn(t: Caribbean, captain: Captain) -> None:
    t.remind(f"It is not the turn of {captain}, so the house rule's change to the actions comes to nothing.")


@settled
def gives_actions(t: Caribbean) -> bool:
    return gain_actions in t.house.effects


@HAS_AN_EXTRA_ACTION.claim
def spend_extra_actions(t: Caribbean, captain: Captain, count: int) -> bool:
    free = bool(t.house.clauses) and gives_actions(t) and 0 < count <= ExtraActions(captain).extra_actions
    if free:
        require_no_fight(t)
        ExtraActions(captain).extra_actions -= count
    return free


@TURN_ENDS.listen
@TURN_LAPSES.listen
def lose_extra_actions(t: Caribbean, captain: Captain) -> None:
    if t.house.clauses and gives_actions(t):
        ExtraActions(captain).extra_actions = 0


GAME.plain_fact(
    "{captain} has {amount} extra action(s)",
    about=ExtraActions.extra_actions,
    help="With Simultaneous Turns, actions that a house rule has given. They need no token.",
)
