"""What a unit that is broken or leaderless will still do."""

from engine.pyrates import gaps
from engine.pyrates.game import LEADERS, MORALE, require_grant
from engine.pyrates.morale.flight import COWER
from engine.pyrates.morale.leaders import LEADERLESS
from engine.pyrates.parley import require_no_truce
from engine.pyrates.pieces import Captain, Sea, Unit
from engine.pyrates.turn.initiative import ONE_ACTION
from engine.pyrates.words import Folk

SELF_DEFENCE = LEADERS.clause("self-defence")
RETREAT_HOME = MORALE.clause("retreat-home")
NO_ATTACKS = MORALE.clause("no-attacks")


def require_orderly(t: Sea, unit: Unit) -> None:
    if unit.broken:
        t.refuse(RETREAT_HOME if unit.is_party else COWER, f"{unit} is {unit.plight}.", remedy=gaps.NOT_RALLIED(unit))
    if unit.leaderless and not unit.gone:
        t.refuse(LEADERLESS, f"{unit} has no leader.", remedy=gaps.NO_LEADER(unit))


def require_warlike(t: Sea, unit: Unit, rival: Captain | None, in_defence: bool = False) -> None:
    """`in_defence` says that the attack could be an answer to one on this unit."""
    if unit.broken:
        t.refuse(NO_ATTACKS, f"{unit} is {unit.plight}.", remedy=gaps.NOT_READY_TO_FIGHT(unit))
    if unit.leaderless and in_defence:
        require_grant(t, SELF_DEFENCE)
    elif unit.leaderless and not unit.gone:
        t.refuse(LEADERLESS, f"{unit} has no leader, and nobody has attacked it.", remedy=gaps.NO_LEADER(unit))
    if rival is unit.owner:
        t.withhold(ONE_ACTION, "They are on the same side.")
    require_no_truce(t, unit.owner, rival)


def confront(captain: Captain, rival: Captain | None) -> None:
    """Merchants take note of who is attacking them, since they give in to a Gallant Captain."""
    if rival is not None and rival is not captain and rival.folk is Folk.MERCHANTS:
        for unit in rival.units:
            if not (unit.gone or unit.broken):
                unit.foe = captain
