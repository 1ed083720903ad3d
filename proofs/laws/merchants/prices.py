"""What things cost in port, and what they fetch."""

from engine.merchants.base.board.chart import Location, Nation, Zone
from engine.merchants.base.board.demand import Demand
from engine.merchants.base.captain import gold, specialists
from engine.merchants.base.game import LOCATIONS_MODULE
from engine.merchants.base.pieces import Captain, Caribbean, Fortune, Ship
from engine.merchants.base.port import buying, mods, offer, rumors, selling, ship_trade, shipyard
from engine.merchants.base.voyage import sailing
from engine.merchants.base.voyage.hold import Good
from engine.merchants.base.voyage.ships import Mod, Track, Vessel
from engine.merchants.seas import contraband, favors, loyalty
from engine.merchants.seas.locations import visits
from engine.merchants.seas.locations.locations import Visit
from engine.merchants.variants.favors import holding
from engine.merchants.variants.investment import INVESTMENT
from engine.merchants.variants.investment.investing import Investor, invest
from engine.merchants.variants.piracy import PIRACY
from proofs.laws.law import Move, Step
from proofs.laws.merchants.book import BOOK
from proofs.laws.merchants.openings import in_port
from proofs.laws.merchants.reading import actors, is_in, is_the_houses, pairs

# What each of the sentence's count costs, or the whole if it names none.
_FLAT: dict[Move, int] = {
    gold.pay_gold: 1,
    specialists.hire_specialist: 1,
    contraband.buy_contraband: 3,
    favors.buy_plain_favors: 2,
    offer.redraw: 1,
    visits.ransom: 5,
    invest: 10,
}
_REPAIRS: tuple[Move, ...] = (shipyard.repair, shipyard.repair_everything, shipyard.repair_reinforced_hull)
_BY_THE_PORT: tuple[Move, ...] = (
    shipyard.hire_crew,
    shipyard.buy_weapon,
    mods.buy_mod,
    rumors.ask_for_rumor,
    holding.buy_favors,
)
_OTHERS: tuple[Move, ...] = (
    buying.buy,
    ship_trade.buy_ship,
    loyalty.pay_the_crew,
    visits.buy_pardon,
    sailing.enter_port,
)
PURCHASES: tuple[Move, ...] = (*_FLAT, *_REPAIRS, *_BY_THE_PORT, *_OTHERS)
SALES = (selling.sell, contraband.deliver, shipyard.sell_weapon)

# What each costs new, and what it is traded in for.
_SHIPS = {
    Ship.SLOOP: (10, 5),
    Ship.FLUTE: (10, 5),
    Ship.BRIG: (20, 5),
    Ship.FRIGATE: (35, 10),
    Ship.GALLEON: (35, 10),
    Ship.MAN_O_WAR: (0, 10),
}
_DISCONTENTED = (loyalty.Mood.MUTINY, loyalty.Mood.ANGRY, loyalty.Mood.UNHAPPY, loyalty.Mood.RESTLESS)


