"""Peter Pan."""

from engine.core.pieces import Facet, Flag, Row, Someone
from engine.core.sentences import form
from engine.piratewars import gaps, rolls, sailing
from engine.piratewars.cannon import discharge
from engine.piratewars.game import COMMON_SENSE, GAME, RULES
from engine.piratewars.pieces import (
    ABOARD,
    Captain,
    Floor,
    Spot,
    World,
    holder_of,
    player_of,
)
from engine.piratewars.rolls import pick_at_random, roll_for_stunt
from engine.piratewars.sailing import command
from engine.piratewars.turns import TURN_BEGINS

FLIES = RULES.clause("peter-pan.random-ship")
DISTRACTION = RULES.clause("peter-pan.distraction", 1)
UNTOUCHABLE = RULES.clause("peter-pan.untouchable-aboard")
MONKEYS = RULES.clause("peter-pan.monkeys")
CRITICAL_HIT = RULES.clause("peter-pan.critical-hit")
ON_AN_ENEMY = RULES.clause("peter-pan.on-enemy-ship")
ON_A_FRIEND = RULES.clause("peter-pan.on-friendly-ship")


class Peter(Facet, of=World):
    peter_in_play = Flag()
    perch = Someone[Captain]()
    restless = Flag()
    eliminated_by = Someone[Captain]()
    monkeys_can_reach = Flag()


class Friends(Facet, of=Captain):
    friends = Row[Captain, bool](lambda table: table.players, Flag())


@GAME.move("Peter Pan flies in", under=FLIES)
def fly_in(t: Floor) -> None:
    """He takes a ship's rigging at once, and another in each turn."""
    peter = Peter(t.world)
    if peter.peter_in_play or peter.eliminated_by is not None:
        t.refuse(COMMON_SENSE, "He is here already, or has been eliminated.")
    peter.peter_in_play = peter.restless = True


@TURN_BEGINS.listen
def grow_restless(t: Floor) -> None:
    Peter(t.world).restless = Peter(t.world).peter_in_play


@sailing.SINKING.listen
def take_wing(t: Floor, captain: Captain) -> None:
    if Peter(t.world).perch is captain:
        Peter(t.world).perch = None


def is_restless(t: Floor) -> bool:
    return Peter(t.world).restless and Peter(t.world).peter_in_play


@GAME.step("Peter Pan picks a ship", FLIES, is_restless)
def pick_a_ship(t: Floor) -> None:
    """At random."""
    Peter(t.world).restless = False
    Peter(t.world).perch = pick_at_random(t, tuple(captain.afloat for captain in t.players), "Peter Pan")


@rolls.DISTRACTION.adjust
def distract(t: Floor, captain: Captain, place: Spot) -> int:
    perch = Peter(t.world).perch
    aboard = perch is place or (perch is captain and place in ABOARD)
    if is_restless(t):
        t.remind("Peter Pan has not been rolled for this turn, so he is taken to be where he was.")
    return t.number(DISTRACTION) if aboard and t.under(DISTRACTION) else 0


def perch_of(t: Floor, captain: Captain) -> Captain:
    perch = Peter(t.world).perch
    if perch is None:
        t.refuse(COMMON_SENSE, "Peter Pan is in nobody's rigging.", remedy=gaps.PERCH(captain))
    assert perch is not None
    return perch


@GAME.move(
    form("{captain} hits Peter Pan critically with a cannon", hit=True, critical=True),
    form("{captain} hits Peter Pan critically with a cannon aboard the ship of {owner}", hit=True, critical=True),
    form("{captain} hits Peter Pan with a cannon", hit=True, critical=False),
    form("{captain} misses Peter Pan with a cannon", hit=False, critical=False),
    form("{captain} misses Peter Pan with a cannon aboard the ship of {owner}", hit=False, critical=False),
    form("{captain} misses Peter Pan with a cannon, and does {count} HF of damage", hit=False, critical=False),
    under=COMMON_SENSE,
)
def fire_at_peter(
    t: Floor, captain: Captain, hit: bool, critical: bool, count: int = 0, owner: Captain | None = None
) -> None:
    """A shot aimed at him, rolled by the base game's rules."""
    perch, peter = perch_of(t, captain), Peter(t.world)
    ship, player = command(t, captain, owner), player_of(captain)
    if perch is ship:
        t.refuse(UNTOUCHABLE, f"He is in the rigging of {ship}.", remedy=gaps.PERCH(ship))
    discharge(t, captain, ship)
    friendly = holder_of(perch) is player or Friends(player).friends[holder_of(perch)]
    if count > 0 and not friendly:
        t.refuse(ON_AN_ENEMY, f"{perch} is no friend of {captain}.")
    elif not hit and friendly and t.under(ON_A_FRIEND):
        t.remind("A miss is likelier to harm the friend. The text leaves it to the referee to say how much.")
    elif count > 0:
        t.require(ON_A_FRIEND)
    perch.hull = max(0, perch.hull - count) if count > 0 else perch.hull
    if hit and (not t.under(CRITICAL_HIT) or critical):
        peter.peter_in_play = False
        peter.perch = None
        peter.eliminated_by = player


@GAME.move("a monkey of {captain} goes for Peter Pan needing {target}", under=MONKEYS)
def set_a_monkey_on_him(t: Floor, captain: Captain, target: int) -> None:
    """On the ship where he is. The referee says what comes of a success."""
    perch = perch_of(t, captain)
    if perch is not captain and holder_of(perch) is not player_of(captain) and captain.figures[perch] <= 0:
        t.refuse(COMMON_SENSE, f"{captain} has nobody aboard the ship where he is.")
    if not Peter(t.world).monkeys_can_reach:
        t.withhold(MONKEYS, 'The text says only "perhaps". Rule on it with "monkeys can reach Peter Pan".', silent=True)
    roll_for_stunt(t, captain, target)


@GAME.fact(
    "Peter Pan is in the rigging of {captain}", form("Peter Pan is in no rigging", captain=None), about=Peter.perch
)
def has_perch(t: Floor, captain: Captain | None) -> None:
    """Setting it brings him into play."""
    Peter(t.world).perch = captain
    Peter(t.world).peter_in_play = Peter(t.world).peter_in_play or captain is not None


GAME.plain_fact(
    "{captain} has eliminated Peter Pan",
    form("nobody has eliminated Peter Pan", captain=None),
    about=Peter.eliminated_by,
    help="In this game.",
)


GAME.plain_fact(
    form("monkeys can reach Peter Pan", able=True),
    form("monkeys cannot reach Peter Pan", able=False),
    about=Peter.monkeys_can_reach,
    help="The referee's ruling.",
)


GAME.plain_fact(
    form("{captain} is friendly to {rival}", friendly=True),
    form("{captain} is not friendly to {rival}", friendly=False),
    about=Friends.friends,
    help="Every other player is an enemy until this is said.",
)
