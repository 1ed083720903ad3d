"""Damage, and what it costs to mend."""

from engine.core.hooks import Event
from engine.core.sentences import form
from engine.stevie import voyages
from engine.stevie.council import book
from engine.stevie.game import COMMON_SENSE, GAME, RULES, pay, refuse_as_done, require_playing, require_stage
from engine.stevie.pieces import Captain, Ledger, Stage
from engine.stevie.ships.fleet import (
    OWNED,
    PRIZES,
    Berth,
    Part,
    ShipDamage,
    class_of,
    hits_to,
    keeper_of,
    neglect,
    owns,
    rigging_of,
    set_hits,
    set_rigging,
)
from engine.stevie.ships.prizes import require_ship
from engine.stevie.voyages import Voyage, require_welcome

WOODED_ISLAND = RULES.clause("repairs.wooded-island", 7)
RIGGING_FREE = RULES.clause("repairs.rigging-free")
RIGGING_LOST = RULES.clause("repairs.rigging-lost", 10)
RIGGING_HITS = RULES.clause("base.rigging", 5, fixed=True, least=1)
HULL = RULES.clause("repairs.hull", 3)
STEERING = RULES.clause("repairs.steering", 10)
HULL_NEGLECTED = RULES.clause("repairs.hull-neglected")
STEERING_NEGLECTED = RULES.clause("repairs.steering-neglected")

ENEMY_NEEDED = Event[Ledger, Captain]("something befalls the enemy of {captain}")


@GAME.effect("{captain} takes {count} hit(s) to the {part}", "{other} of {captain} takes {count} hit(s) to the {part}")
def take_hits(t: Ledger, captain: Captain, count: int, part: Part, berth: Berth = Berth.SHIP) -> None:
    """From a combat on the floor, or from weather. The enemy keeps her damage if she is taken."""
    require_playing(t, captain)
    if berth in PRIZES:
        require_ship(t, captain, berth)
    elif berth is Berth.ENEMY:
        ENEMY_NEEDED.announce(t, captain)
    keeper = keeper_of(t, captain, berth)
    set_hits(keeper, berth, part, hits_to(keeper, berth, part) + count)
    if part is Part.RIGGING:
        down, dismasted = rigging_of(keeper, berth)
        set_rigging(keeper, berth, down + count, down + count >= full_rigging(t, keeper, berth) or dismasted)


def full_rigging(t: Ledger, captain: Captain, berth: Berth) -> int:
    return max(1, class_of(captain, berth) * t.number(RIGGING_HITS))


@GAME.effect("damage control makes good {count} hit(s) to the {part} of {captain}")
def patch(t: Ledger, count: int, part: Part, captain: Captain) -> None:
    """It saves nothing on the bill, but keeps the rigging from reaching zero."""
    if part is Part.RIGGING:
        ShipDamage(captain).rigging_down = max(0, ShipDamage(captain).rigging_down - count)


def price_of(t: Ledger, captain: Captain, berth: Berth, part: Part, hits: int) -> int:
    if part is not Part.RIGGING:
        clause = HULL if part is Part.HULL else STEERING
        return hits * t.number(clause) if t.under(clause) else 0
    _, dismasted = rigging_of(captain, berth)
    if not dismasted and t.under(RIGGING_FREE):
        return 0
    return class_of(captain, berth) * t.number(RIGGING_LOST) if t.under(RIGGING_LOST) else 0


def mend(captain: Captain, berth: Berth, part: Part) -> None:
    set_hits(captain, berth, part, 0)
    if part is Part.RIGGING:
        set_rigging(captain, berth, 0, False)


@GAME.move(
    "{captain} repairs the {part}",
    "{captain} repairs the {part} of {prize}",
    "{captain} repairs {count} hit(s) to the {part}",
    under=COMMON_SENSE,
)
def repair(t: Ledger, captain: Captain, part: Part, berth: Berth = Berth.SHIP, count: int = 0) -> None:
    """In port. It is paid to the Sutler. Rigging is repaired all at once."""
    require_welcome(t, captain)
    hits = hits_to(captain, berth, part)
    if count > hits:
        t.refuse(
            COMMON_SENSE,
            f"It has {hits} to pay for.",
            remedy=lambda up: up.play(take_hits, captain=captain, count=count - hits, part=part),
        )
    if hits <= 0:
        refuse_as_done(t, "It needs none.")
    mended = hits if count == 0 or part is Part.RIGGING else count
    price = price_of(t, captain, berth, part, mended)
    pay(t, captain, price)
    book(t, spent=price)
    mend(captain, berth, part)
    set_hits(captain, berth, part, hits - mended)


@GAME.move("{captain} spends {count} day(s) at a wooded island", under=WOODED_ISLAND)
def careen(t: Ledger, captain: Captain, count: int) -> None:
    """Said once, when the stay is over. It mends the prizes too."""
    require_stage(t, captain, Stage.AT_SEA)
    if count < t.number(WOODED_ISLAND):
        t.refuse(WOODED_ISLAND, f"The repairs take {t.figure(WOODED_ISLAND)} days.")
    for berth in OWNED:
        for part in Part:
            mend(captain, berth, part)


@voyages.SAILING.listen
def sail_unrepaired(t: Ledger, captain: Captain) -> None:
    for berth in OWNED:
        if berth is Berth.SHIP or owns(captain, berth):
            leave_as_she_is(t, captain, berth)


def leave_as_she_is(t: Ledger, captain: Captain, berth: Berth) -> None:
    _, dismasted = rigging_of(captain, berth)
    torn = hits_to(captain, berth, Part.RIGGING) > 0 and not dismasted
    if torn and not Voyage(captain).distrusted and t.under(RIGGING_FREE):
        mend(captain, berth, Part.RIGGING)
    for part, clause in ((Part.HULL, HULL_NEGLECTED), (Part.STEERING, STEERING_NEGLECTED)):
        if hits_to(captain, berth, part) > 0 and t.under(clause):
            neglect(captain, berth, part)
            t.remind(f"The referee may give the {part} of {berth} of {captain} lasting damage, in secret.")


GAME.plain_fact(
    "{captain} has {amount} {part} hit(s) to pay for", about=ShipDamage.hits, help="Taken since the last repair."
)


GAME.plain_fact(
    form("{captain} has neglected the {part}", neglected=True),
    form("{captain} has not neglected the {part}", neglected=False),
    about=ShipDamage.neglected,
    help="The ship has put to sea with such hits unpaid for.",
)