@BOOK.law(
    on_steps=True,
    about=(gold.PAY, offer.BUY, shipyard.REPAIR, shipyard.RECRUIT, shipyard.WEAPONS, mods.FOR_SALE, ship_trade.SALE),
    tries=PURCHASES,
    opening=f"{in_port()}\nAnne takes 1 hit to hull\nAnne takes 1 hit to crew",
)
def prices_are_paid(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A purchase costs its printed price, from the gold aboard or, in the home port, from the stash."""
    if step.move not in PURCHASES or is_the_houses(t, step):
        return True
    return all(
        is_the_price(before, step, was, was.gold + was.stash - captain.gold - captain.stash)
        and (captain.stash == was.stash or (is_in(was, was.home) and captain.gold == 0))
        for captain, was in actors(t, before, step)
        if captain.alive
    )


def is_the_price(t: Caribbean, step: Step, buyer: Captain, paid: int) -> bool:
    move, count = step.move, step.arguments.get("count", 1)
    if move in _FLAT:
        return bool(paid == count * _FLAT[move])
    if move in _REPAIRS:
        points = repairs_due(buyer) if move is shipyard.repair_everything else count
        return paid == 0 if is_in(buyer, Zone.PETITE_GOAVE) else paid in outlaws_price(t, buyer, 2 * points, 0)
    if move is shipyard.buy_weapon:
        return paid in outlaws_price(t, buyer, 3, 1)
    if move is buying.buy:
        return is_the_price_of_goods(t, buyer, count, step.arguments["on_offer"], paid)
    if move is ship_trade.buy_ship:
        return is_the_price_of_a_ship(buyer, step.arguments["ship"], paid)
    return paid == price_of_a_service(step, buyer, count)


def price_of_a_service(step: Step, buyer: Captain, count: int) -> int:
    move = step.move
    if move is shipyard.hire_crew:
        free = is_in(buyer, Zone.PETITE_GOAVE) or (is_in(buyer, Zone.PORT_ROYAL) and buyer.pirate)
        haven = Visit(buyer).visiting is Location.PIRATE_HAVEN and buyer.table.has(LOCATIONS_MODULE)
        return 0 if free or haven else 2 * count
    if move is mods.buy_mod:
        return 1 if is_in(buyer, Zone.ST_JOHN) else 3
    if move is rumors.ask_for_rumor:
        return 0 if is_in(buyer, Zone.CURACAO) else 2
    if move is holding.buy_favors:
        return count if step.arguments["nation"] is buyer.nation is buyer.waters.nation else 2 * count
    if move is loyalty.pay_the_crew:
        return 2 if loyalty.Loyalty(buyer).loyalty in _DISCONTENTED else 3
    if move is visits.buy_pardon:
        return 3 * buyer.bounties[step.arguments["nation"]]
    return 2 if step.arguments["way"] is sailing.Way.BY_PAYING else 0


def outlaws_price(t: Caribbean, buyer: Captain, usual: int, special: int) -> tuple[int, int]:
    """Old Providence favors those whom Spain wants. Two variants change who they are."""
    if not is_in(buyer, Zone.OLD_PROVIDENCE):
        return usual, usual
    if t.playing(PIRACY) or t.playing(INVESTMENT):
        return usual, special if buyer.wanted else usual
    return (special, special) if buyer.bounties[Nation.SPANISH] > 0 else (usual, usual)


def is_the_price_of_goods(t: Caribbean, buyer: Captain, count: int, on_offer: int, paid: int) -> bool:
    each = 3 if on_offer == 1 else 2 if on_offer == 2 else 1
    cubes = buyer.in_port and buyer.zone is not Zone.CARIBBEAN_SEA and Investor(buyer).cubes[buyer.zone] > 0
    invested = t.playing(INVESTMENT) and cubes and buyer.waters.fortune is Fortune.PROSPEROUS
    for cheaper in (is_in(buyer, Zone.NASSAU), invested):
        each = max(1, each - int(cheaper))
    if not is_in(buyer, Zone.CARTAGENA):
        return paid == count * each
    # One good in three is free there, and an earlier sentence of the purchase may have named it.
    return offer.Buyer(buyer).looking or paid == (count - int(count >= 3)) * each


def is_the_price_of_a_ship(buyer: Captain, ship: Ship, paid: int) -> bool:
    if ship not in _SHIPS or buyer.ship not in _SHIPS:
        return True
    price = min(30, _SHIPS[ship][0]) if is_in(buyer, Zone.CURACAO) else _SHIPS[ship][0]
    worth = _SHIPS[buyer.ship][1] + sum(Vessel(buyer).mods[mod] for mod in Mod) - repairs_due(buyer)
    return price > 0 and paid == price - max(0, worth)


def repairs_due(captain: Captain) -> int:
    return sum(Vessel(captain).damage[track] for track in Track if track is not Track.CREW)


@BOOK.law(
    on_steps=True,
    about=(selling.SELL, selling.NASSAU, selling.HAVANA, contraband.CONTRABAND),
    tries=SALES,
    opening=f"{in_port()}\nAnne takes 3 rum aboard\nAnne takes 2 contraband aboard",
)
def sales_are_paid_for(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """A good fetches 3, or 6 where it is in demand, but for Nassau and Havana. Contraband fetches 10, a weapon 1."""
    return (
        step.move not in SALES
        or is_the_houses(t, step)
        or all(captain.gold - was.gold == proceeds(step, was) for captain, was in actors(t, before, step))
    )


def proceeds(step: Step, seller: Captain) -> int:
    count: int = step.arguments.get("count", 1)
    if step.move is not selling.sell:
        return 10 * count if step.move is contraband.deliver and is_in(seller, step.arguments["zone"]) else 1
    if is_in_demand(seller, step.arguments["good"]):
        return count * (7 if is_in(seller, Zone.HAVANA) and not seller.pirate else 6)
    return count * (2 if is_in(seller, Zone.NASSAU) else 3)


def is_in_demand(seller: Captain, good: Good) -> bool:
    """The port's token shows it, or did as this sale began."""
    sale, port = selling.Seller(seller), seller.waters
    if sale.sold_in_demand > 0 or sale.demand_held:
        return sale.demand_met is good
    return seller.in_port and port.fortune is not Fortune.POOR and Demand(port).demand is good


@BOOK.law(
    on_steps=True,
    about=(selling.GLORY, selling.NEW_DEMAND),
    tries=(selling.sell, sailing.leave_port),
    opening=f"{in_port()}\nAnne takes 3 rum aboard",
)
def a_sale_is_counted(before: Caribbean, t: Caribbean, step: Step) -> bool:
    """The tally of a sale is the goods in demand that were sold, and it ends when the ship moves."""
    return all(is_counted(step, captain, was) for captain, was in pairs(t, before))


def is_counted(step: Step, captain: Captain, was: Captain) -> bool:
    sale, sold = selling.Seller(captain), selling.Seller(was).sold_in_demand
    if step.arguments.get("captain") is captain and step.move is selling.sell:
        good, count = step.arguments["good"], step.arguments["count"]
        if is_in_demand(was, good):
            return bool(sale.sold_in_demand == sold + count and sale.demand_met is good)
        return sale.sold_in_demand == sold
    if step.arguments.get("captain") is captain and step.move in (sailing.leave_port, sailing.sail):
        return sale.sold_in_demand == 0
    return sale.sold_in_demand in (0, sold)
