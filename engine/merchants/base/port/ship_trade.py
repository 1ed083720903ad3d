"""Trading one ship for another, and what comes of owning a large one."""

from engine.core.hooks import Adjustment, Event
from engine.core.pieces import Facet, Flag, Number, Row
from engine.core.sentences import form
from engine.merchants.base.board.chart import Zone
from engine.merchants.base.board.ports import berthed_at, port_activity
from engine.merchants.base.captain.glory import award_glory
from engine.merchants.base.captain.gold import pay
from engine.merchants.base.captain.skills import Skill, passes
from engine.merchants.base.game import BASE, GAME
from engine.merchants.base.pieces import Captain, Caribbean, Ship, Source
from engine.merchants.base.port.mods import ST_JOHN, fit, remind_of_mods
from engine.merchants.base.voyage import sailing, ships
from engine.merchants.base.voyage.ships import Mod, Track, Vessel, left, man_with, mod_count, take_hits

SMALL = BASE.clause("ship-price-small", 10, fixed=True, sale=5)
MEDIUM = BASE.clause("ship-price-medium", 20, fixed=True, sale=5)
LARGE = BASE.clause("ship-price-large", 35, fixed=True, sale=10)
MAN_O_WAR = BASE.clause("ship-manowar-trade", fixed=True, sale=10)
SALE = BASE.clause("port-ship-sale", fixed=True, damage=1, mod=1)
CARRY = BASE.clause("port-ship-carry")
GLORY = BASE.clause("glory-large-ship", 1)
GLORY_ONCE = BASE.clause("glory-large-ship-once")
CURACAO = BASE.clause("text-curacao-ships", 30)
BRIDGETOWN = BASE.clause("text-bridgetown", 1)

PRICES = {
    Ship.SLOOP: SMALL,
    Ship.FLUTE: SMALL,
    Ship.BRIG: MEDIUM,
    Ship.FRIGATE: LARGE,
    Ship.GALLEON: LARGE,
    Ship.MAN_O_WAR: MAN_O_WAR,
}
LARGE_SHIPS = (Ship.FRIGATE, Ship.GALLEON, Ship.MAN_O_WAR)

# For a ship that the base game does not have. A price of nothing means that it is not traded.
NEW_SHIP_PRICE = Adjustment[Caribbean, Captain, Ship]("what {captain} pays for a {ship} that a variant adds")
NEW_SHIP_SALE_PRICE = Adjustment[Caribbean, Ship]("what a {ship} that a variant adds sells for")
NEW_SHIP_SHOAL_HITS = Adjustment[Caribbean, Ship]("the hits at Bridgetown for a {ship} that a variant adds")
SHIP_BOUGHT = Event[Caribbean, Captain]("{captain} buys a ship")


class Shipowner(Facet, of=Captain):
    scored_large_ship = Flag()
    # The ship just traded in, whose mods St. John can still move over.
    traded_mods = Row(tuple(Mod), Flag())
    traded_for = Number()
    crew_paid_off = Number()


@GAME.move("{captain} buys a/an {ship}", under=SALE)
def buy_ship(t: Caribbean, captain: Captain, ship: Ship) -> None:
    """The old ship is sold in the same breath, mods and all."""
    port_activity(t, captain)
    trade_ship(t, captain, ship, price_of(t, captain, ship))


def price_of(t: Caribbean, captain: Captain, ship: Ship) -> int:
    if ship is Ship.MAN_O_WAR:
        t.refuse(MAN_O_WAR, "A man-o-war can only be captured.")
    if ship in LARGE_SHIPS and berthed_at(captain, Zone.CURACAO) and t.under(CURACAO):
        return t.number(CURACAO)
    for clause in (SMALL, MEDIUM, LARGE):
        if ship in PRICES and PRICES[ship] is clause:
            return t.number(clause)
    price = NEW_SHIP_PRICE.total(t, captain, ship)
    if price == 0:
        t.refuse(SALE, f"No shipyard in this game sells a {ship}.")
    return price


