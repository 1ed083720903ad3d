"""Effects that no printed card has, so that only a house rule can play them."""

from engine.core.game import Language
from engine.core.sentences import Kind
from engine.merchants.base.captain.readiness import require_alive
from engine.merchants.base.game import GAME
from engine.merchants.base.pieces import Captain, Caribbean
from engine.merchants.base.rounds.actions import ACTIONS, Clock
from engine.merchants.base.voyage.ships import Track, Vessel, Weapon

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


@EFFECTS.declare(Kind.EFFECT, "{captain} gains {count} action(s)")
def gain_actions(t: Caribbean, captain: Captain, count: int) -> None:
    """More actions in the captain's own turn. Simultaneous Turns has no count of actions to add to."""
    clock = Clock(t.world)
    if clock.shared_turn:
        t.withhold(ACTIONS, "Simultaneous Turns does not say when an extra action would be played.", silent=True)
    elif clock.turn is captain:
        clock.actions += count
