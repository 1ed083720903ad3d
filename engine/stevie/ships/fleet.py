"""The ships that the ledger keeps for a captain: his own, the one that he has met, and his prizes.

The captain's own ship, the enemy and the first prize have some cells of their own, by which saved games know them. The
functions here hide that.
"""

from engine.core.parameters import OneOf
from engine.core.pieces import Facet, Flag, Named, Number, Row, Which
from engine.stevie.game import GAME
from engine.stevie.pieces import Captain, Hand, Ledger, lead
from engine.stevie.wares import MODELS, Item


class Berth(Named):
    SHIP = "the ship"
    ENEMY = "the enemy"
    PRIZE_1 = "prize 1"
    PRIZE_2 = "prize 2"
    PRIZE_3 = "prize 3"
    PRIZE_4 = "prize 4"
    PRIZE_5 = "prize 5"
    PRIZE_6 = "prize 6"


class Part(Named):
    HULL = "hull"
    RIGGING = "rigging"
    STEERING = "steering"


OTHERS = tuple(Berth)[1:]
PRIZES = tuple(Berth)[2:]
OWNED = (Berth.SHIP, *PRIZES)

GAME.add_parameters(
    OneOf.of("part", Part),
    OneOf.of("prize", PRIZES, fills="berth"),
    OneOf.of("other", OTHERS, fills="berth", label="ship"),
    OneOf.of("owned", OWNED, fills="berth", label="ship"),
    OneOf.of("onto", OWNED, label="ship"),
)

# Hits to the hull, the rigging and the steering; the rigging's hits that stand; whether it was at 0; and whether the
# hull and the steering were neglected.
Damage = tuple[int, int, int, int, bool, bool, bool]
# Her Class, her type, her guns, the worth of her cattle, and her damage.
Ship = tuple[int, Item | None, int, int, Damage]

SOUND: Damage = (0, 0, 0, 0, False, False, False)
NO_SHIP: Ship = (0, None, 0, 0, SOUND)


class ShipDamage(Facet, of=Captain):
    # All that were taken and have not been paid for, whatever damage control has done.
    hits = Row(tuple(Part), Number())
    rigging_down = Number()
    was_dismasted = Flag()
    neglected = Row(tuple(Part), Flag())


class Fleet(Facet, of=Captain):
    prey_class = Number(usual=range(1, 5))
    waiting_cattle = Number()

    prize_class = Number()
    prize_master = Which[Hand](lambda table: tuple(Hand))
    cattle = Number()

    classes = Row(PRIZES[1:], Number())
    masters = Row(PRIZES[1:], Which[Hand](lambda table: tuple(Hand)))
    herds = Row((Berth.SHIP, *PRIZES[1:]), Number())

    models = Row(tuple(Berth), Which[Item](lambda table: MODELS))
    guns = Row(OTHERS, Number())
    hull_hits = Row(OTHERS, Number())
    rigging_hits = Row(OTHERS, Number())
    steering_hits = Row(OTHERS, Number())
    riggings_down = Row(OTHERS, Number())
    dismasted = Row(OTHERS, Flag())
    neglected_hulls = Row(OTHERS, Flag())
    neglected_steering = Row(OTHERS, Flag())


def class_of(captain: Captain, berth: Berth) -> int:
    fleet = Fleet(captain)
    if berth in (Berth.SHIP, Berth.ENEMY):
        return captain.ship_class if berth is Berth.SHIP else fleet.prey_class
    return fleet.prize_class if berth is Berth.PRIZE_1 else fleet.classes[berth]


def set_class(captain: Captain, berth: Berth, ship_class: int) -> None:
    if berth is Berth.SHIP:
        captain.ship_class = ship_class
    elif berth is Berth.ENEMY:
        Fleet(captain).prey_class = ship_class
    elif berth is Berth.PRIZE_1:
        Fleet(captain).prize_class = ship_class
    else:
        Fleet(captain).classes[berth] = ship_class