def sale_price(t: Caribbean, captain: Captain) -> int:
    ship = captain.ship
    price = t.number(PRICES[ship], "sale") if ship in PRICES else NEW_SHIP_SALE_PRICE.total(t, ship)
    if ship not in PRICES and price == 0:
        t.withhold(SALE, f"Nothing in this game says what a {ship} sells for.", silent=True)
    price += mod_count(captain) * t.number(SALE, "mod") - ships.damage_to_repair(captain) * t.number(SALE, "damage")
    return max(0, price)


def trade_ship(t: Caribbean, captain: Captain, ship: Ship, price: int) -> None:
    owner, vessel = Shipowner(captain), Vessel(captain)
    owner.traded_for = sale_price(t, captain)
    captain.gold += owner.traded_for
    pay(t, captain, price)
    crew = left(t, captain, Track.CREW)
    remind_of_mods(t, captain, ", unless they move over" if berthed_at(captain, Zone.ST_JOHN) else "")
    for mod in Mod:
        owner.traded_mods[mod] = vessel.mods[mod]
        vessel.mods[mod] = False
    for track in Track:
        vessel.damage[track] = 0
    captain.ship = ship
    owner.crew_paid_off = man_with(t, captain, crew) if t.under(CARRY) else 0
    if ship in LARGE_SHIPS and t.under(GLORY):
        score_large_ship(t, captain, t.number(GLORY))
    SHIP_BOUGHT.announce(t, captain)


def score_large_ship(t: Caribbean, captain: Captain, points: int) -> None:
    if not (Shipowner(captain).scored_large_ship and t.under(GLORY_ONCE)):
        Shipowner(captain).scored_large_ship = True
        award_glory(t, captain, Source.LARGE_SHIP, points)


@GAME.move("{captain} moves {mod} to the new ship", under=ST_JOHN)
def transfer_mod(t: Caribbean, captain: Captain, mod: Mod) -> None:
    """At St. John, after buying a ship. What the mod added to the old ship's price is paid back."""
    port_activity(t, captain)
    owner = Shipowner(captain)
    if not berthed_at(captain, Zone.ST_JOHN) or not t.under(ST_JOHN):
        t.withhold(ST_JOHN, "Only the shipyard of St. John moves mods.")
    if not owner.traded_mods[mod]:
        t.withhold(ST_JOHN, f"{captain} has not just sold a ship with {mod}.")
    refund = min(owner.traded_for, t.number(SALE, "mod"))
    pay(t, captain, t.number(ST_JOHN, "transfer") + refund)
    owner.traded_for -= refund
    owner.traded_mods[mod] = False
    fit(t, captain, mod)
    if mod is Mod.HAMMOCKS:
        empty = Vessel(captain).damage[Track.CREW]
        Vessel(captain).damage[Track.CREW] = max(0, empty - owner.crew_paid_off)


@sailing.PORT_ACTION_OVER.listen
def close_the_deal(t: Caribbean, captain: Captain) -> None:
    for mod in Mod:
        Shipowner(captain).traded_mods[mod] = False


@sailing.ENTERED_PORT.listen
def run_the_shoals(t: Caribbean, captain: Captain) -> None:
    if not captain.alive or captain.zone is not Zone.BRIDGETOWN:
        return
    large = captain.ship in LARGE_SHIPS and t.under(BRIDGETOWN)
    hits = t.number(BRIDGETOWN) if large else NEW_SHIP_SHOAL_HITS.total(t, captain.ship)
    if hits > 0 and not passes(t, captain, Skill.SEAMANSHIP):
        take_hits(t, captain, hits, Track.HULL)


GAME.plain_fact(
    form("{captain} has scored for a large ship", scored=True),
    form("{captain} has not scored for a large ship", scored=False),
    about=Shipowner.scored_large_ship,
    help="Whether this captain has had the once-only glory point.",
)
