"""Damage, and what it costs to mend."""

from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number, Row
from engine.core.sentences import form
from engine.stevie import voyages
from engine.stevie.council import book
from engine.stevie.game import COMMON_SENSE, GAME, RULES, pay, require_playing, require_stage
from engine.stevie.pieces import Captain, Ledger, Stage
from engine.stevie.voyages import Voyage, require_welcome

WOODED_ISLAND = RULES.clause("repairs.wooded-island", 7)
RIGGING_FREE = RULES.clause("repairs.rigging-free")
RIGGING_LOST = RULES.clause("repairs.rigging-lost", 10)
RIGGING_HITS = RULES.clause("base.rigging", 5, fixed=True, least=1)
HULL = RULES.clause("repairs.hull", 3)
STEERING = RULES.clause("repairs.steering", 10)
HULL_NEGLECTED = RULES.clause("repairs.hull-neglected")
STEERING_NEGLECTED = RULES.clause("repairs.steering-neglected")


class Part(Named):
    HULL = "hull"
    RIGGING = "rigging"
    STEERING = "steering"


GAME.add_parameters(OneOf.of("part", Part))


class ShipDamage(Facet, of=Captain):
    # All that were taken and have not been paid for, whatever damage control has done.
    hits = Row(tuple(Part), Number())
    rigging_down = Number()
    was_dismasted = Flag()
    neglected = Row(tuple(Part), Flag())


@GAME.effect("{captain} takes {count} hit(s) to the {part}")
def take_hits(t: Ledger, captain: Captain, count: int, part: Part) -> None:
    """From a combat on the floor, or from weather."""
    require_playing(t, captain)
    timbers = ShipDamage(captain)
    timbers.hits[part] += count
    if part is Part.RIGGING:
        timbers.rigging_down += count
        if timbers.rigging_down >= max(1, captain.ship_class * t.number(RIGGING_HITS)):
            timbers.was_dismasted = True


@GAME.effect("damage control makes good {count} hit(s) to the {part} of {captain}")
def patch(t: Ledger, count: int, part: Part, captain: Captain) -> None:
    """It saves nothing on the bill, but keeps the rigging from reaching zero."""
    if part is Part.RIGGING:
        ShipDamage(captain).rigging_down = max(0, ShipDamage(captain).rigging_down - count)


def price_of(t: Ledger, captain: Captain, part: Part) -> int:
    timbers = ShipDamage(captain)
    if part is not Part.RIGGING:
        clause = HULL if part is Part.HULL else STEERING
        return timbers.hits[part] * t.number(clause) if t.under(clause) else 0
    if not timbers.was_dismasted and t.under(RIGGING_FREE):
        return 0
    return captain.ship_class * t.number(RIGGING_LOST) if t.under(RIGGING_LOST) else 0


def mend(captain: Captain, part: Part) -> None:
    timbers = ShipDamage(captain)
    timbers.hits[part] = 0
    if part is Part.RIGGING:
        timbers.rigging_down = 0
        timbers.was_dismasted = False


def lose_the_ship(captain: Captain) -> None:
    """Her damage goes with her."""
    captain.ship_class = 0
    for part in Part:
        mend(captain, part)
        ShipDamage(captain).neglected[part] = False


def swap_damage(captain: Captain, rival: Captain) -> None:
    one, other = ShipDamage(captain), ShipDamage(rival)
    one.rigging_down, other.rigging_down = other.rigging_down, one.rigging_down
    one.was_dismasted, other.was_dismasted = other.was_dismasted, one.was_dismasted
    for part in Part:
        one.hits[part], other.hits[part] = other.hits[part], one.hits[part]
        one.neglected[part], other.neglected[part] = other.neglected[part], one.neglected[part]


@GAME.move("{captain} repairs the {part}", under=COMMON_SENSE)
def repair(t: Ledger, captain: Captain, part: Part) -> None:
    """In port. It is paid to the Sutler."""
    require_welcome(t, captain)
    if ShipDamage(captain).hits[part] <= 0:
        t.refuse(COMMON_SENSE, "It needs none.")
    price = price_of(t, captain, part)
    pay(t, captain, price)
    book(t, spent=price)
    mend(captain, part)


@GAME.move("{captain} spends {count} day(s) at a wooded island", under=WOODED_ISLAND)
def careen(t: Ledger, captain: Captain, count: int) -> None:
    """Said once, when the stay is over."""
    require_stage(t, captain, Stage.AT_SEA)
    if count < t.number(WOODED_ISLAND):
        t.refuse(WOODED_ISLAND, f"The repairs take {t.figure(WOODED_ISLAND)} days.")
    for part in Part:
        mend(captain, part)


@voyages.SAILING.listen
def sail_unrepaired(t: Ledger, captain: Captain) -> None:
    torn = ShipDamage(captain).hits[Part.RIGGING] > 0 and not ShipDamage(captain).was_dismasted
    if torn and not Voyage(captain).distrusted and t.under(RIGGING_FREE):
        mend(captain, Part.RIGGING)
    for part, clause in ((Part.HULL, HULL_NEGLECTED), (Part.STEERING, STEERING_NEGLECTED)):
        if ShipDamage(captain).hits[part] > 0 and t.under(clause):
            ShipDamage(captain).neglected[part] = True
            t.remind(f"The referee may give the {part} of {captain} lasting damage, in secret.")


GAME.plain_fact(
    "{captain} has {amount} {part} hit(s) to pay for", about=ShipDamage.hits, help="Taken since the last repair."
)


GAME.plain_fact(
    form("{captain} has neglected the {part}", neglected=True),
    form("{captain} has not neglected the {part}", neglected=False),
    about=ShipDamage.neglected,
    help="The ship has put to sea with such hits unpaid for.",
)