def guns_of(captain: Captain, berth: Berth) -> int:
    return captain.cannon if berth is Berth.SHIP else Fleet(captain).guns[berth]


def set_guns(captain: Captain, berth: Berth, guns: int) -> None:
    if berth is Berth.SHIP:
        captain.cannon = guns
    else:
        Fleet(captain).guns[berth] = guns


def cattle_in(captain: Captain, berth: Berth) -> int:
    fleet = Fleet(captain)
    if berth in (Berth.ENEMY, Berth.PRIZE_1):
        return fleet.waiting_cattle if berth is Berth.ENEMY else fleet.cattle
    return fleet.herds[berth]


def set_cattle(captain: Captain, berth: Berth, worth: int) -> None:
    if berth is Berth.ENEMY:
        Fleet(captain).waiting_cattle = worth
    elif berth is Berth.PRIZE_1:
        Fleet(captain).cattle = worth
    else:
        Fleet(captain).herds[berth] = worth


def master_of(captain: Captain, berth: Berth) -> Hand | None:
    """Of a prize. A berth with no master is empty."""
    return Fleet(captain).prize_master if berth is Berth.PRIZE_1 else Fleet(captain).masters[berth]


def set_master(captain: Captain, berth: Berth, hand: Hand | None) -> None:
    if berth is Berth.PRIZE_1:
        Fleet(captain).prize_master = hand
    elif berth in PRIZES:
        Fleet(captain).masters[berth] = hand


def owns(captain: Captain, berth: Berth) -> bool:
    return captain.ship_class > 0 if berth is Berth.SHIP else master_of(captain, berth) is not None


def damage_of(captain: Captain, berth: Berth) -> Damage:
    own, fleet = ShipDamage(captain), Fleet(captain)
    if berth is Berth.SHIP:
        hits = (own.hits[Part.HULL], own.hits[Part.RIGGING], own.hits[Part.STEERING])
        return (*hits, own.rigging_down, own.was_dismasted, own.neglected[Part.HULL], own.neglected[Part.STEERING])
    hits = (fleet.hull_hits[berth], fleet.rigging_hits[berth], fleet.steering_hits[berth])
    neglected = (fleet.neglected_hulls[berth], fleet.neglected_steering[berth])
    return (*hits, fleet.riggings_down[berth], fleet.dismasted[berth], *neglected)


def set_damage(captain: Captain, berth: Berth, damage: Damage) -> None:
    own, fleet = ShipDamage(captain), Fleet(captain)
    hull, rigging, steering, down, dismasted, bad_hull, bad_steering = damage
    set_hits(captain, berth, Part.HULL, hull)
    set_hits(captain, berth, Part.RIGGING, rigging)
    set_hits(captain, berth, Part.STEERING, steering)
    set_rigging(captain, berth, down, dismasted)
    if berth is Berth.SHIP:
        own.neglected[Part.HULL], own.neglected[Part.STEERING] = bad_hull, bad_steering
    else:
        fleet.neglected_hulls[berth], fleet.neglected_steering[berth] = bad_hull, bad_steering


def hits_to(captain: Captain, berth: Berth, part: Part) -> int:
    fleet = Fleet(captain)
    if berth is Berth.SHIP:
        return ShipDamage(captain).hits[part]
    if part is Part.RIGGING:
        return fleet.rigging_hits[berth]
    return fleet.hull_hits[berth] if part is Part.HULL else fleet.steering_hits[berth]


def set_hits(captain: Captain, berth: Berth, part: Part, hits: int) -> None:
    if berth is Berth.SHIP:
        ShipDamage(captain).hits[part] = hits
    elif part is Part.HULL:
        Fleet(captain).hull_hits[berth] = hits
    elif part is Part.RIGGING:
        Fleet(captain).rigging_hits[berth] = hits
    else:
        Fleet(captain).steering_hits[berth] = hits


def rigging_of(captain: Captain, berth: Berth) -> tuple[int, bool]:
    """The hits that stand, and whether it has been at 0."""
    if berth is Berth.SHIP:
        return ShipDamage(captain).rigging_down, ShipDamage(captain).was_dismasted
    return Fleet(captain).riggings_down[berth], Fleet(captain).dismasted[berth]


def set_rigging(captain: Captain, berth: Berth, down: int, dismasted: bool) -> None:
    if berth is Berth.SHIP:
        ShipDamage(captain).rigging_down, ShipDamage(captain).was_dismasted = down, dismasted
    else:
        Fleet(captain).riggings_down[berth], Fleet(captain).dismasted[berth] = down, dismasted


def neglect(captain: Captain, berth: Berth, part: Part) -> None:
    if berth is Berth.SHIP:
        ShipDamage(captain).neglected[part] = True
    elif part is Part.HULL:
        Fleet(captain).neglected_hulls[berth] = True
    else:
        Fleet(captain).neglected_steering[berth] = True


def ship_at(captain: Captain, berth: Berth) -> Ship:
    model, guns = Fleet(captain).models[berth], guns_of(captain, berth)
    return class_of(captain, berth), model, guns, cattle_in(captain, berth), damage_of(captain, berth)


def put_ship(captain: Captain, berth: Berth, ship: Ship) -> None:
    ship_class, model, guns, cattle, damage = ship
    set_class(captain, berth, ship_class)
    Fleet(captain).models[berth] = model
    set_guns(captain, berth, guns)
    set_cattle(captain, berth, cattle)
    set_damage(captain, berth, damage)


def vacate(captain: Captain, berth: Berth) -> None:
    """Her guns, her cattle and her damage go with her."""
    put_ship(captain, berth, NO_SHIP)
    set_master(captain, berth, None)


def lose_the_hull(captain: Captain, berth: Berth) -> None:
    """Her guns and cattle stay with the captain."""
    guns, cattle = guns_of(captain, berth), cattle_in(captain, berth)
    vacate(captain, berth)
    captain.cannon += guns
    Fleet(captain).herds[Berth.SHIP] += cattle


def keeper_of(t: Ledger, captain: Captain, berth: Berth) -> Captain:
    """Allies have one enemy between them."""
    return lead(t, captain) if berth is Berth.ENEMY else captain


def _has_guns(t: Ledger, captain: Captain, berth: Berth, count: int) -> bool:
    return guns_of(keeper_of(t, captain, berth), berth) == count


@GAME.fact("{other} of {captain} has {amount} cannon", about=Fleet.guns, holds=_has_guns)
def has_guns(t: Ledger, captain: Captain, berth: Berth, count: int) -> None:
    """They stay aboard her when she is taken or changes hands."""
    set_guns(keeper_of(t, captain, berth), berth, count)


def _is_of_class(t: Ledger, captain: Captain, berth: Berth, ship_class: int) -> bool:
    return owns(captain, berth) and class_of(captain, berth) == ship_class


@GAME.fact("{prize} of {captain} is of Class {class}", holds=_is_of_class)
def has_prize(t: Ledger, captain: Captain, berth: Berth, ship_class: int) -> None:
    """Setting it puts a seaman in charge of her, if nobody is."""
    set_class(captain, berth, ship_class)
    if not owns(captain, berth):
        set_master(captain, berth, Hand.SEAMAN)


@GAME.check("{captain} has {amount} prize(s) in tow")
def has_prizes(t: Ledger, captain: Captain, count: int) -> bool:
    """All the captain's ships but the one that he sails."""
    return sum(owns(captain, berth) for berth in PRIZES) == count


GAME.plain_fact(
    "the enemy of {captain} is of Class {class}", about=Fleet.prey_class, aside=True, help="The ship that has been met."
)
for _row, _part in ((Fleet.hull_hits, "hull"), (Fleet.rigging_hits, "rigging"), (Fleet.steering_hits, "steering")):
    GAME.plain_fact(
        f"{{other}} of {{captain}} has {{amount}} {_part} hit(s) to pay for", about=_row, help="Since her last repair."
    )
